import { tex } from '@mdit/plugin-tex';
import katex from 'katex';
import type { MarkdownIt } from 'markdown-it';
import { t } from '../../../words/index.ts';
import { ROLES } from '../colours.ts';
import { escape, scroller, tag } from '../html.ts';
import { descendants, rule } from '../tokens.ts';

/** Longer TeX than this may need to break across a phone's lines. */
const SHORT = 40;

const MACROS = Object.fromEntries(ROLES.map((role) => [`\\${role}`, `\\htmlClass{role-${role}}{#1}`]));

const typeset = (source: string, displayMode: boolean) =>
  katex.renderToString(source, {
    displayMode,
    macros: { ...MACROS },
    strict: (problem) => (problem === 'htmlExtension' ? 'ignore' : 'error'),
    trust: ({ command }) => command === '\\htmlClass',
  });

export function maths(md: MarkdownIt): void {
  md.use(tex, { render: typeset });

  // Browsers would start a line with the comma that follows a formula, so the formula takes it along.
  md.core.ruler.push('punctuation_after_maths', ({ tokens }) => {
    for (const { children } of descendants(tokens)) {
      children?.forEach((token, index) => {
        const next = children[index + 1];
        if (token.type !== 'math_inline' || token.content.length > SHORT || next?.type !== 'text') return;
        token.info = /^[,.;:?!)]*/.exec(next.content)?.[0] ?? '';
        next.content = next.content.slice(token.info.length);
      });
    }
  });

  md.renderer.rules.math_inline = rule(({ content, info }) =>
    content.length > SHORT
      ? typeset(content, false)
      : tag('span', { class: 'unbroken' }, typeset(content, false), escape(info)),
  );
  md.renderer.rules.math_block = rule(({ content }) =>
    tag('div', scroller('equation', t`Equation`), typeset(content, true)),
  );
}
