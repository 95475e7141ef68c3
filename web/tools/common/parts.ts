// The pieces of markup that the tools are made of.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';

export const note = (text: string) => html`<p class="note">${text}</p>`;

export const button = (label: string, press: (event: Event) => unknown, { isMain = false, disabled = false } = {}) =>
  html`<button type="button" class=${isMain ? 'main' : nothing} ?disabled=${disabled} @click=${press}>
    ${label}
  </button>`;

const open = (fold?: Element) => fold?.setAttribute('open', '');

/** It opens once it `isNeeded`, and leaves the closing to the user, who may be typing in it. */
export const fold = (title: string, body: unknown, { gist, isNeeded }: { gist?: string; isNeeded?: boolean } = {}) =>
  html`<details class="fold" ${ref(isNeeded ? open : undefined)}>
    <summary>${title} ${gist === undefined ? nothing : html`<small>${gist}</small>`}</summary>
    ${body}
  </details>`;
