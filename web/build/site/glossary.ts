import { Mistake } from './mistake.ts';
import { attributeOf, lineOf } from './tokens.ts';
import type { Entry, Page } from './model.ts';

/** Each `## Term` of the glossary. The first paragraph under it is its tip. */
export function readTerms(page: Page): Map<string, Entry> {
  const terms = new Map<string, Entry>();
  page.tokens.forEach((token, index) => {
    if (token.type !== 'heading_open' || token.tag !== 'h2') return;
    const [paragraph, definition] = page.tokens.slice(index + 3, index + 5);
    if (paragraph?.type !== 'paragraph_open') throw new Mistake(page.file, lineOf(token), 'a term needs a definition');
    const anchor = attributeOf(token, 'anchor') ?? '';
    terms.set(anchor, { page, anchor, text: definition?.children ?? [] });
  });
  return terms;
}
