import { type Figure, TEACHING_ATTRIBUTES } from '../../figures/figure.ts';
import { attributeOf, publicEntries } from '../../figures/parameters.ts';
import { FigureElement } from './element.ts';
import { LESSON_ATTRIBUTE } from './lesson-link.ts';
import type { EngineFor } from './live-figure.ts';
import { followLinks, TAG } from './sharing.ts';

export type { FigureElement };

/** Defines `<ideal-observer>` with these figures. If the page has it already, nothing happens. */
export function defineElement(figures: readonly Figure[], engineFor: EngineFor): void {
  if (customElements.get(TAG)) return;
  const entries = figures.flatMap(({ parameters }) => publicEntries(parameters));
  const attributes = new Set(entries.map(([name]) => attributeOf(name)));
  customElements.define(
    TAG,
    class extends FigureElement {
      protected readonly figures = figures;
      protected readonly engineFor = engineFor;

      static override get observedAttributes() {
        return [...super.observedAttributes, 'figure', LESSON_ATTRIBUTE, ...TEACHING_ATTRIBUTES, ...attributes];
      }
    },
  );
  followLinks(figures);
}
