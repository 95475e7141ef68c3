import { showBeside } from './dock.ts';
import { all } from '../common/dom.ts';
import { figureOf } from './figures.ts';

/**
 * Turns phrases that set a figure into buttons. They are spans because a `<button>` can't break across lines,
 * and so that without a script they are plain words.
 */
export function enablePhrases(): void {
  for (const phrase of all('.phrase')) {
    const figure = figureOf(phrase);
    if (!figure) continue;
    phrase.role = 'button';
    phrase.tabIndex = 0;
    phrase.setAttribute('aria-controls', phrase.dataset.figure ?? '');
    phrase.addEventListener('click', () => {
      figure.parameters = JSON.parse(phrase.dataset.set ?? '{}') as Record<string, unknown>;
      figure.start();
      void showBeside(phrase, figure);
    });
    phrase.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      phrase.click();
    });
  }
}
