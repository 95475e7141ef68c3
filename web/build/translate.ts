// Builds the site, the single file and the embed script in another language, once the English build has run.
import { mkdirSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../engine/errors.ts';
import { LICENCES_FILE } from './licences.ts';
import { readEntries } from './words/catalogue.ts';
import { mergeLessons } from './words/lessons.ts';
import { readTranslation } from './words/po.ts';

function listEnglish(kind: string, items: string[]): void {
  if (items.length > 0) console.log([`${kind} left in English (${items.length}):`, ...items].join('\n  '));
}

async function translate(folder?: string): Promise<void> {
  if (!folder) throw new Error('Name the folder that holds messages.po: npm run translate -- FOLDER');
  using lessons = mkdtempDisposableSync(join(tmpdir(), 'lessons-'));
  const { translation, missing } = readTranslation(readFileSync(join(folder, 'messages.po')), readEntries());
  const quoted = missing.map((message) => JSON.stringify(message));
  listEnglish('Messages', quoted);
  listEnglish('Pages', mergeLessons(join(folder, 'lessons'), lessons.path));

  globalThis.IDEAL_OBSERVER_TRANSLATION = translation;
  // Only now, since modules hold their words as constants.
  const { writePages } = await import('./pages.ts');
  const dist = join(folder, 'dist');
  mkdirSync(dist, { recursive: true });
  await writePages(dist, lessons.path, () => readFileSync(join('dist', LICENCES_FILE), 'utf8'));
  console.log(`Built ${dist}.`);
}

await translate(process.argv[2]).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
