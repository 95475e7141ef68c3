import { html, type LitElement } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Engine } from '../../engine/engine.ts';
import { messageOf } from '../../engine/errors.ts';
import type { FileMaker, SavedFile } from '../../figures/figure.ts';
import { t } from '../../words/index.ts';
import { Drawer } from './drawer.ts';
import { ICONS } from './icons.ts';
import { freshSeeds, type Inputs } from './inputs.ts';
import { lessonToEmbed } from './lesson-link.ts';
import type { LiveFigure } from './live-figure.ts';
import { copy, csvOf, download, pngOf, svgOf } from './saving.ts';
import { attributesOf, hostedScript, linkTo, snippetFor, teachingOn } from './sharing.ts';
import { panelsOf } from './surface.ts';

type Item = readonly [label: string, action: () => unknown];

const NOTICE_MS = 2500;
/** Any more text would hang the field that shows it. */
const LONGEST_SHOWN = 5_000_000;

/** What can be done with any figure. */
export class Menu {
  readonly drawer: Drawer;
  readonly #host: LitElement;
  readonly #button = createRef<HTMLElement>();
  /** Present while the menu is open, and ends its listening for presses elsewhere. */
  #open?: AbortController;
  #notice = '';
  #noticeTimer?: ReturnType<typeof setTimeout>;

  constructor(host: LitElement) {
    this.#host = host;
    this.drawer = new Drawer(host, () => this.#button.value?.focus());
  }

  render(live: LiveFigure, inputs: Inputs, reset: () => void) {
    const item = ([label, action]: Item) => {
      const choose = () => {
        this.#dismiss();
        action();
      };
      return html`<button type="button" @click=${choose}>${label}</button>`;
    };
    const onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent) => {
      if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) this.#close();
    };
    return html`<span class="notice" role="status">${this.#notice}</span>
      <div
        class="menu"
        @focusout=${onFocusOut}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.#dismiss()}
      >
        <button
          type="button"
          class="icon quiet"
          aria-label=${t`Figure options`}
          title=${t`Figure options`}
          aria-expanded=${Boolean(this.#open)}
          ${ref(this.#button)}
          @click=${() => (this.#open ? this.#close() : this.#show())}
        >
          ${ICONS.menu}
        </button>
        <div class="items" ?hidden=${!this.#open}>${this.#items(live, inputs, reset).map(item)}</div>
      </div>`;
  }

  #items(live: LiveFigure, inputs: Inputs, reset: () => void): Item[] {
    const { figure, shown } = live;
    const items: Item[] = [[t`Reset`, reset]];
    if (Object.keys(freshSeeds(inputs)).length > 0)
      items.push([t`New random draw`, () => inputs.set(freshSeeds(inputs))]);
    items.push([t`Copy link`, () => this.#copyLink(live)], [t`Embed`, () => this.#embed(live)]);
    if (!shown || live.values === undefined || panelsOf(shown).length === 0) return items;
    items.push([t`Save as PNG`, () => this.#save(pngOf(figure, shown))]);
    items.push([t`Save as SVG`, () => this.#save(svgOf(figure, shown))]);
    if (!panelsOf(shown).some(({ marks }) => marks.some(({ columns }) => columns))) return items;
    items.push([t`Save as CSV`, () => this.#save(csvOf(figure, shown))]);
    items.push([t`Show the numbers`, () => this.drawer.open({ title: t`The numbers`, series: undefined })]);
    return items;
  }

  async copy(text: string, notice = t`Copied`, title = t`Copy this text`): Promise<void> {
    if (await copy(text)) this.#notify(notice);
    else await this.drawer.open({ title, text });
  }

  async makeAndSave(make: FileMaker, engine: Engine): Promise<void> {
    try {
      const onProgress = (share: number) => this.#notify(t`Preparing the file: ${Math.round(100 * share)}%`);
      await this.#save(await make(engine, onProgress));
      this.#notify('');
    } catch (error) {
      await this.drawer.open({ title: t`The file could not be made`, text: messageOf(error) });
    }
  }

  #copyLink({ figure, parameters }: LiveFigure): Promise<void> {
    return this.copy(linkTo(figure, parameters, teachingOn(this.#host)), t`Link copied`, t`Copy this link`);
  }

  async #embed({ figure, parameters }: LiveFigure): Promise<void> {
    const attributes = [...attributesOf(figure, parameters), ...teachingOn(this.#host)];
    const text = snippetFor([[...attributes, ...lessonToEmbed(this.#host, attributes)]]);
    const title = hostedScript()
      ? t`Paste this into your page`
      : t`Paste this into your page, and put ideal-observer.js beside it`;
    void this.drawer.open({ title, text });
    if (await copy(text)) this.#notify(t`Code copied`);
  }

  async #save(file: SavedFile): Promise<void> {
    download(file);
    // A frame can block downloads without a word.
    if (window.self === window.top) return;
    const { name, type, content } = file;
    const title = t`If ${name} didn’t download, copy it from here`;
    if (typeof content === 'string' && type === 'image/png') return this.drawer.open({ title, image: content });
    if (typeof content === 'string' && content.length <= LONGEST_SHOWN)
      return this.drawer.open({ title, text: content });
    const elsewhere = t`If ${name} didn’t download, open this address in a tab of its own and try there`;
    return this.drawer.open({ title: elsewhere, text: location.href });
  }

  #notify(notice: string): void {
    clearTimeout(this.#noticeTimer);
    if (notice) this.#noticeTimer = setTimeout(() => this.#notify(''), NOTICE_MS);
    this.#notice = notice;
    this.#host.requestUpdate();
  }

  #show(): void {
    const { signal } = (this.#open = new AbortController());
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().some((node) => node === this.#button.value?.parentNode)) this.#close();
    };
    addEventListener('pointerdown', closeIfOutside, { signal });
    this.#host.requestUpdate();
  }

  #close(): void {
    this.#open?.abort();
    this.#open = undefined;
    this.#host.requestUpdate();
  }

  #dismiss(): void {
    this.#close();
    this.#button.value?.focus();
  }
}
