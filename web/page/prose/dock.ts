// Keeps a phrase's sentence and its figure in view together. Where the page can't be scrolled to show both, the figure
// leaves its place and docks at an edge of the window, so the reader never loses theirs.
import { t } from '../../words/index.ts';
import { SENTENCE } from '../element/caption.ts';
import type { FigureElement } from '../element/index.ts';
import { create } from '../common/dom.ts';
import {
  belowBar,
  type Extent,
  heightOf,
  linesAround,
  padded,
  paragraphOf,
  shiftFor,
  spanOf,
  visibleExtent,
} from './extents.ts';

type Edge = keyof Extent;

/** The most of the window that a figure takes, the least size at which it is drawn, and the lines of text kept clear. */
const TALL = { share: 0.62, leastScale: 1, lines: 2 };
/** A phone on its side has no room for even one panel at full size. */
const SHORT = { share: 0.75, leastScale: 0.6, lines: 0 };

const limitsIn = (visible: Extent) => (heightOf(visible) < 480 ? SHORT : TALL);

/** A frame that is as tall as its lesson doesn't scroll: the page around it does. */
const canScroll = () => document.documentElement.scrollHeight > innerHeight + 1;

const scrollDown = (top: number) =>
  scrollBy({ top, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });

class Dock {
  readonly figure: FigureElement;
  readonly #place: HTMLElement;
  /** Of the plots and the sentence under them. */
  readonly #fullHeight: number;
  readonly #strip = create('div', { className: 'dock-strip' });
  readonly #listening = new AbortController();
  /** The dock goes when the text that called for it has. */
  readonly #reading = new IntersectionObserver((entries) => {
    if (entries.at(-1)?.isIntersecting === false) undock();
  });
  #phrase?: HTMLElement;
  #scale = 1;

  constructor(figure: FigureElement, place: HTMLElement) {
    [this.figure, this.#place] = [figure, place];
    this.#fullHeight = heightOf(padded(spanOf(figure.extentOf(), figure.extentOf(SENTENCE))));
    const { width, height } = figure.getBoundingClientRect();
    place.style.setProperty('--held-width', `${width}px`);
    place.style.setProperty('--held-height', `${height}px`);
    this.#strip.append(
      create('b', {}, place.querySelector('figcaption > b')?.textContent ?? ''),
      create('span', {}, t`Scroll it for more`),
      create('button', { type: 'button', onclick: undock }, t`Put it back`),
    );
    figure.after(this.#strip);

    const [{ signal }, windowWidth] = [this.#listening, innerWidth];
    // A phone's window changes its height as the page scrolls.
    addEventListener('resize', () => innerWidth !== windowWidth && undock(), { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && undock(), { signal });
    // An exercise's answer needs the room that a phone's keyboard leaves.
    addEventListener('focusin', ({ target }) => target instanceof HTMLInputElement && undock(), { signal });
  }

  show(phrase: HTMLElement, visible: Extent): void {
    this.#phrase = phrase;
    this.#settle(phrase, visible);
    this.#aim();
    // The figure's sentence may be longer when its numbers come.
    if (this.figure.dataset.state === 'busy') {
      this.figure.addEventListener('redraw', () => this.#aim(), { once: true, signal: this.#listening.signal });
    }
    this.#reading.disconnect();
    this.#reading.observe(paragraphOf(phrase));
  }

  remove(): void {
    this.#listening.abort();
    this.#reading.disconnect();
    if (this.#place.contains(document.activeElement)) this.#phrase?.focus({ preventScroll: true });
    this.#strip.remove();
    delete this.#place.dataset.docked;
  }

  /** Takes the edge that is farther from the phrase, unless it has one already, and nudges the text clear. */
  #settle(phrase: HTMLElement, visible: Extent): void {
    const [{ top, bottom }, { share, leastScale, lines }] = [visible, limitsIn(visible)];
    const [text, strip] = [linesAround(phrase, lines), this.#strip.offsetHeight];
    const room = { top: text.top - top, bottom: bottom - text.bottom };
    const held = canScroll() ? (this.#place.dataset.docked as Edge | undefined) : undefined;
    const edge = held ?? (room.top > room.bottom ? 'top' : 'bottom');
    const most = canScroll() ? heightOf(belowBar(visible)) - heightOf(text) : room[edge];
    const height = Math.min(this.#fullHeight + strip, share * heightOf(visible), most);
    this.#scale = Math.max((height - strip) / this.#fullHeight, leastScale);

    const { style } = document.documentElement;
    style.setProperty('--dock-inset', `${edge === 'top' ? top : innerHeight - bottom}px`);
    style.setProperty('--dock-height', `${height}px`);
    style.setProperty('--dock-scale', String(this.#scale));
    this.#place.dataset.docked = edge;
    const clear = edge === 'top' ? { top: top + height, bottom } : { top, bottom: bottom - height };
    scrollDown(shiftFor(text, belowBar(clear)));
  }

  #aim(): void {
    const shown = padded(this.figure.extentOf(this.#phrase?.dataset.panel));
    this.figure.scrollBy(0, shiftFor(shown, this.figure.getBoundingClientRect()) / this.#scale);
  }
}

let dock: Dock | undefined;

function undock(): void {
  dock?.remove();
  dock = undefined;
}

/** Shows the panel that the phrase names, or else as many as fit, without losing sight of the phrase. */
export async function showBeside(phrase: HTMLElement, figure: FigureElement): Promise<void> {
  const visible = await visibleExtent();
  if (dock?.figure !== figure) undock();
  if (!dock) {
    const both = spanOf(figure.extentOf(phrase.dataset.panel), linesAround(phrase, limitsIn(visible).lines));
    const clear = belowBar(visible);
    const shift = shiftFor(both, clear);
    if (heightOf(both) <= heightOf(clear) && (shift === 0 || canScroll())) {
      scrollDown(shift);
      return;
    }
  }
  dock ??= new Dock(figure, figure.parentElement ?? figure);
  dock.show(phrase, visible);
}
