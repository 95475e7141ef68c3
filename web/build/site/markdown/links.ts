import type { MarkdownIt, Token } from 'markdown-it';
import { ROLES } from '../colours.ts';
import { tag } from '../html.ts';
import { fail } from '../mistake.ts';
import { download } from './downloads.ts';
import { option, posedNumber } from './exercises.ts';
import { citation, term } from './explained.ts';
import { checkFigure } from './figures.ts';
import { figureLink, liveNumber, phrase } from './live.ts';
import { attributeOf, plainText, rule, type LinkKind } from '../tokens.ts';

const role: LinkKind = ({ target, words, token }) => {
  const name = target || plainText(token).toLowerCase();
  if (!ROLES.includes(name)) fail(`"${name}" has no colour. These have: ${ROLES.join(', ')}`);
  return tag('span', { class: `role role-${name}` }, words);
};

const outside: LinkKind = ({ words, token }) => tag('a', { href: attributeOf(token, 'href') ?? '' }, words);

const inside: LinkKind = ({ target, words }, { tutorial, edition, page }) => {
  const [file, anchor] = target.split('#');
  if (anchor?.startsWith('figure=')) {
    const { figure = '', ...attributes } = Object.fromEntries(new URLSearchParams(anchor));
    checkFigure(tutorial.catalogue, figure, attributes);
    return tag('a', { href: `#${anchor}` }, words);
  }
  const to = file ? (tutorial.pages.find((other) => other.file === file) ?? fail(`there is no page "${file}"`)) : page;
  if (anchor && !to.anchors.has(anchor)) fail(`${to.file} has no section "${anchor}"`);
  return tag('a', { href: edition.href(page, to, anchor) }, words);
};

const KINDS: Record<string, LinkKind> = {
  '': inside,
  https: outside,
  set: phrase,
  value: liveNumber('values'),
  parameter: liveNumber('parameters'),
  given: posedNumber('given'),
  solved: posedNumber('solved'),
  option,
  figure: figureLink,
  term,
  cite: citation,
  role,
  download,
};

export function partsOf(link: Token): { kind: string; target: string } {
  const [, kind = '', target = ''] = /^(?:([a-z]+):)?(.*)$/.exec(decodeURI(attributeOf(link, 'href') ?? '')) ?? [];
  return { kind, target };
}

/** Makes each link one token that holds its words, and tells every token its line. */
function gather(inline: Token, firstLine: number): void {
  const gathered: Token[] = [];
  let link: Token | undefined;
  let line = firstLine;
  for (const token of inline.children ?? []) {
    token.map = [line, line + 1];
    if (token.type === 'softbreak' || token.type === 'hardbreak') line++;
    if (token.type === 'link_open') gathered.push((link = Object.assign(token, { type: 'link', children: [] })));
    else if (token.type === 'link_close') link = undefined;
    else (link?.children ?? gathered).push(token);
  }
  inline.children = gathered;
}

/** All that is live or explained in a sentence is written as a link, so any Markdown tool leaves it alone. */
export function links(md: MarkdownIt): void {
  md.core.ruler.push('gather_links', ({ tokens }) => {
    let line = 0;
    for (const token of tokens) {
      // A table's cells have no line of their own.
      line = token.map?.[0] ?? line;
      if (token.type === 'inline') gather(token, line);
    }
  });

  md.renderer.rules.link = rule((token, context) => {
    const words = md.renderer.renderInline(token.children ?? [], md.options, context);
    const { kind, target } = partsOf(token);
    const render = KINDS[kind] ?? fail(`unknown kind of link "${kind}:"`);
    return context.inTip && render !== role ? words : render({ target, words, token }, context);
  });
  md.renderer.rules.image = rule(() => fail('pictures are not supported: the single file could not carry them'));
}
