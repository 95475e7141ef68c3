import type { Token } from 'markdown-it';
import { liveText } from '../../../page/common/live-text.ts';
import { WORDS } from '../../../page/common/words.ts';
import { escape, tag } from '../html.ts';
import { fail } from '../mistake.ts';
import type { Page } from '../model.ts';
import { anchorOf, findFigure } from './figures.ts';
import { attributeOf, lineOf, type LinkKind } from '../tokens.ts';

const DEFAULT_FORMAT = '.3~r';

/** Splits `name?rest` into a figure and the rest. Without a name it is the nearest. */
export function aimAt(target: string, token: Token, page: Page) {
  const [, name, rest = ''] = /^(?:([\w-]+)\?)?(.*)$/.exec(target) ?? [];
  return { figure: findFigure(page, name, lineOf(token)), rest };
}

/** A phrase starts from the figure as the lesson opens it, so its sentence is true whatever the reader did before. */
export function stateOfPhrase(target: string, token: Token, page: Page) {
  const { figure, rest } = aimAt(target, token, page);
  if (!rest) fail('this phrase sets nothing');
  return { figure, attributes: { ...figure.attributes, ...Object.fromEntries(new URLSearchParams(rest)) } };
}

/** `[make it noisier](set:variance=4 "curve")`, which may name the panel that its sentence is about. */
export const phrase: LinkKind = ({ target, words, token }, { page, edition }) => {
  const { figure, attributes } = stateOfPhrase(target, token, page);
  const [panel, panels] = [attributeOf(token, 'title'), figure.entry.panels(attributes)];
  if (panel && !panels.includes(panel)) fail(`"${figure.id}" has no panel "${panel}". It has: ${panels.join(', ')}`);
  const data = {
    'data-figure': edition.id(page, anchorOf(figure)),
    'data-set': JSON.stringify(figure.entry.read(attributes)),
    'data-panel': panel,
  };
  return tag('span', { class: 'phrase', ...data }, words);
};

/** `[its median](value:fit.parameters.variance.median ".2f")`, where the words are for readers of the source. */
export const liveNumber =
  (source: 'values' | 'parameters'): LinkKind =>
  ({ target, token }, { page, edition }) => {
    const { figure, rest } = aimAt(target, token, page);
    const [path, format] = [`${source}.${rest}`, attributeOf(token, 'title') ?? DEFAULT_FORMAT];
    const text = liveText(figure.state, path, format) ?? fail(`"${figure.id}" has no number at ${path}`);
    const data = { 'data-figure': edition.id(page, anchorOf(figure)), 'data-path': path, 'data-format': format };
    return tag('span', { class: 'live', ...data }, escape(text));
  };

/** `[](figure:psychometric)`, which reads "Figure 1.2" unless it has words of its own. */
export const figureLink: LinkKind = ({ target, words, token }, { page, edition }) => {
  const figure = findFigure(page, target, lineOf(token));
  const text = words || escape(WORDS.figure(figure.number ?? fail('only figures in lessons have numbers')));
  return tag('a', { href: edition.href(page, page, anchorOf(figure)) }, text);
};
