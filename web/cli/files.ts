import { createReadStream, fstatSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize, type NamedFile } from '../data/index.ts';

export const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];

/** A reader such as `head` may close the pipe early, which is no fault. */
export const isClosedPipe = (error: unknown) => (error as NodeJS.ErrnoException).code === 'EPIPE';

export async function naming<T>(action: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw reason ? new Error(`Can't ${action}: ${reason}.`) : error;
  }
}

/** `-` is standard input. A pipe has no size to check first, so the limit is also held while reading. */
const readInput = (path: string): Promise<Uint8Array> =>
  naming(`read ${path}`, async () => {
    const stats = path === '-' ? undefined : statSync(path);
    checkFileSize(stats?.size ?? 0);
    // Reading it in pieces would hold it twice.
    if (stats?.isFile()) return readFile(path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      checkFileSize((size += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });

/** Files go by their own names, as on the page, unless two share one. */
export async function readInputs(paths: string[]): Promise<NamedFile[]> {
  const distinct = new Set(paths.map((path) => basename(path))).size === paths.length;
  const files: NamedFile[] = [];
  let size = 0;
  for (const path of paths) {
    const content = await readInput(path);
    checkFileSize((size += content.length), paths.length);
    files.push({ name: distinct ? basename(path) : path, content });
  }
  return files;
}

/** Each is a path or a file descriptor. A file's number can be too large for a double. */
export function sameFile(a: string | number, b: string | number): boolean {
  const [first, second] = [a, b].map((file) =>
    typeof file === 'number'
      ? fstatSync(file, { bigint: true })
      : statSync(file, { bigint: true, throwIfNoEntry: false }),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}
