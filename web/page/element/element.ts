import { adoptStyles, html, LitElement, nothing } from 'lit';
import { type Figure, TEACHING_ATTRIBUTES, type ViewContext } from '../../figures/figure.ts';
import { idlenessOf } from '../../figures/idle.ts';
import { sentences, t } from '../../words/index.ts';
import { LANGUAGE } from '../../words/translation.ts';
import { Caption, SENTENCE } from './caption.ts';
import { controls } from './controls/index.ts';
import { takeDrops } from './dropping.ts';
import { frameHeight } from './frame-height.ts';
import type { Changes, Inputs, Refusal } from './inputs.ts';
import { lessonLink } from './lesson-link.ts';
import { type EngineFor, LiveFigure } from './live-figure.ts';
import { Menu } from './menu.ts';
import { plain } from './plain.ts';
import { Player } from './player.ts';
import { progressBar, stopButton } from './progress.ts';
import { isHiddenOn, isLockedOn } from './sharing.ts';
import { STYLES } from './styles/index.ts';
import { Surface } from './surface.ts';

/** Starts a figure a little before it shows, so that it is drawn by then. */
const LOOK_AHEAD = '200px';

/** A slide show leaves keys to a field, but it sees only the element and can't tell that a field has them. */
function keepKeysInFields(event: KeyboardEvent): void {
  const isShortcut = event.ctrlKey || event.metaKey || event.key === 'Tab';
  if (!isShortcut && (event.target as Element).matches('input, select, textarea')) event.stopPropagation();
}

/** `<ideal-observer>`: joins a live figure to its attributes, its parts and the page. See docs/embedding.md. */
export abstract class FigureElement extends LitElement {
  static override styles = STYLES;

  protected abstract readonly figures: readonly Figure[];
  protected abstract readonly engineFor: EngineFor;

  readonly #surface = new Surface(this);
  readonly #caption = new Caption(this);
  readonly #player: Player = new Player(this);
  readonly #menu: Menu = new Menu(this);
  readonly #approach = new IntersectionObserver(
    (entries) => (entries.at(-1)?.isIntersecting ? this.start() : this.#surface.leave()),
    { rootMargin: LOOK_AHEAD },
  );
  readonly #isHidden = (name: string) => isHiddenOn(this, name);
  #live?: LiveFigure;
  #refusal?: Refusal;
  #connection?: AbortController;
  #isStarted = false;
  #frame = 0;
  /** Parameters that were set before there was a figure to take them. */
  #early?: Changes;
  #values?: { readonly of: unknown; readonly plain: unknown };

