// The section that a student is reading, to which their next visit returns.
import { all } from '../../page/common/dom.ts';
import { APPENDICES } from '../outline.ts';

export const PLACE = 'cmi.core.lesson_location';
/** Sections that are only scrolled past are not worth a request. */
const PAUSE_MS = 1_000;

/** As the contents mark it. A look at the glossary or the references doesn't lose the place in the lesson. */
function sectionInView(): string | undefined {
  const id = all('#frame--contents [aria-current]').at(-1)?.getAttribute('href')?.slice(1);
  return APPENDICES.includes(document.getElementById(id ?? '')?.closest('article')?.id ?? '') ? undefined : id;
}

/** Goes to `place`, and calls `onMove` whenever the student settles at another. Gives a way to ask where they are. */
export function followPlace(place: string, onMove: () => void): () => string {
  let [current, settled] = [place, place];
  let timer: number | undefined;
  function settle() {
    current = sectionInView() ?? current;
    if (current !== settled) onMove();
    settled = current;
  }
  addEventListener('load', () => {
    // Figures have taken their final heights by now.
    document.getElementById(place)?.scrollIntoView();
    addEventListener('scroll', () => {
      // After the contents have followed.
      requestAnimationFrame(() => (current = sectionInView() ?? current));
      clearTimeout(timer);
      timer = window.setTimeout(settle, PAUSE_MS);
    });
  });
  return () => current;
}
