import { t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import { countAlternatives } from './alternatives.ts';
import type { Source } from './answers.ts';
import { poolBlocks, readBlocks } from './blocks.ts';
import { findCandidates } from './candidates.ts';
import { poolCells } from './cells.ts';
import { parseChoices, type Choices } from './choices.ts';
import { requireDecoded } from './encoding.ts';
import { openFiles, type Files, type Input } from './files.ts';
import { groupRows } from './groups.ts';
import { suggests } from './names.ts';
import { readLevels } from './numbers.ts';
import { readOutcomes, type Outcomes } from './outcomes.ts';
import { chooseRoles, type Roles } from './roles.ts';
import { isRunColumn, isRunTable, readRuns, refuseMixedRuns } from './runs.ts';
import { Selection, type Reader } from './selection.ts';
import { findSignalIn } from './signal-in.ts';
import { readTable } from './table.ts';
import { isDetection, ROLES, type Cell, type ColumnChoices, type Dataset, type Role } from './types.ts';
import { isEmptyCell, isMissing } from './values.ts';
import { applyWhere } from './where.ts';
import { quote } from './wording.ts';

// Wider tables without a header have no usual order, so only their named columns are read.
const WIDEST_BY_POSITION = 8;
const RUN_ROLES = { level: 'level', stimulus: 'stimulus', response: 'response' };

function mayBeUsed(
  { hasHeader, headers, fileHeader }: Files,
  { shape, roles, block, by, where }: Choices,
): (name: string) => boolean {
  const named = new Set([block, ...by, ...[...Object.values(roles), ...where].map((choice) => choice.header)]);
  const isUsual = (name: string) => ROLES.some((role) => suggests(name, role, shape));
  const hasRuns = shape === 'runs' || isRunTable(headers);
  return (name) =>
    named.has(name) ||
    (hasRuns && isRunColumn(name)) ||
    (name !== fileHeader && (hasHeader ? isUsual(name) : headers.length <= WIDEST_BY_POSITION));
}

function choosePooling(
  selection: Selection,
  { shape, block }: Choices,
  { form }: Roles,
  level: Reader<number>,
  outcomes: Outcomes,
): (rows: number[]) => Cell[] {
  const column = selection.table.columns.find(({ header }) => header === block);
  if (shape === 'two-alternative' || isDetection(shape)) {
    if (column) selection.notes.push(t`Did not use ${quote(column.header)}, since this model has no blocks.`);
    return (rows) => poolCells(rows, level, outcomes);
  }
  // A total of 1 in every row is another way to write single trials.
  const areCounts =
    (form === 'counts' || form === 'proportions') && selection.rows.some((row) => outcomes.trials(row) > 1);
  const label = readBlocks(selection, areCounts, column);
  return (rows) => poolBlocks(rows, level, label, outcomes);
}

/** The names that `ColumnChoices` accepts, one for each column. Only the start of a text file is parsed. */
export const readHeaders = (input: Input, sheet?: string): string[] => openFiles(input, sheet).headers;

/** The counts in one file or several, by group. Throws an `Error` whose message is written for the user. */
export function readDataset(input: Input, columnChoices: ColumnChoices = {}): Dataset {
  const files = openFiles(input, columnChoices.sheet, columnChoices.shape !== 'runs');
  const { headers, hasHeader } = files;
  const choices = parseChoices(columnChoices, headers);
  const selection = new Selection(readTable(files, mayBeUsed(files, choices)), columnChoices.onPage);
  applyWhere(selection, choices.where);
  if (choices.shape === 'runs') {
    const stray = choices.block ?? choices.by[0] ?? Object.values(choices.roles)[0]?.header;
    if (stray) throw new Error(t`The experiment model reads and groups runs itself, so it can’t use ${quote(stray)}.`);
    const groups = readRuns(selection);
    const { skippedRows, leftOut, filters, notes } = selection;
    return { groups, skippedRows, leftOut, filters, headers, notes, columns: RUN_ROLES };
  }
  if (isRunTable(headers)) refuseMixedRuns(selection, choices);

  const candidates = findCandidates(selection, choices, hasHeader);
  const roles = chooseRoles(selection, candidates, choices, headers);
  const sources: Partial<Record<Role, Source>> = roles;
  const used = ROLES.flatMap((role) => (sources[role] ? [{ role, column: sources[role].column }] : []));
  if (!hasHeader) {
    const taken = used.map(({ role, column }) => t`${column.header} as the ${term(role)} column`);
    selection.notes.push(t`The file has no header. Took ${taken.join(', ')}.`);
  }

  const by = choices.by.flatMap((name) => selection.table.columns.filter(({ header }) => header === name));
  for (const { column } of used) selection.skip(column, isMissing);
  // "None" is a fair name for a condition.
  for (const column of by) selection.skip(column, isEmptyCell);
  for (const { column } of used) requireDecoded(selection, column);

  const { shape } = choices;
  const level = roles.level ? readLevels(selection, roles.level.column) : () => 1;
  const isChoice = shape === 'two-alternative' || shape === 'curve';
  const alternatives = isChoice ? countAlternatives(selection, candidates) : undefined;
  const outcomes = readOutcomes(selection, roles, shape);
  const isEmpty = (_: string, row: number) => outcomes.trials(row) === 0;
  if (sources.total) selection.skip(sources.total.column, isEmpty, (header) => t`${header} counts no trials`);
  const pool = choosePooling(selection, choices, roles, outcomes.level ?? level, outcomes);
  const signalIn =
    isDetection(shape) && sources.stimulus && findSignalIn(selection, sources.stimulus, sources.response);

  return {
    groups: groupRows(selection, by).map(({ group, rows }) => ({ group, cells: pool(rows) })),
    skippedRows: selection.skippedRows,
    leftOut: selection.leftOut,
    filters: selection.filters,
    headers,
    columns: Object.fromEntries(used.map(({ role, column }) => [role, column.header])),
    ...(alternatives !== undefined && { alternatives }),
    ...(signalIn && { signalIn }),
    notes: selection.notes,
  };
}
