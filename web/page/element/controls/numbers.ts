import { html, nothing } from 'lit';
import type { Numbers, Seed } from '../../../figures/parameters.ts';
import { t } from '../../../words/index.ts';
import type { Control } from './control.ts';
import { numberField } from './number-field.ts';

export function numbersControl({ id, parameter, read, write, isLocked, reasonId }: Control<Numbers>) {
  const entry = (label: string, i: number) =>
    html`<label>
      <span>${label}</span>
      ${numberField(`${parameter.label}, ${label}`, parameter.range, {
        read: () => read()[i] ?? NaN,
        write: (value) => write(read().with(i, value)),
        isLocked,
        reasonId,
      })}
    </label>`;
  return html`<div class="heading" id=${id}>${parameter.label}</div>
    <div class="entries" role="group" aria-labelledby=${id}>${parameter.labels.map(entry)}</div>`;
}

export const seedControl = (control: Control<Seed>, drawAgain: () => void) =>
  html`<div class="row">
    <button
      type="button"
      ?disabled=${control.isLocked}
      aria-describedby=${control.reasonId ?? nothing}
      @click=${drawAgain}
    >
      ${t`New random draw`}
    </button>
    <label class="row">
      <span class="unit">${control.parameter.label}</span>
      ${numberField(control.parameter.label, control.parameter.range, control)}
    </label>
  </div>`;
