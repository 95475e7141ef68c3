import type { Token } from 'markdown-it';
import { WORDS } from '../../../page/common/words.ts';
import type { Catalogue } from '../catalogue.ts';
import { escape, open, tag } from '../html.ts';
import { fail } from '../mistake.ts';
import type { Page, PlacedFigure } from '../model.ts';
import { lineOf, type Context } from '../tokens.ts';

export const anchorOf = (figure: Pick<PlacedFigure, 'name'>) => `figure-${figure.name}`;

/** Checks a figure's name and attributes, `lock` among them. */
export function checkFigure(catalogue: Catalogue, id: string, { lock = '', ...attributes }: Record<string, string>) {
  const entry =
    catalogue.get(id) ?? fail(`unknown figure "${id}". The figures are: ${[...catalogue.keys()].join(', ')}`);
  entry.read(attributes);
  const stray = lock.match(/[^\s,]+/g)?.find((name) => !entry.attributes.includes(name));
  return stray ? fail(`"${id}" has no parameter "${stray}" to lock`) : entry;
}

/** Reads what follows `::: figure`: an id, then `name=value` or `name="several values"`. */
export function readFigure(words: string, catalogue: Catalogue): Omit<PlacedFigure, 'number' | 'line'> {
  const [id = '', ...settings] = words.match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
  const pairs = settings.map((setting) => {
    const [, name = '', value = ''] = /^([\w-]+)="?(.*?)"?$/.exec(setting) ?? fail(`"${setting}" is not name=value`);
    return [name, value] as const;
  });
  const { as: name = id, ...attributes } = Object.fromEntries(pairs);
  return { id, name, attributes, entry: checkFigure(catalogue, id, attributes) };
}

/** The named figure, or else the nearest: above in this section, then below in it, then above on the page. */
export function findFigure({ figures, sections }: Page, name: string | undefined, line: number): PlacedFigure {
  if (name) return figures.find((figure) => figure.name === name) ?? fail(`this page has no figure "${name}"`);
  const sectionAt = (at: number) => sections.findLast((section) => section.line <= at);
  const inSection = figures.filter((figure) => sectionAt(figure.line) === sectionAt(line));
  const above = (figure: PlacedFigure) => figure.line <= line;
  return inSection.findLast(above) ?? inSection[0] ?? figures.findLast(above) ?? fail('there is no figure near here');
}

export function openFigure(token: Token, { page, edition }: Context): string {
  const figure = findFigure(page, undefined, lineOf(token));
  const { wide, narrow } = figure.entry.height(figure.attributes);
  return [
    open('figure', {
      id: edition.id(page, anchorOf(figure)),
      style: `--height-wide:${wide}px;--height-narrow:${narrow}px`,
    }),
    tag('ideal-observer', { figure: figure.id, ...figure.attributes }),
    tag('noscript', {}, tag('p', {}, escape(WORDS.noScript))),
    '<figcaption>',
    figure.number ? `${tag('b', {}, escape(WORDS.figure(figure.number)), '.')} ` : '',
  ].join('');
}
