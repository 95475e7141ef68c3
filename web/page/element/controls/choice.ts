import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice, Toggle } from '../../../figures/parameters.ts';
import { type Control, inputOf } from './control.ts';

/** As many as fit side by side in one control's width. */
const MOST_LETTERS_IN_A_ROW = 28;
const PADDING_IN_LETTERS = 2;

/** All the options at once where they fit, and otherwise a list. */
export function choiceControl({ id, parameter, read, write, isLocked, reasonId }: Control<Choice>) {
  const options = Object.entries(parameter.options);
  const letters = options.reduce((sum, [, label]) => sum + label.length + PADDING_IN_LETTERS, 0);
  const onChange = (event: Event) => write(inputOf(event).value);

  if (letters > MOST_LETTERS_IN_A_ROW) {
    return html`<div class="heading"><label for=${id}>${parameter.label}</label></div>
      <select id=${id} aria-describedby=${reasonId ?? nothing} ?disabled=${isLocked} @change=${onChange}>
        ${options.map(([key, label]) => html`<option value=${key} .selected=${live(key === read())}>${label}</option>`)}
      </select>`;
  }
  const radio = ([key, label]: [string, string]) =>
    html`<label>
      <input type="radio" name=${id} value=${key} .checked=${live(key === read())} ?disabled=${isLocked} />
      ${label}
    </label>`;
  return html`<div class="heading" id=${id}>${parameter.label}</div>
    <div
      class="segments"
      role="radiogroup"
      aria-labelledby=${id}
      aria-describedby=${reasonId ?? nothing}
      @change=${onChange}
    >
      ${options.map(radio)}
    </div>`;
}

export const toggleControl = ({ parameter, read, write, isLocked, reasonId }: Control<Toggle>) =>
  html`<label class="row">
    <input
      type="checkbox"
      aria-describedby=${reasonId ?? nothing}
      .checked=${live(read())}
      ?disabled=${isLocked}
      @change=${(event: Event) => write(inputOf(event).checked)}
    />
    ${parameter.label}
  </label>`;
