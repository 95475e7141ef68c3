// A translator's PO file, checked against the catalogue.
import { runInNewContext } from 'node:vm';
import { po, type GetTextTranslation } from 'gettext-parser';
import { PLACEHOLDER } from '../../words/message.ts';
import type { Translation } from '../../words/translation.ts';
import type { Entry } from './catalogue.ts';

const PLURAL_FORMS = /^\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([n\d\s()?:<>=!&|%]+);?\s*$/;
const COUNTS_TABULATED = 200;

function localeOf(header = ''): Pick<Translation, 'language' | 'direction'> {
  try {
    const locale = new Intl.Locale(header.replaceAll('_', '-')) as Intl.Locale & {
      getTextInfo(): Pick<Translation, 'direction'>;
    };
    return { language: locale.toString(), direction: locale.getTextInfo().direction };
  } catch (cause) {
    throw new Error(`The Language header must be a code such as de or pt_BR, not “${header}”.`, { cause });
  }
}

/** The rule is a C expression in n, which JavaScript reads alike. It is run here so that no page has to. */
function pluralsOf(header = ''): { count: number; forms: number[] } {
  const [, count, rule] = PLURAL_FORMS.exec(header) ?? [];
  const refusal = `The Plural-Forms header must be like “nplurals=2; plural=n != 1;”, not “${header}”.`;
  if (!count || !rule) throw new Error(refusal);
  try {
    const formAt = runInNewContext(`(n) => +(${rule})`) as (n: number) => number;
    const forms = Array.from({ length: COUNTS_TABULATED }, (_, n) => formAt(n));
    if (forms.every((form) => form < Number(count))) return { count: Number(count), forms };
  } catch (cause) {
    throw new Error(refusal, { cause });
  }
  throw new Error(refusal);
}

const placeholdersIn = (text: string) => new Set(text.match(PLACEHOLDER));

function faultsIn({ text, plural }: Entry, given: string[], formCount: number): string[] {
  const wanted = placeholdersIn(text);
  const used = placeholdersIn(given.join(' '));
  const expected = plural === undefined ? 1 : formCount;
  // A form for one count alone may spell that count out, so a plural's forms are judged together.
  return [
    given.length !== expected && `has ${given.length} forms, not ${expected}`,
    given.some((form) => /[{}]/.test(form.replace(PLACEHOLDER, ''))) && 'has a brace that is no placeholder',
    ...[...used].map((one) => !wanted.has(one) && `has ${one}, which the English lacks`),
    ...[...wanted].map((one) => !used.has(one) && `lacks ${one}`),
  ].flatMap((fault) => (fault ? [`The translation of “${text}” ${fault}.`] : []));
}

const isDone = ({ msgstr, comments }: GetTextTranslation) =>
  msgstr.length > 0 && msgstr.every(Boolean) && !comments?.flag?.includes('fuzzy');

/** `missing` are the messages that stay in English. Throws with every fault, one to a line. */
export function readTranslation(file: Buffer | string, entries: Entry[]) {
  const { headers, translations } = po.parse(file, { defaultCharset: 'utf-8' }) as Partial<ReturnType<typeof po.parse>>;
  const locale = localeOf(headers?.Language);
  const { count, forms } = pluralsOf(headers?.['Plural-Forms']);
  const done = Object.values(translations?.[''] ?? {}).filter(isDone);
  const given = new Map(done.map(({ msgid, msgstr }) => [msgid, msgstr]));
  const translated = entries.filter(({ text }) => given.has(text));
  const faults = translated.flatMap((entry) => faultsIn(entry, given.get(entry.text) ?? [], count));
  if (faults.length > 0) throw new Error(faults.join('\n'));

  const messages = Object.fromEntries(translated.map(({ text }) => [text, given.get(text)]));
  const missing = entries.filter(({ text }) => !given.has(text)).map(({ text }) => text);
  return { translation: { ...locale, forms, messages } satisfies Translation, missing };
}
