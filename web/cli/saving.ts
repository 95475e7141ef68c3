// Files are written beside their places and then renamed, so a save that fails leaves the old ones as they were.
import { existsSync, lstatSync, readlinkSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isClosedPipe, naming } from './files.ts';

export interface Output {
  path: string;
  content: Iterable<string | Uint8Array> | Uint8Array;
}

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A device or a pipe, such as /dev/stdout, which can only be written into. */
export function isStream(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found !== undefined && !found.isFile() && !found.isDirectory();
}

/** Where a file saved as `path` ends up, past any links, whether or not it is there yet. */
export function placeOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? placeOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** It has the permissions of the file that it is to replace, before it has any content. */
async function writeDraft(draft: string, place: string, content: Output['content']): Promise<void> {
  const old = statSync(place, { throwIfNoEntry: false });
  await using file = await open(draft, 'wx', old?.mode);
  if (old) await file.chmod(old.mode);
  await writeFile(file, content);
  await file.sync();
}

async function replaceFiles(outputs: Output[]): Promise<void> {
  // Where a disk ignores letter case, two spellings of one name ask for one draft, and the second is refused.
  const suffix = Math.random().toString(36).slice(2, 10);
  const drafts: { path: string; place: string; draft: string }[] = [];
  const discard = () => drafts.forEach(({ draft }) => rmSync(draft, { force: true }));
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTIONS) process.once(signal, interrupt);
  try {
    for (const { path, content } of outputs) {
      await naming(`write ${path}`, () => {
        const place = placeOf(path);
        const draft = join(dirname(place), `.${basename(place)}.${suffix}`);
        drafts.push({ path, place, draft });
        return writeDraft(draft, place, content);
      });
    }
    for (const { path, place, draft } of drafts) await naming(`write ${path}`, () => renameSync(draft, place));
  } finally {
    discard();
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
  }
}

/** No file is replaced until all have been written in full. */
export async function save(outputs: Output[]): Promise<void> {
  const streams = outputs.filter(({ path }) => isStream(path));
  await replaceFiles(outputs.filter((output) => !streams.includes(output)));
  for (const { path, content } of streams) {
    await naming(`write ${path}`, () =>
      writeFile(path, content).catch((error: unknown) => {
        if (!isClosedPipe(error)) throw error;
      }),
    );
  }
}
