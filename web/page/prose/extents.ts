// Stretches of the window from top to bottom: what the reader can see, and what has to fit in it.

/** In pixels from the top of this document's window. */
export interface Extent {
  readonly top: number;
  readonly bottom: number;
}

const PADDING = 6;

export const heightOf = ({ top, bottom }: Extent) => bottom - top;

export const padded = ({ top, bottom }: Extent): Extent => ({ top: top - PADDING, bottom: bottom + PADDING });

export const spanOf = (a: Extent, b: Extent): Extent => ({
  top: Math.min(a.top, b.top),
  bottom: Math.max(a.bottom, b.bottom),
});

/** How far down to scroll, at least, for `inner` to lie within `outer`. Its top comes first if it is too tall. */
export const shiftFor = (inner: Extent, outer: Extent) =>
  Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));

/** The part of the window that the reader sees. In a frame, only an intersection observer can tell. */
export const visibleExtent = () =>
  new Promise<Extent>((resolve) => {
    const observer = new IntersectionObserver(([entry]) => {
      observer.disconnect();
      if (entry) resolve(entry.intersectionRect);
    });
    observer.observe(document.documentElement);
  });

/** What is left of that below the bar at the top of the page. */
export const belowBar = ({ top, bottom }: Extent): Extent => ({
  top: Math.max(top, document.querySelector('.bar')?.getBoundingClientRect().bottom ?? 0),
  bottom,
});

export const paragraphOf = (phrase: HTMLElement) => phrase.closest('p, li') ?? phrase;

/** The phrase, with so many lines of its paragraph before it and one more after. */
export function linesAround(phrase: HTMLElement, lines: number): Extent {
  const { top, bottom } = phrase.getBoundingClientRect();
  const paragraph = paragraphOf(phrase).getBoundingClientRect();
  const line = parseFloat(getComputedStyle(phrase).lineHeight);
  return padded({
    top: Math.max(top - lines * line, paragraph.top),
    bottom: Math.min(bottom + (lines + 1) * line, paragraph.bottom),
  });
}
