import type { Engine } from '../../engine/engine.ts';
import { type Figure, layoutOf } from '../../figures/figure.ts';
import { attributeOf, defaultsOf, parsed, publicEntries } from '../../figures/parameters.ts';
import { SENTENCE } from '../../page/element/caption.ts';
import { panelsIn } from '../../plot/layout.ts';
import { heightOf } from './figure-height.ts';
import { fail } from './mistake.ts';

export type FigureEntry = ReturnType<typeof entryOf>;
export type Catalogue = ReadonlyMap<string, FigureEntry>;

async function finalValues(result: ReturnType<Figure['compute']>): Promise<unknown> {
  if (!(Symbol.asyncIterator in result)) return result;
  let last: unknown;
  for await (const values of result) last = values;
  return last;
}

/** What the build needs to know of one figure. `given` are the attributes of one of its elements. */
function entryOf(figure: Figure, engine: Engine) {
  const byAttribute = new Map(publicEntries(figure.parameters).map((entry) => [attributeOf(entry[0]), entry]));
  const attributes = [...byAttribute.keys()];
  /** Every parameter that has an attribute, given or not. Throws on a name or a value that the figure doesn't take. */
  const read = (given: Record<string, string>) => {
    const stray = Object.keys(given).find((attribute) => attribute !== 'lock' && !byAttribute.has(attribute));
    if (stray !== undefined) fail(`"${figure.id}" has no parameter "${stray}". It has: ${attributes.join(', ')}`);
    return Object.fromEntries(
      [...byAttribute].map(([attribute, [name, parameter]]) => {
        const text = given[attribute];
        return [name, text === undefined ? parameter.value : parsed(name, parameter, text)];
      }),
    );
  };
  const settings = (given: Record<string, string>) => ({ ...defaultsOf(figure.parameters), ...read(given) });
  return {
    title: figure.title,
    attributes,
    read,
    height: (given: Record<string, string>) => heightOf(figure, settings(given)),
    panels: (given: Record<string, string>) => [...panelsIn(layoutOf(figure, settings(given)).wide), SENTENCE],
    /** What the element holds once it has drawn. */
    async run(given: Record<string, string>) {
      const parameters = settings(given);
      return { parameters, values: await finalValues(figure.compute(engine, parameters, figure.state?.(parameters))) };
    },
  };
}

export const catalogueOf = (figures: readonly Figure[], engine: Engine): Catalogue =>
  new Map(figures.map((figure) => [figure.id, entryOf(figure, engine)]));
