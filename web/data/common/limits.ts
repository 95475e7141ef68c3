import { plural, t } from '../../words/index.ts';
import { grouped } from './quoting.ts';

/** `levels` and `blocks` are for each group, since each group is one fit. The rest are for all files together. */
export const LIMITS = {
  bytes: 100_000_000,
  unpackedBytes: 200_000_000,
  rows: 2_000_000,
  columns: 16_384,
  groups: 2_000,
  levels: 100_000,
  blocks: 100_000,
  // Of one file of a model's data, as in core/language/data/scanner.hpp.
  values: 10_000_000,
  dimensions: 16,
} as const;

const LINES_PER_ROW = 3;
const SHRINK = t`Split it, or save counts per level in place of single trials.`;
const FEWER = t`Read fewer at once, or save counts per level in place of single trials.`;

const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

export function checkFileSize(bytes: number, files = 1): void {
  if (bytes <= LIMITS.bytes) return;
  const [size, limit] = [megabytes(bytes), megabytes(LIMITS.bytes)];
  throw new Error(
    files > 1
      ? t`The ${grouped(files)} files come to ${size} MB, over the limit of ${limit} MB. ${FEWER}`
      : t`The file is ${size} MB, over the limit of ${limit} MB. ${SHRINK}`,
  );
}

export function checkUnpackedSize(bytes: number, files = 1): void {
  if (bytes <= LIMITS.unpackedBytes) return;
  const [size, limit] = [megabytes(bytes), megabytes(LIMITS.unpackedBytes)];
  throw new Error(
    plural(files)`The [workbook unpacks|workbooks unpack] to ${size} MB, over the limit of ${limit} MB. Save the data as
      CSV, which is smaller.`,
  );
}

export function checkRows(rows: number, files = 1): void {
  if (rows <= LIMITS.rows) return;
  const limit = grouped(LIMITS.rows);
  throw new Error(
    files > 1
      ? t`This takes the files over the limit of ${limit} rows. ${FEWER}`
      : t`The file is over the limit of ${limit} rows. ${SHRINK}`,
  );
}

/** Empty lines and comments take time too, so a text with far more lines than the limit on rows isn't parsed. */
export function checkLines(text: string): void {
  for (const lineEnd of ['\n', '\r']) {
    let lines = 0;
    for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1))
      checkRows(++lines / LINES_PER_ROW);
  }
}

export function checkColumns(columns: number): void {
  if (columns <= LIMITS.columns) return;
  throw new Error(
    t`The file is over the limit of ${grouped(LIMITS.columns)} columns. Give each trial a row of its own.`,
  );
}

export function checkGroups(groups: number): void {
  if (groups <= LIMITS.groups) return;
  throw new Error(t`The data are over the limit of ${grouped(LIMITS.groups)} groups. Group by other columns.`);
}

export function checkBlocks(blocks: number): void {
  if (blocks <= LIMITS.blocks) return;
  throw new Error(
    t`The data are over the limit of ${grouped(LIMITS.blocks)} blocks in one fit. Add up the counts at each level, leave
      the block column unnamed, or fit each observer as a group.`,
  );
}

export function checkLevels(levels: number): void {
  if (levels <= LIMITS.levels) return;
  throw new Error(
    t`The data are over the limit of ${grouped(LIMITS.levels)} distinct levels in one fit. Check that the right column
      is the level, or round the levels.`,
  );
}

export function checkValues(values: number): void {
  if (values <= LIMITS.values) return;
  throw new Error(t`The data would have more than ${grouped(LIMITS.values)} values, which is the limit.`);
}

export function checkDimensions(dimensions: number): void {
  if (dimensions <= LIMITS.dimensions) return;
  throw new Error(t`This array has more than ${LIMITS.dimensions} dimensions, which is the limit.`);
}
