// Where a command may save. This is settled before the work, so that a mistake costs neither data nor time.
import { accessSync, constants, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { naming, sameFile, STANDARD_INPUT, STANDARD_OUTPUT } from './files.ts';
import { isStream, placeOf } from './saving.ts';

const START_BYTES = 65_536;
const WORKBOOK = /\.(xls[xmb]?|ods)$/i;

/** How the files that `fit` saves start. */
const SAVED_BY_FIT = [
  // Saved results.
  /^(.*,)?fit,quantity,median,low,high,status,rhat,ess,meaning\r?\n/,
  // Saved draws: the first of the first chain, with nothing after it but fractions.
  /^(.*,)?chain,draw(,\w+)*\r?\n(.*,)?1,1(,(-?\d+[.e][\de+-]+)?)*\r?\n/,
];
/** Nothing, or a few words on one line. */
const PLACEHOLDER = /^[^\d\n\0]{0,80}\s*$/;

async function isReplaceable(path: string, saved: RegExp[]): Promise<boolean> {
  await using file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(START_BYTES));
  const start = new TextDecoder().decode(buffer.subarray(0, bytesRead));
  return [...saved, PLACEHOLDER].some((pattern) => pattern.test(start));
}

async function checkTarget(option: string, path: string, inputs: string[], saved: RegExp[]): Promise<void> {
  if (path === '-') throw new Error(`${option} needs a file's name. For standard output, give it /dev/stdout.`);
  if (isStream(path)) return;
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory() || /(^|[/\\])$/.test(path)) throw new Error(`${option} needs a file's name, not "${path}".`);
  const input = inputs.find((input) => sameFile(input === '-' ? STANDARD_INPUT : input, path));
  if (input !== undefined)
    throw new Error(`Saving there would overwrite the data, ${path}. Give ${option} another name.`);
  if (sameFile(STANDARD_OUTPUT, path))
    throw new Error(`${option} and standard output both go to ${path}. They need a file each.`);
  if (found && !(await isReplaceable(path, saved))) {
    throw new Error(
      `Saving there would overwrite ${path}, which may be data: it holds no saved results or draws. ` +
        `Put the name of a new file straight after ${option}, or remove that one first.`,
    );
  }
  if (WORKBOOK.test(path))
    throw new Error(`${option} saves CSV, and ${path} is a workbook's name. End it in .csv, which Excel opens.`);
  if (found) accessSync(path, constants.W_OK);
  accessSync(dirname(placeOf(path)), constants.W_OK);
}

const isOnePlace = (a: string, b: string) =>
  sameFile(a, b) || (!isStream(a) && !isStream(b) && placeOf(a) === placeOf(b));

/** `targets` are the paths to save to, by option. A file that starts like one of `saved` may be replaced. */
export async function checkTargets(
  targets: Record<string, string | undefined>,
  inputs: string[],
  saved = SAVED_BY_FIT,
): Promise<void> {
  const checked = new Map<string, string>();
  for (const [option, path] of Object.entries(targets)) {
    if (path === undefined) continue;
    await naming(`write ${path}`, () => checkTarget(option, path, inputs, saved));
    for (const [other, taken] of checked) {
      if (isOnePlace(taken, path)) throw new Error(`${other} and ${option} both go to ${path}. They need a file each.`);
    }
    checked.set(option, path);
  }
}
