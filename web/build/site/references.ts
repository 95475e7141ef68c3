import { slugOf } from './html.ts';
import { lineOf, plainText } from './tokens.ts';
import { at, fail } from './mistake.ts';
import type { Entry, Page } from './model.ts';

/** The first surname and the year, which a citation and its reference share: `green-1966`. */
export function citationKey(text: string): string {
  const surname = /^.+?(?=,| and | & | et al|['’]s | \(| \d)/.exec(text)?.[0];
  const year = /\b\d{4}[a-z]?\b/.exec(text)?.[0];
  return surname && year ? `${slugOf(surname)}-${year}` : fail(`"${text}" needs an author and a year`);
}

/** Each item of the list of references, which gains an anchor. */
export function readReferences(page: Page): Map<string, Entry> {
  const references = new Map<string, Entry>();
  page.tokens.forEach((token, index) => {
    if (token.type !== 'list_item_open') return;
    at(page.file, lineOf(token), () => {
      const item = page.tokens[index + 2];
      const anchor = citationKey(plainText(item));
      if (references.has(anchor)) fail(`two references are ${anchor}: add a letter to each year`);
      token.attrSet('anchor', anchor);
      page.anchors.add(anchor);
      references.set(anchor, { page, anchor, text: item?.children ?? [] });
    });
  });
  return references;
}
