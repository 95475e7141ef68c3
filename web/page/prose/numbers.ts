import { t } from '../../words/index.ts';
import { all } from '../common/dom.ts';
import { figureOf } from './figures.ts';
import { liveText } from '../common/live-text.ts';

/** A question mark fits wherever a number would, and claims nothing. */
function write(number: HTMLElement, text: string | undefined): void {
  number.textContent = text ?? '?';
  number.title = text === undefined ? t`The figure gives no number for this at its present settings` : '';
  number.role = text === undefined ? 'img' : null;
}

/** Keeps each number in the prose equal to its figure's. */
export function showLiveNumbers(): void {
  // A number can be on screen while its figure is not, and figures otherwise wait to be seen.
  const starter = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) figureOf(target as HTMLElement)?.start();
  });

  for (const number of all('.live')) {
    const figure = figureOf(number);
    if (!figure) continue;
    const { path = '', format = '' } = number.dataset;
    const show = () => write(number, liveText({ values: figure.values, parameters: figure.parameters }, path, format));
    figure.addEventListener('redraw', show);
    // A figure that fails doesn't redraw, and its last numbers must not linger. An entry that it refuses changes none.
    new MutationObserver(() => {
      if (figure.dataset.state === 'error' && figure.values === undefined) show();
    }).observe(figure, { attributeFilter: ['data-state'] });
    starter.observe(number);
  }
}
