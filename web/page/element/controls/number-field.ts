import { html, noChange, nothing } from 'lit';
import { Directive, directive, type PropertyPart } from 'lit/directive.js';
import type { Range } from '../../../figures/range.ts';
import { afterKey } from '../inputs.ts';
import { type Binding, inputOf } from './control.ts';

/** Fields with unfinished typing in them, which a render must leave alone. */
const unfinished = new WeakSet<EventTarget>();

/** Keeps a field's text equal to its value, even after an entry that was turned down. */
const unlessTyping = directive(
  class extends Directive {
    render(text: string) {
      return text;
    }

    override update({ element }: PropertyPart, [text]: [string]) {
      const field = element as HTMLInputElement;
      if (!unfinished.has(field) && field.value !== text) field.value = text;
      return noChange;
    }
  },
);

/** The typed twin of a control. What is typed is checked but not rounded. */
export function numberField(label: string, range: Range, { read, write, isLocked, reasonId }: Binding<number>) {
  const onChange = (event: Event) => {
    const field = inputOf(event);
    unfinished.delete(field);
    write(field.value === '' ? read() : field.valueAsNumber);
  };
  const onKey = (event: KeyboardEvent) => {
    const value = /^Arrow(Up|Down)$/.test(event.key) ? afterKey(event, range, read()) : undefined;
    if (value === undefined) return;
    event.preventDefault();
    unfinished.delete(inputOf(event));
    write(value);
  };
  return html`<input
    type="number"
    step="any"
    min=${range.min}
    max=${range.max}
    aria-label=${label}
    aria-describedby=${reasonId ?? nothing}
    .value=${unlessTyping(String(read()))}
    ?disabled=${isLocked}
    @input=${(event: Event) => unfinished.add(inputOf(event))}
    @blur=${(event: Event) => unfinished.delete(inputOf(event))}
    @change=${onChange}
    @keydown=${onKey}
  />`;
}
