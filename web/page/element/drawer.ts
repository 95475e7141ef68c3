import { html, nothing, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { tablesOf } from '../../plot/table.ts';
import { t } from '../../words/index.ts';
import type { Shown } from './live-figure.ts';
import { numbersTable } from './numbers-table.ts';

export type Contents = { readonly title: string } & (
  { readonly text: string } | { readonly image: string } | { readonly series: number | undefined }
);

/** Opens under the controls, to show the figure's numbers or something to copy by hand. */
export class Drawer {
  readonly #host: ReactiveControllerHost;
  readonly #onClose: () => void;
  readonly #box = createRef<HTMLElement>();
  #contents?: Contents;

  constructor(host: ReactiveControllerHost, onClose: () => void) {
    this.#host = host;
    this.#onClose = onClose;
  }

  async open(contents: Contents): Promise<void> {
    this.#show(contents);
    await this.#host.updateComplete;
    const field = this.#box.value?.querySelector('textarea');
    (field ?? this.#box.value)?.focus();
    field?.select();
  }

  render(shown: Shown | undefined) {
    if (!this.#contents) return nothing;
    const close = () => {
      this.#show(undefined);
      this.#onClose();
    };
    return html`<div
      class="drawer"
      role="group"
      aria-labelledby="drawer-title"
      tabindex="-1"
      ${ref(this.#box)}
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
    >
      <div class="heading">
        <span id="drawer-title">${this.#contents.title}</span>
        <button type="button" @click=${close}>${t`Close`}</button>
      </div>
      ${this.#body(this.#contents, shown)}
    </div>`;
  }

  #body(contents: Contents, shown: Shown | undefined) {
    if ('image' in contents) return html`<img src=${contents.image} alt=${shown?.sentence ?? ''} />`;
    if ('text' in contents) {
      return html`<textarea readonly rows="3" aria-labelledby="drawer-title" .value=${contents.text}></textarea>`;
    }
    return guard([shown, contents], () =>
      numbersTable(tablesOf(shown?.panels ?? {}), contents.series, (series) => this.#show({ ...contents, series })),
    );
  }

  #show(contents: Contents | undefined): void {
    this.#contents = contents;
    this.#host.requestUpdate();
  }
}
