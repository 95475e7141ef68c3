import { t } from '../../words/index.ts';
import type { FigureElement } from '../element/index.ts';
import { all } from '../common/dom.ts';
import { allFigures } from '../prose/figures.ts';
import { WORDS } from '../common/words.ts';

/** A figure that runs until it is stopped must not hold up the printer. */
const TIMEOUT_MS = 10_000;
/** Leaves the workers to the first figures that the reader meets. */
const HEAD_START_MS = 5_000;

const isAlone = () => document.documentElement.classList.contains('alone');

function drawn(figure: FigureElement): Promise<void> {
  figure.start();
  return new Promise((resolve) => {
    const check = () => {
      if (figure.dataset.state !== 'ready' && figure.dataset.state !== 'error') return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(figure, { attributeFilter: ['data-state'] });
    check();
    setTimeout(resolve, TIMEOUT_MS);
  });
}

async function drawInTurn(): Promise<void> {
  for (const figure of allFigures()) if (!isAlone()) await drawn(figure);
}

/**
 * The browser doesn't wait for figures before it prints, so the Print button and Ctrl+P draw them first. Nothing can
 * hold up its own menu, so one lesson draws them ahead; a whole tutorial's would fill a phone's memory.
 */
export function prepareForPrint(): void {
  const button = document.querySelector<HTMLButtonElement>('button.print');
  if (!button) return;
  const printWhenDrawn = async () => {
    if (button.ariaBusy) return;
    [button.textContent, button.ariaBusy] = [t`Drawing the figures…`, 'true'];
    for (const figure of allFigures()) figure.start();
    await drawInTurn();
    [button.textContent, button.ariaBusy] = [WORDS.print, null];
    print();
  };
  if (all('article[data-lesson]').length === 1) setTimeout(() => void drawInTurn(), HEAD_START_MS);
  document.documentElement.style.setProperty(
    '--unfinished',
    JSON.stringify(t`This figure was not finished in time. The Print button at the foot of the page waits for it.`),
  );
  button.hidden = false;
  button.addEventListener('click', () => void printWhenDrawn());
  addEventListener('keydown', (event) => {
    if (event.key !== 'p' || !(event.ctrlKey || event.metaKey) || event.altKey || isAlone()) return;
    event.preventDefault();
    void printWhenDrawn();
  });

  let folded: HTMLElement[] = [];
  addEventListener('beforeprint', () => {
    if (!isAlone()) for (const figure of allFigures()) figure.start();
    folded = all('details.derivation:not([open])');
    for (const details of folded) details.toggleAttribute('open', true);
  });
  addEventListener('afterprint', () => {
    for (const details of folded) details.toggleAttribute('open', false);
  });
}
