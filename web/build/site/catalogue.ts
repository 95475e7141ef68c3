import type { Engine } from '../../engine/engine.ts';
import { type Figure, layoutOf } from '../../figures/figure.ts';
import { attributeOf, defaultsOf, parsed, publicEntries } from '../../figures/parameters.ts';
import { SENTENCE } from '../../page/element/caption.ts';
import { panelsIn } from '../../plot/layout.ts';
import { heightOf } from './figure-height.ts';
import { fail } from './mistake.ts';
import type { Catalogue, FigureEntry } from './model.ts';

async function finalValues(result: ReturnType<Figure['compute']>): Promise<unknown> {
  if (!(Symbol.asyncIterator in result)) return result;
  let last: unknown;
  for await (const values of result) last = values;
  return last;
}

function entryOf(figure: Figure, engine: Engine): FigureEntry {
  const byAttribute = new Map(publicEntries(figure.parameters).map((entry) => [attributeOf(entry[0]), entry]));
  const attributes = [...byAttribute.keys()];
  const read: FigureEntry['read'] = (given) => {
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
    height: (given) => heightOf(figure, settings(given)),
    panels: (given) => [...panelsIn(layoutOf(figure, settings(given)).wide), SENTENCE],
    async run(given) {
      const parameters = settings(given);
      return { parameters, values: await finalValues(figure.compute(engine, parameters, figure.state?.(parameters))) };
    },
  };
}

export const catalogueOf = (figures: readonly Figure[], engine: Engine): Catalogue =>
  new Map(figures.map((figure) => [figure.id, entryOf(figure, engine)]));
