// Copies the site to a folder. A record of what was written tells an earlier export's files from the user's.
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { quoteAll } from '../data/index.ts';
import { naming, sameFile } from './files.ts';
import { save } from './saving.ts';
import { SITE } from './site.ts';

const RECORD = '.ideal-observer-export.json';

/** Each file's SHA-256, by its name. */
type Digests = Record<string, string | undefined>;

/** A link or a folder has none, so it is never taken for a file of ours. */
const digestOf = (path: string) =>
  lstatSync(path).isFile() ? process.getBuiltinModule('node:crypto').hash('sha256', readFileSync(path)) : undefined;

function readRecord(path: string): Digests | undefined {
  try {
    const { version, files } = JSON.parse(readFileSync(path, 'utf8')) as { version?: number; files?: Digests };
    return version === 1 && lstatSync(path).isFile() ? files : undefined;
  } catch {
    return undefined;
  }
}

async function exportTo(folder: string): Promise<void> {
  const files: Digests = Object.fromEntries(readdirSync(SITE).map((name) => [name, digestOf(join(SITE, name))]));
  mkdirSync(folder, { recursive: true });
  const present = readdirSync(folder);
  const earlier = readRecord(join(folder, RECORD));
  const ours = present.filter((name) => {
    if (name === RECORD) return earlier !== undefined;
    const known = [files[name], earlier?.[name]].filter((digest) => typeof digest === 'string');
    return known.length > 0 && known.includes(digestOf(join(folder, name)) ?? '');
  });
  // The file system is asked, since it may ignore letter case.
  const taken = [...Object.keys(files), RECORD].filter(
    (name) => !ours.includes(name) && lstatSync(join(folder, name), { throwIfNoEntry: false }),
  );
  if (taken.length > 0) {
    throw new Error(
      `Nothing was written: that would replace your ${quoteAll(taken)} in ${folder}. Choose another folder.`,
    );
  }

  await save([
    ...Object.keys(files).map((name) => ({ path: join(folder, name), content: readFileSync(join(SITE, name)) })),
    { path: join(folder, RECORD), content: [`${JSON.stringify({ version: 1, files }, null, 2)}\n`] },
  ]);
  for (const name of ours) if (name !== RECORD && !Object.hasOwn(files, name)) rmSync(join(folder, name));
}

export async function exportCommand(args: string[]): Promise<void> {
  const [folder, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!folder || more.length > 0) throw new Error('Name one folder: ideal-observer export DIR.');
  if (sameFile(folder, SITE)) throw new Error(`${folder} is the site itself. Choose another folder.`);
  await naming(`write to ${folder}`, () => exportTo(folder));
  console.log(`The site is in ${folder}. Open index.html, or put the folder on any web server.`);
}