  constructor() {
    super();
    this.addController(frameHeight(this, () => this.#surface.stretch));
  }

  /** The numbers on show, as plain data. */
  get values(): unknown {
    const values = this.#live?.values;
    if (!this.#values || this.#values.of !== values) this.#values = { of: values, plain: plain(values) };
    return this.#values.plain;
  }

  get parameters(): Record<string, unknown> {
    const { parameters = {}, figure } = this.#live ?? {};
    const copy = (name: string, value: unknown) =>
      figure?.parameters[name]?.kind === 'internal' ? value : plain(value);
    return Object.fromEntries(Object.entries(parameters).map(([name, value]) => [name, copy(name, value)]));
  }

  /** Changes only those given. */
  set parameters(changes: Changes) {
    if (this.#live) this.#live.set(changes);
    else this.#early = { ...this.#early, ...changes };
    if (Object.hasOwn(changes, this.#player.playing ?? '')) this.#player.pause();
  }

  /** Computes and draws now, without waiting to be seen. */
  start(): void {
    this.#isStarted = true;
    this.#surface.restore();
    this.#live?.start();
  }

  /** How far up and down the window a panel or the sentence reaches, or else all the panels and any view. */
  extentOf(panel?: string): { top: number; bottom: number } {
    const { top, bottom } = panel === SENTENCE ? this.#caption.bounds : this.#surface.boundsOf(panel);
    return { top: !panel && this.#live?.figure.view ? this.getBoundingClientRect().top : top, bottom };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    takeDrops(this, () => this.#live, this.#connection.signal);
    // A page may set the property before this script has defined it.
    const early = Object.getOwnPropertyDescriptor(this, 'parameters');
    if (early && Reflect.deleteProperty(this, 'parameters')) this.parameters = early.value as Changes;
    this.#adoptStyles();
    this.#approach.observe(this);
    this.#reflect(false);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#approach.disconnect();
    this.#isStarted = false;
    this.#live?.suspend();
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (name === 'hide') this.#live?.hide(this.#isHidden);
    if (TEACHING_ATTRIBUTES.some((one) => one === name)) this.requestUpdate();
    else if (name !== 'figure') this.#live?.followAttribute(name, text);
    else if (text !== old) this.#load(text);
  }

  #load(id: string | null): void {
    this.#live?.suspend();
    this.#player.pause();
    const figure = this.figures.find((figure) => figure.id === id);
    const live = figure && new LiveFigure(figure, this.engineFor, (hasResult) => this.#reflect(hasResult));
    this.#live = live;
    this.#adoptStyles();
    this.#reflect(false);
    if (!live) return;
    live.hide(this.#isHidden);
    for (const { name, value } of [...this.attributes]) live.followAttribute(name, value);
    if (this.#early) live.set(this.#early);
    this.#early = undefined;
    if (this.#isStarted) live.start();
  }

  #adoptStyles(): void {
    const own = this.#live?.figure.styles;
    if (this.shadowRoot) adoptStyles(this.shadowRoot, own ? [...STYLES, own] : STYLES);
  }

  /** A result is drawn before the state or the event says so. */
  #reflect(hasResult: boolean): void {
    const { shown, figure, state: before } = this.#live ?? {};
    if (!hasResult) this.#refusal = undefined;
    cancelAnimationFrame(this.#frame);
    // Most results come before the next frame, and then one render serves for both. A view answers at once.
    if (!hasResult && shown && before === 'busy' && !figure?.view && !figure?.below)
      this.#frame = requestAnimationFrame(() => this.requestUpdate());
    else this.requestUpdate();
    if (hasResult) this.performUpdate();
    const state = this.#live?.state ?? 'error';
    if (this.dataset.state !== state) this.dataset.state = state;
    if (hasResult) this.dispatchEvent(new Event('redraw', { bubbles: true, composed: true }));
  }

  #inputs(live: LiveFigure): Inputs {
    const idleness = (name: string) => idlenessOf(live.figure.idle, name, live, this.#isHidden);
    return {
      definitions: live.figure.parameters,
      current: () => live.parameters,
      isLocked: (name) => isLockedOn(this, name) || Boolean(idleness(name)?.isIdle),
      isHidden: this.#isHidden,
      idleness,
      refusal: this.#refusal,
      refuse: (refusal) => {
        this.#refusal = refusal;
        this.requestUpdate();
      },
      set: live.set,
    };
  }

  protected override render() {
    if (this.#live) return this.#renderFigure(this.#live);
    const [id, known] = [this.getAttribute('figure'), this.figures.map(({ id }) => id).join(', ')];
    const message =
      id === null
        ? t`Name a figure in the “figure” attribute: ${known}.`
        : t`There is no figure “${id}”. The figures are: ${known}.`;
    return html`<div class="figure" lang=${LANGUAGE.lang} dir=${LANGUAGE.dir}>
      <p class="error" role="alert">${message}</p>
    </div>`;
  }

  #renderFigure(live: LiveFigure) {
    const { figure, parameters, values, shown, state, error } = live;
    const inputs = this.#inputs(live);
    const context: ViewContext = {
      parameters,
      initial: live.initial,
      values,
      state: live.toolState,
      error,
      busy: state === 'busy',
      ...inputs,
      save: (make) => void this.#menu.makeAndSave(make, this.engineFor(new AbortController().signal)),
      engineFor: this.engineFor,
      copy: (text) => void this.#menu.copy(text),
    };
    const sentence =
      values === undefined ? '' : sentences(shown?.sentence, live.isStopped && t`Stopped before the end.`);
    const isSettled = state === 'ready' && !this.#surface.isDragging && !this.#player.playing;
    const prompt = this.getAttribute('prompt')?.trim();
    const reset = () => {
      this.#player.pause();
      live.reset();
    };
    return html`<div
      class="figure"
      lang=${LANGUAGE.lang}
      dir=${LANGUAGE.dir}
      role="group"
      aria-labelledby="title"
      @keydown=${keepKeysInFields}
    >
      <div class="header">
        <span id="title">${figure.title}</span>
        <div class="tools">${stopButton(live)} ${this.#menu.render(live, inputs, reset)}</div>
        ${progressBar(live)}
      </div>
      ${prompt ? html`<p class="prompt" dir="auto">${prompt}</p>` : nothing} ${figure.view?.(context)}
      <div class="stage">
        ${this.#surface.render(live, inputs)}
        ${error === undefined ? nothing : html`<p class="error" role="alert">${error}</p>`}
      </div>
      ${this.#caption.render(sentence.trim(), isSettled)} ${controls(inputs, this.#player)} ${figure.below?.(context)}
      ${lessonLink(this)} ${this.#menu.drawer.render(shown)}
    </div>`;
  }
}
