import { sentences, t } from '../../words/index.ts';

const LONGEST_QUOTE = 40;
const LONGEST_LIST = 8;

/** A user's text, cut short and kept to one line, with control characters escaped. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** Never cut short, since names often differ only at the end. */
export const quoteFile = (name: string): string => JSON.stringify(name);

/** As it must be typed in a POSIX shell, where `!` is special even in double quotes. */
export const inShell = (text: string): string =>
  `'${quoteFile(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", `'\\''`)}'`;

export const inFile = (file: string | undefined, sentence: string): string =>
  file === undefined ? sentence : t`In ${quoteFile(file)}: ${sentence}`;

/** An error for the user, made of those sentences that apply. */
export const refusalOf = (...some: Parameters<typeof sentences>): Error => new Error(sentences(...some));

export const grouped = (n: number): string => n.toLocaleString('en');

export function quoteAll(texts: readonly string[], most = LONGEST_LIST): string {
  const shown = texts.slice(0, most).map(quote).join(', ');
  return texts.length > most ? t`${shown} and ${grouped(texts.length - most)} more` : shown;
}
