import { html, nothing, type ReactiveController, type ReactiveControllerHost, render } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { layoutOf } from '../../figures/figure.ts';
import { measureText, paint } from '../../plot/canvas.ts';
import type { Box, Size } from '../../plot/geometry.ts';
import { arrangementAt, cellsOf, type Layout, naturalHeight } from '../../plot/layout.ts';
import type { Panel } from '../../plot/panel.ts';
import { compose, type Scene } from '../../plot/scene.ts';
import { t } from '../../words/index.ts';
import { Handles } from './handles.ts';
import type { Inputs } from './inputs.ts';
import type { LiveFigure, Shown } from './live-figure.ts';
import { targets } from './targets.ts';

export const panelsOf = (shown?: Shown) => Object.values(shown?.panels ?? {}).filter((panel) => panel !== undefined);

const describePanel = ({ title, x, y }: Panel) =>
  [title, x.label && y.label ? t`${y.label} against ${x.label}` : x.label].filter(Boolean).join(': ');

const DARK = 'screen and (prefers-color-scheme: dark)';

/** A canvas takes megabytes, so only so many keep their pixels once they are out of sight. No lesson has more. */
const MOST_UNSEEN = 8;
/** Painted surfaces that are out of sight, from the one that left first. */
const unseen = new Set<Surface>();

/** The canvas and its controls. It paints after each render, and whenever its size, theme or pixel ratio changes. */
export class Surface implements ReactiveController {
  readonly #box = createRef<HTMLElement>();
  readonly #canvas = createRef<HTMLCanvasElement>();
  readonly #overlay = createRef<HTMLElement>();
  readonly #resizes = new ResizeObserver(() => {
    this.#size = undefined;
    this.#refresh();
  });
  readonly #dark = matchMedia(DARK);
  readonly #handles: Handles;
  #watching?: AbortController;
  #source?: { readonly live: LiveFigure; readonly inputs: Inputs };
  #layout?: Layout;
  #scene?: Scene;
  /** Measuring makes the browser lay the page out, so it is done only when the box may have changed. */
  #size?: Size;
  #heights = '';
  #isReleased = false;
  /** All that the picture on the canvas depends on. */
  #painted: readonly unknown[] = [];

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
    this.#handles = new Handles(() => host.requestUpdate());
  }

  get isDragging(): boolean {
    return this.#handles.isDragging;
  }

  /** How much taller the plot is than it would be by itself, to fill its frame. */
  get stretch(): number {
    const { clientWidth = 0, clientHeight = 0 } = this.#box.value ?? {};
    if (!this.#layout || clientHeight === 0) return 0;
    return clientHeight - naturalHeight(arrangementAt(this.#layout, clientWidth));
  }

  /** Where a panel is in the window, or else all of them. */
  boundsOf(panel = ''): Box {
    // The surface itself is nowhere while it is hidden.
    const all = this.#box.value?.parentElement?.getBoundingClientRect() ?? new DOMRect();
    if (!this.#layout) return all;
    return cellsOf(arrangementAt(this.#layout, this.#box.value?.clientWidth ?? 0), all).get(panel) ?? all;
  }

  hostConnected(): void {
    this.#watchScreen();
    if (this.#box.value) this.#resizes.observe(this.#box.value);
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#resizes.disconnect();
    unseen.delete(this);
  }

  leave(): void {
    if (this.#scene) unseen.add(this);
    for (const surface of [...unseen].slice(0, -MOST_UNSEEN)) surface.#release();
  }

  /** Paints again, if the pixels were given up. */
  restore(): void {
    unseen.delete(this);
    if (!this.#isReleased) return;
    this.#painted = [];
    this.#refresh();
  }

  #release(): void {
    unseen.delete(this);
    this.#isReleased = true;
    if (this.#canvas.value) Object.assign(this.#canvas.value, { width: 0, height: 0 });
  }

  hostUpdated(): void {
    if (this.#box.value) this.#resizes.observe(this.#box.value);
    this.#refresh();
  }

  render(live: LiveFigure, inputs: Inputs) {
    this.#source = { live, inputs };
    const { figure, shown } = live;
    const layout = (this.#layout = layoutOf(figure, shown?.parameters ?? live.parameters, shown?.values));
    const panels = panelsOf(shown);
    // A container query picks between these, so the height is right before anything has been measured.
    const [narrow, wide] = [0, Infinity].map((width) => naturalHeight(arrangementAt(layout, width)));
    const isHidden = wide === 0 || (shown && panels.length === 0);
    const heights = `--narrow: ${narrow ?? 0}px; --wide: ${wide ?? 0}px`;
    if (isHidden || heights !== this.#heights) this.#size = undefined;
    this.#heights = heights;
    return html`<div class="surface" ?hidden=${isHidden} .style=${heights} ${ref(this.#box)}>
      <canvas
        role="img"
        aria-label=${[figure.title, ...panels.map(describePanel)].filter(Boolean).join('. ')}
        aria-describedby="sentence"
        ?hidden=${!shown}
        ${ref(this.#canvas)}
      ></canvas>
      <div ${ref(this.#overlay)}></div>
    </div>`;
  }

  /** A query can watch only one pixel ratio, so each change needs a new one. */
  #watchScreen(): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const onChange = () => {
      this.#watchScreen();
      // Paper has its own width, of which no resize observer hears. What is painted while printing prints as paths.
      this.#size = undefined;
      this.#painted = [];
      this.#refresh();
    };
    addEventListener('beforeprint', () => this.restore(), { signal });
    for (const query of [DARK, 'print', `(resolution: ${devicePixelRatio}dppx)`]) {
      matchMedia(query).addEventListener('change', onChange, { signal });
    }
  }

  #refresh(): void {
    const [box, canvas, overlay] = [this.#box.value, this.#canvas.value, this.#overlay.value];
    if (!this.#source || !box || !canvas || !overlay) return;
    const { live, inputs } = this.#source;
    const { figure, shown } = live;
    if (!shown) return void render(nothing, overlay);
    if (!this.#size?.width) this.#size = { width: box.clientWidth, height: box.clientHeight };
    const size = this.#size;
    if (size.width === 0) return void render(nothing, overlay);

    const theme = this.#dark.matches ? 'dark' : 'light';
    const dependencies = [shown, canvas, size.width, size.height, theme, devicePixelRatio, this.isDragging];
    try {
      if (dependencies.some((value, i) => value !== this.#painted[i])) {
        this.#painted = dependencies;
        this.#isReleased = false;
        const [layout, previous] = [layoutOf(figure, shown.parameters, shown.values), this.#scene];
        const options = { ...size, layout, previous, measure: measureText, holdAxes: this.isDragging };
        this.#scene = compose(shown.panels, options);
        paint(canvas, this.#scene, theme, devicePixelRatio);
        // Exactly one canvas pixel to a device pixel: any stretch would blur it.
        canvas.style.width = `${canvas.width / devicePixelRatio}px`;
      }
      const scene = this.#scene;
      render([targets(scene?.targets ?? [], inputs), this.#handles.render(scene?.handles ?? [], inputs)], overlay);
    } catch (error) {
      this.#scene = undefined;
      live.fail(error);
    }
  }
}
