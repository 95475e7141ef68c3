import { existsSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { DATASETS } from '../datasets.ts';
import { DOWNLOADS } from '../edition.ts';
import { tag } from '../html.ts';
import { fail } from '../mistake.ts';
import type { LinkKind } from '../tokens.ts';

const textAt = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

/** A built file is linked to. A data set or a lesson's own file travels in the link, so the single file has it too. */
export const download: LinkKind = ({ target, words }, { tutorial, edition }) => {
  if (Object.hasOwn(DOWNLOADS, target)) {
    // The single file travels without its neighbours.
    return edition.single ? words : tag('a', { href: DOWNLOADS[target], download: target }, words);
  }
  const text =
    DATASETS.get(target) ?? textAt(resolve(tutorial.folder, target)) ?? fail(`the site has no file "${target}"`);
  // As text/plain, some browsers would add .txt to the name.
  const href = `data:application/octet-stream;base64,${Buffer.from(text).toString('base64')}`;
  return tag('a', { href, download: basename(target) }, words);
};
