import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { MarkdownIt } from 'markdown-it';
import { t } from '../../../words/index.ts';
import { escape, open, scroller, tag } from '../html.ts';
import { rule } from '../tokens.ts';

/** Code blocks, which may take their text from a file, and tables. Either may be wider than a phone. */
export function code(md: MarkdownIt): void {
  md.renderer.rules.fence = md.renderer.rules.code_block = rule(({ info, content }, { tutorial }) => {
    const file = /(?:^|\s)file=(\S+)/.exec(info)?.[1];
    const text = file ? readFileSync(resolve(tutorial.folder, file), 'utf8') : content;
    return tag('pre', scroller('code', t`Code`), tag('code', {}, escape(text.trimEnd())));
  });
  md.renderer.rules.table_open = () => `${open('div', scroller('table', t`Table`))}<table>`;
  md.renderer.rules.table_close = () => '</table></div>';
}
