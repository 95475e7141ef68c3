import { ROLES } from '../colours.ts';
import { slugOf, tag } from '../html.ts';
import { fail } from '../mistake.ts';
import type { Entry } from '../model.ts';
import { citationKey } from '../references.ts';
import { plainText, type Context, type LinkKind } from '../tokens.ts';

function explained(kind: string, entry: Entry, words: string, { edition, page, tips }: Context): string {
  const tip = `tip--${kind}--${entry.anchor}`;
  tips.set(tip, entry);
  const href = edition.href(page, entry.page, entry.anchor);
  // A term that has a colour in the plots wears it here too.
  const colour = ROLES.includes(entry.anchor) ? ` role role-${entry.anchor}` : '';
  return tag('a', { class: `explained ${kind}${colour}`, href, 'aria-describedby': tip }, words);
}

/** `[posterior](term:)`, or `[believes beforehand](term:prior)` */
export const term: LinkKind = ({ target, words, token }, context) => {
  const name = target || plainText(token);
  const { terms } = context.tutorial;
  const entry = terms.get(slugOf(name)) ?? terms.get(slugOf(name).replace(/s$/, ''));
  return explained('term', entry ?? fail(`"${name}" is not in the glossary`), words, context);
};

/** `[Green and Swets (1966)](cite:)`, or `[their book](cite:green-1966)` */
export const citation: LinkKind = ({ target, words, token }, context) => {
  const entry = context.tutorial.references.get(target || citationKey(plainText(token)));
  if (!entry) fail(`"${target || plainText(token)}" is not in the references`);
  return explained('citation', entry, words, context);
};
