import type { MarkdownIt, Token } from 'markdown-it';
import containerPlugin from 'markdown-it-container';
import { WORDS } from '../../../page/common/words.ts';
import { t } from '../../../words/index.ts';
import { lessonList } from '../contents.ts';
import { escape, label, open, tag } from '../html.ts';
import { fail } from '../mistake.ts';
import { openExercise, openHint, openSolution } from './exercises.ts';
import { openFigure } from './figures.ts';
import { attributeOf, rule, type Context } from '../tokens.ts';

// Its types name an older markdown-it's declarations, which TypeScript takes for another library.
const container = containerPlugin as unknown as (md: MarkdownIt, name: string, options: object) => void;

interface Block {
  open(title: string, context: Context, token: Token): string;
  close: string;
}

const box = (kind: string, heading?: string): Block => ({
  open: (title) =>
    open('div', { class: kind }) + (heading ? tag('p', { class: 'label' }, title || escape(heading)) : ''),
  close: '</div>',
});

const BLOCKS: Record<string, Block> = {
  figure: { open: (_, context, token) => openFigure(token, context), close: '</figcaption></figure>' },
  predict: box('predict', t`Predict`),
  note: box('note', t`Note`),
  derivation: {
    open: (title) => `<details class="derivation">${tag('summary', {}, label(t`Derivation`, 'span'), ' ', title)}`,
    close: '</details>',
  },
  summary: {
    open: (_, { edition, page }) =>
      open('div', { class: 'summary', id: edition.id(page, 'summary') }) + tag('h2', {}, escape(WORDS.summary)),
    close: '</div>',
  },
  exercise: { open: (_, context, token) => openExercise(token, context), close: '</form>' },
  hint: { open: (name) => openHint(name), close: '</div>' },
  solution: { open: (_, context, token) => openSolution(token, context), close: '</details>' },
  opening: box('opening'),
  ways: box('ways'),
  contents: { open: (_, context) => lessonList(context), close: '' },
};

/** The words after `:::`, split into the block's kind and the rest. */
export function blockOf(token: Token): { kind: string; rest: string } | undefined {
  if (token.type !== 'container_block_open') return undefined;
  const [, kind = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(token.info.trim()) ?? [];
  return { kind, rest };
}

/** Everything between `::: kind` and `:::`, and the headings that links point at. */
export function blocks(md: MarkdownIt): void {
  // Any kind parses, so that a misspelt one is an error and not a paragraph of colons.
  md.use(container, 'block', { validate: () => true });

  md.core.ruler.push('pair_blocks', ({ tokens }) => {
    const opened: Token[] = [];
    for (const token of tokens) {
      if (token.type === 'container_block_open') opened.push(token);
      if (token.type !== 'container_block_close') continue;
      const opening = opened.pop() as Token;
      token.info = blockOf(opening)?.kind ?? '';
      token.map = opening.map;
    }
  });

  md.renderer.rules.container_block_open = rule((token, context) => {
    const { kind = '', rest = '' } = blockOf(token) ?? {};
    if (!kind) fail('this ::: closes nothing. A block that holds another takes more colons');
    const block = BLOCKS[kind] ?? fail(`unknown block "${kind}". Use one of: ${Object.keys(BLOCKS).join(', ')}`);
    return block.open(kind === 'figure' ? '' : md.renderInline(rest, context), context, token);
  });
  md.renderer.rules.container_block_close = rule(({ info, markup }) =>
    markup.startsWith(':::') ? `${BLOCKS[info]?.close ?? ''}\n` : fail(`a "${info}" block is never closed`),
  );

  md.renderer.rules.heading_open = md.renderer.rules.list_item_open = rule((token, { edition, page }) => {
    const anchor = attributeOf(token, 'anchor');
    return open(token.tag, { id: anchor ? edition.id(page, anchor) : undefined });
  });
}
