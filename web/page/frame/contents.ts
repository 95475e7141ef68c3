import { all } from '../common/dom.ts';

/** A heading counts as reached once it is this far up the window. */
const READING_LINE = 0.3;

/** Marks, in the contents, the page and the section being read. */
export function followReading(): void {
  const contents = document.getElementById('frame--contents');
  if (!contents) return;
  const stops = all('a[href^="#"]', contents).flatMap((link) => {
    const target = document.getElementById(decodeURIComponent(link.getAttribute('href')?.slice(1) ?? ''));
    return target ? [{ link, target }] : [];
  });

  function mark() {
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const line = innerHeight * (atEnd ? 1 : READING_LINE);
    const isReached = (element: Element) => element.getBoundingClientRect().top <= line;
    // Measuring inside a distant lesson would make the browser lay it out.
    const here = stops.findLast(({ target }) => isReached(target.closest('article') ?? target) && isReached(target));
    for (const { link } of stops) {
      const wholePage = link.parentElement?.classList.contains('entry');
      const current = wholePage ? link.parentElement?.contains(here?.link ?? null) : link === here?.link;
      link.ariaCurrent = current ? (wholePage ? 'page' : 'location') : null;
    }
  }
  addEventListener('scroll', mark, { passive: true });
  addEventListener('resize', mark);
  requestAnimationFrame(mark);
}

/** Where the contents have no room beside the text, the bar's button opens them over it. */
export function enableContentsButton(): void {
  const contents = document.getElementById('frame--contents');
  const button = document.querySelector<HTMLElement>('[aria-controls=frame--contents]');
  if (!contents || !button) return;
  const isOpen = () => contents.classList.contains('open');
  const setOpen = (open: boolean) => (button.ariaExpanded = String(contents.classList.toggle('open', open)));
  const dismiss = () => {
    setOpen(false);
    button.focus({ preventScroll: true });
  };
  const closeUnlessOwn = (event: Event) => {
    if (!event.composedPath().some((target) => target === contents || target === button)) setOpen(false);
  };

  button.addEventListener('click', () => setOpen(!isOpen()));
  contents.querySelector('button')?.addEventListener('click', dismiss);
  addEventListener('keydown', ({ key }) => key === 'Escape' && isOpen() && dismiss());
  addEventListener('pointerdown', closeUnlessOwn);
  addEventListener('focusin', closeUnlessOwn);
  // A jump within the page would leave them over the text.
  contents.addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('a') && setOpen(false),
  );
}
