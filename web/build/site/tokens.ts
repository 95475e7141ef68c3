import type { Env, Token } from 'markdown-it';
import type { Edition } from './edition.ts';
import { at } from './mistake.ts';
import type { Entry, Page, Tutorial } from './model.ts';

/** What a page is rendered with: markdown-it's `env`. */
export interface Context extends Env {
  tutorial: Tutorial;
  edition: Edition;
  page: Page;
  /** Collects, by id, the terms and references whose tips the document must hold. */
  tips: Map<string, Entry>;
  /** Inside a tip, where nothing can be clicked, links are only their words. */
  inTip?: boolean;
}

/** Renders `[words](kind:target)`. `words` is already HTML. */
export type LinkKind = (link: { target: string; words: string; token: Token }, context: Context) => string;

export const attributeOf = (token: Token, name: string) => token.attrGet(name)?.toString();

export const lineOf = (token: Token) => (token.map?.[0] ?? 0) + 1;

/** A markdown-it render rule, whose failures name the line. */
export const rule =
  (render: (token: Token, context: Context) => string) =>
  (tokens: Token[], index: number, _: unknown, env: unknown) => {
    const [token, context] = [tokens[index] as Token, env as Context];
    return at(context.page.file, lineOf(token), () => render(token, context));
  };

export const descendants = (tokens: Token[]): Token[] =>
  tokens.flatMap((token) => [token, ...descendants(token.children ?? [])]);

export function plainText(token: Token | undefined): string {
  if (token?.children) return token.children.map(plainText).join('');
  return token?.type === 'softbreak' ? ' ' : (token?.content ?? '');
}
