import type { Token } from 'markdown-it';
import { WORDS } from '../../page/common/words.ts';
import type { Catalogue } from './catalogue.ts';
import { slugOf } from './html.ts';
import { blockOf } from './markdown/blocks.ts';
import { anchorOf, readFigure } from './markdown/figures.ts';
import { markdown } from './markdown/index.ts';
import { lineOf, plainText } from './tokens.ts';
import { at, fail, Mistake } from './mistake.ts';
import type { Page } from './model.ts';

export const LESSON_FILE = /^(\d+)-([a-z0-9-]+)\.md$/;

/** A heading that ends in `{#name}` has that anchor, so that links to it outlast a translation. */
function takeAnchor(heading: Token | undefined): string | undefined {
  const last = heading?.children?.at(-1);
  const found = last?.type === 'text' && /\s*\{#([\p{L}\p{N}-]+)\}$/u.exec(last.content);
  if (!last || !found) return undefined;
  last.content = last.content.slice(0, found.index);
  return found[1];
}

/** Parses one file, and notes its title, sections and figures. */
export function readPage(file: string, source: string, catalogue: Catalogue): Page {
  const [, digits, slug = file.replace(/\.md$/, '')] = LESSON_FILE.exec(file) ?? [];
  const number = digits ? Number(digits) : undefined;
  const tokens = markdown.parse(source, {});

  const titleAt = tokens.findIndex((token) => token.tag === 'h1');
  if (titleAt < 0 || tokens[titleAt + 3]?.type !== 'paragraph_open') {
    throw new Mistake(file, 1, 'a page starts with a # title and a paragraph that says what it is about');
  }
  const [title, lede] = [plainText(tokens[titleAt + 1]), plainText(tokens[titleAt + 4])];
  const page: Page = {
    file,
    slug,
    number,
    title,
    lede,
    tokens,
    sections: [],
    figures: [],
    exercises: [],
    anchors: new Set(),
  };

  const claim = (anchor: string, remedy: string) => {
    if (page.anchors.has(anchor) || anchor === 'top') fail(`"${anchor}" is taken on this page: ${remedy}`);
    page.anchors.add(anchor);
    return anchor;
  };
  tokens.forEach((token, index) => {
    const [line, block] = [lineOf(token), blockOf(token)];
    at(file, line, () => {
      if (token.type === 'heading_open' && index !== titleAt) {
        const named = takeAnchor(tokens[index + 1]);
        const title = plainText(tokens[index + 1]);
        const id = claim(named ?? slugOf(title), 'reword the heading');
        token.attrSet('anchor', id);
        if (token.tag === 'h2') page.sections.push({ id, title, line });
      } else if (block?.kind === 'summary') {
        page.sections.push({ id: claim('summary', 'a page has one summary'), title: WORDS.summary, line });
      } else if (block?.kind === 'exercise') {
        claim(`exercise-${block.rest}`, 'an exercise is set once');
        const place = `${number ?? ''}.${page.exercises.length + 1}`;
        page.exercises.push({ id: block.rest, number: place, lines: [line, token.map?.[1] ?? line] });
      } else if (block?.kind === 'figure') {
        const figure = readFigure(block.rest, catalogue);
        claim(anchorOf(figure), 'name this showing with as=NAME');
        const place = number === undefined ? undefined : `${number}.${page.figures.length + 1}`;
        page.figures.push({ ...figure, number: place, line });
      }
    });
  });
  return page;
}
