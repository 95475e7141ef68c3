// The catalogue: every message in the sources, as a gettext template.
import { globSync, readFileSync } from 'node:fs';
import { po, type GetTextTranslation } from 'gettext-parser';
import { type Message, messagesInTypeScript } from './typescript.ts';

export const CATALOGUE_FILE = 'web/words/messages.pot';

export interface Entry extends Message {
  files: string[];
}

/** In the order of the sources, so that a figure's words stay together. */
export function readEntries(): Entry[] {
  const entries = new Map<string, Entry>();
  for (const file of globSync('web/**/*.ts', { exclude: ['web/engine/generated'] }).sort()) {
    for (const message of messagesInTypeScript(readFileSync(file, 'utf8'))) {
      const entry = entries.get(message.text) ?? { ...message, files: [] };
      if (entry.plural !== message.plural) throw new Error(`${file}: “${message.text}” has another plural elsewhere.`);
      if (!entry.files.includes(file)) entry.files.push(file);
      entries.set(message.text, entry);
    }
  }
  return [...entries.values()];
}

/** Only the names, since the rest changes often and tells a translator little. */
const hintOf = (code: string) => [...new Set(code.replace(/`[^]*`/, '').match(/[a-z]\w*/gi))].slice(0, 4).join(' ');

const asGettext = ({ text, plural, values, files }: Entry): GetTextTranslation => ({
  msgid: text,
  msgid_plural: plural,
  msgstr: plural === undefined ? [''] : ['', ''],
  comments: {
    reference: files.join('\n'),
    extracted: values.map((code, index) => `{${index}}: ${hintOf(code)}`).join('; '),
    // Python's is the format with these placeholders that PO editors know how to check.
    flag: values.length > 0 ? 'python-brace-format' : '',
  },
});

export function catalogueText(): string {
  const translations = { '': Object.fromEntries(readEntries().map((entry) => [entry.text, asGettext(entry)])) };
  const headers = { 'Project-Id-Version': 'ideal-observer', 'Content-Type': 'text/plain; charset=utf-8' };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 120 }).toString();
}
