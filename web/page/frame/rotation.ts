/** Pixels from the top of the window: just below the bar. */
const READING_AT = 80;

/** When a phone is turned, every line and figure changes its height. This keeps the reader at the same block of text. */
export function keepPlaceOnRotation(): void {
  let width = innerWidth;
  let place: { block: Element; share: number } | undefined;

  /** It tries several points, since one may fall in the gap between two blocks. */
  function note() {
    const under = [0, 30, 60, 90].flatMap((down) => document.elementsFromPoint(innerWidth / 2, READING_AT + down));
    const block = under.find((one) => one.matches('article > :not([data-docked])'));
    const { top = 0, height = 1 } = block?.getBoundingClientRect() ?? {};
    place = block && { block, share: (READING_AT - top) / height };
  }

  function restore() {
    if (!place) return;
    const { top, height } = place.block.getBoundingClientRect();
    scrollBy(0, top + place.share * height - READING_AT);
  }

  addEventListener('scroll', () => innerWidth === width && note(), { passive: true });
  addEventListener('resize', () => {
    if (innerWidth !== width) restore();
    width = innerWidth;
  });
}
