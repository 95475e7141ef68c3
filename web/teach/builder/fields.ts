// The builder's small form parts.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from '../../page/element/controls/control.ts';
import { t } from '../../words/index.ts';
import { LONGEST_PROMPT } from '../assignment.ts';

export const step = (heading: string, ...parts: unknown[]) =>
  html`<section class="step" role="group" aria-label=${heading}>
    <p class="step-name">${heading}</p>
    ${parts}
  </section>`;

export const tick = (label: unknown, isOn: boolean, write: (isOn: boolean) => void) =>
  html`<label class="tick">
    <input type="checkbox" .checked=${live(isOn)} @change=${(event: Event) => write(inputOf(event).checked)} />
    <span>${label}</span>
  </label>`;

export function segments<Key extends string>(
  { name, label }: { name: string; label: string },
  options: Readonly<Record<Key, string>>,
  chosen: Key,
  write: (key: Key) => void,
) {
  const radio = (key: Key) =>
    html`<label>
      <input type="radio" name=${name} .checked=${live(key === chosen)} @change=${() => write(key)} />
      ${options[key]}
    </label>`;
  const keys = Object.keys(options) as Key[];
  return html`<div class="segments" role="radiogroup" aria-label=${label}>${keys.map(radio)}</div>`;
}

export const promptField = (prompt: string, write: (prompt: string) => void) =>
  html`<label class="field">
    ${t`Your prompt to students (optional, plain text)`}
    <textarea
      rows="3"
      dir="auto"
      maxlength=${LONGEST_PROMPT}
      .value=${live(prompt)}
      @input=${(event: Event) => write(inputOf(event).value)}
    ></textarea>
  </label>`;
