import { t } from '../../words/index.ts';
import { checkValues } from '../common/limits.ts';
import { fromNested } from './nested.ts';
import { positionIn } from './source.ts';
import type { ModelData } from './types.ts';

/** Parsing takes memory for each value and each list. */
function checkSize(text: string): void {
  for (const mark of ',[{') {
    let count = 0;
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) checkValues(++count);
  }
}

/** Shaped like a refusal of the core's, since an `Error` would lose its span on leaving the worker. */
function syntaxFault(text: string, { message: reason }: Error): unknown {
  const message = t`This isn't valid JSON: ${reason.replace(/( in JSON at position | is not valid JSON).*/, '').replace(/\s+/g, ' ')}. JSON needs double quotes
    around names, null for a missing value, and no comma before a closing bracket.`;
  const offset = /at position (\d+)/.exec(reason)?.[1];
  const start = offset === undefined ? undefined : positionIn(text, Number(offset));
  return { id: 'verbatim', args: [message], message, ...(start && { span: { start, end: start } }) };
}

/** Python writes these bare, though JSON doesn't allow it. */
const withoutPythonNumbers = (text: string) =>
  /NaN|Infinity/.test(text)
    ? text.replace(/([:,[]\s*)(NaN|-?Infinity)(?=\s*[,\]}])|"[^"]*"/g, (all, before?: string, name?: string) =>
        name ? `${before ?? ''}"${name}"` : all,
      )
    : text;

export function readJson(text: string, used: Set<string>): ModelData {
  checkSize(text);
  let parsed: object;
  try {
    parsed = JSON.parse(withoutPythonNumbers(text)) as object;
  } catch (error) {
    throw error instanceof SyntaxError ? syntaxFault(text, error) : error;
  }
  if (Array.isArray(parsed)) {
    throw new Error(
      t`This JSON is a list. It must be an object with a value under each variable's name, or a CSV table.`,
    );
  }
  return fromNested(parsed, used);
}
