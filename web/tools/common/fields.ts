// Labelled fields. Each takes its value and what to do with a new one; an empty one means "as the file suggests".
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../engine/errors.ts';
import { t } from '../../words/index.ts';

export type Options = readonly (readonly [value: string, label: string])[];

export const asOptions = (values: readonly string[]): Options => values.map((value) => [value, value]);

const valueIn = ({ target }: Event) => (target as HTMLInputElement).value;

export const field = (label: string, control: TemplateResult) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

/** Fields in a grid, less those that don't apply. */
export const fields = (...some: (TemplateResult | readonly unknown[] | false | undefined)[]) =>
  html`<div class="fields">${some.map((one) => one || nothing)}</div>`;

export const selectField = (label: string, value: string, options: Options, change: (value: string) => void) =>
  html`<label class="field"
    ><span>${label}</span
    ><select aria-label=${label} @change=${(event: Event) => change(valueIn(event))}>
      ${options.map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
    </select></label
  >`;

/** `read` throws where the text won't do, and the field then says why. */
export function textField(label: string, value: string, hint: string, read: (text: string) => void) {
  const change = (event: Event) => {
    const input = event.target as HTMLInputElement;
    input.setCustomValidity('');
    try {
      read(input.value.trim());
    } catch (error) {
      input.setCustomValidity(messageOf(error));
      input.reportValidity();
    }
  };
  return field(label, html`<input .value=${value} placeholder=${hint} spellcheck="false" @change=${change} />`);
}

/** With no `change`, it is disabled. */
export const checkField = (label: string, isOn: boolean, change?: (isOn: boolean) => void) =>
  html`<label class="check"
    ><input type="checkbox" .checked=${live(isOn)} ?disabled=${!change} @change=${() => change?.(!isOn)} /><span
      >${label}</span
    ></label
  >`;

export const toggled = (list: readonly string[], item: string, isOn: boolean) =>
  isOn ? [...list, item] : list.filter((other) => other !== item);

export function numberIn(text: string): number {
  // A comma before three digits may mark thousands.
  const value = Number(text.replace('−', '-').replace(/,(?!\d{3}$)/, '.'));
  if (!Number.isFinite(value)) throw new Error(t`“${text}” is not a number such as 1250 or 1.25.`);
  return value;
}

export const numbersIn = (text: string) =>
  text
    .split(/,\s+|[\s;%]+/)
    .filter(Boolean)
    .map(numberIn);
