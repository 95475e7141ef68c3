import { t } from '../words/index.ts';
import { term } from '../words/terms.ts';
import { countAlternatives, skipStimulusCodes } from './answers/alternatives.ts';
import { findSignalIn } from './answers/signal-in.ts';
import type { Candidates } from './answers/source.ts';
import { quote } from './common/quoting.ts';
import { isDetection, isForcedChoice, ROLES, type Cell, type ColumnChoices, type Dataset } from './common/types.ts';
import { isEmptyCell, isMissing } from './common/values.ts';
import { poolCells, readBlocks, type Outcomes } from './counts/cells.ts';
import { skipLevelCodes } from './counts/level-codes.ts';
import { readOutcomes } from './counts/outcomes.ts';
import { checkSkipping } from './counts/skipping-bias.ts';
import { neededColumnTest } from './needed-columns.ts';
import { findCandidates } from './roles/candidates.ts';
import { findTargets, leaveOutCatchTrials } from './roles/catch-trials.ts';
import { leaveOutUnanswerable } from './roles/forced-choice-catch-trials.ts';
import type { Roles, Sources } from './roles/forms.ts';
import { settleUnanswered } from './roles/missed-trials.ts';
import { leaveOutNonTrials } from './roles/non-trials.ts';
import { keepAlternatives } from './roles/not-missing.ts';
import { chooseRoles } from './roles/roles.ts';
import { settleTally } from './roles/tallies.ts';
import { isRunTable, readRuns, refuseMixedRuns } from './runs/runs.ts';
import { parseChoices, type Choices } from './selection/choices.ts';
import { groupRows } from './selection/groups.ts';
import { readLevels } from './selection/numbers.ts';
import { Selection, type Reader } from './selection/selection.ts';
import { requireDecoded } from './selection/undecoded.ts';
import { applyWhere } from './selection/where.ts';
import { openFiles, type Input } from './table/files.ts';
import { readTable, type Column } from './table/table.ts';

const COUNTED_FORMS: Roles['form'][] = ['counts', 'proportions', 'pairs', 'outcomes'];
const RUN_ROLES = { level: 'level', stimulus: 'stimulus', response: 'response' };

function choosePooling(
  selection: Selection,
  { shape, block }: Choices,
  { form }: Roles,
  level: Reader<number>,
  parts: [Outcomes, ...Outcomes[]],
): (rows: number[]) => Cell[] {
  const [outcomes] = parts;
  const column = selection.table.columns.find(({ header }) => header === block);
  if (shape === 'two-alternative' || isDetection(shape)) {
    if (column) selection.notes.push(t`Did not use ${column.quoted}, since this model has no blocks.`);
    return (rows) => parts.flatMap((part) => poolCells(rows, level, part)).filter(({ trials }) => trials > 0);
  }
  // A total of 1 in every row is another way to write single trials.
  const areCounts = COUNTED_FORMS.includes(form) && selection.rows.some((row) => outcomes.trials(row) > 1);
  const label = readBlocks(selection, areCounts, column);
  return (rows) => poolCells(rows, level, outcomes, label);
}

/** Settles what each column means, and leaves out the rows that are no trials for this model. */
function settleRoles(
  selection: Selection,
  found: Candidates,
  choices: Choices,
  headers: string[],
  by: Column[],
): Roles {
  leaveOutNonTrials(selection, found, choices);
  if (isForcedChoice(choices.shape)) leaveOutUnanswerable(selection, found);
  const targets = choices.shape === 'yes-no' ? findTargets(selection, choices) : [];
  const roles = chooseRoles(selection, found, choices, headers, targets.length > 0);
  const { level, response, correct, proportion }: Sources = roles;
  const answers = response ?? correct ?? proportion;
  if (level && answers) for (const one of targets) leaveOutCatchTrials(selection, one, level, answers);
  return settleTally(selection, settleUnanswered(selection, roles, found, choices), by, choices.shape);
}

/** The names that `ColumnChoices` accepts, one for each column. Only the start of a text file is parsed. */
export const readHeaders = (input: Input, sheet?: string): string[] => openFiles(input, sheet).headers;

/** The counts in one file or several, by group. Throws an `Error` whose message is written for the user. */
export function readDataset(input: Input, columnChoices: ColumnChoices = {}): Dataset {
  const files = openFiles(input, columnChoices.sheet, columnChoices.shape !== 'runs');
  const { headers, hasHeader } = files;
  const choices = parseChoices(columnChoices, headers);
  const selection = new Selection(readTable(files, neededColumnTest(files, choices)), columnChoices.onPage);
  applyWhere(selection, choices);
  if (choices.shape === 'runs') {
    const stray = choices.block ?? choices.by[0] ?? Object.values(choices.roles)[0]?.header;
    if (stray) throw new Error(t`The experiment model reads and groups runs itself, so it can’t use ${quote(stray)}.`);
    const groups = readRuns(selection);
    const { skippedRows, leftOut, filters, notes } = selection;
    return { groups, skippedRows, leftOut, filters, headers, notes, columns: RUN_ROLES };
  }
  if (isRunTable(headers)) refuseMixedRuns(selection, choices);

  const candidates = keepAlternatives(selection, findCandidates(selection, choices, hasHeader), choices.shape);
  const by = choices.by.flatMap((name) => selection.table.columns.filter(({ header }) => header === name));
  const roles = settleRoles(selection, candidates, choices, headers, by);
  const sources: Sources = roles;
  const used = ROLES.flatMap((role) => (sources[role] ? [{ role, column: sources[role].column }] : []));
  if (!hasHeader) {
    const taken = used.map(({ role, column }) => t`${column.header} as the ${term(role)} column`);
    selection.notes.push(t`The file has no header. Took ${taken.join(', ')}.`);
  }

  // Missing counts of an outcome are not skipped here: `skipEmptyRows` decides whether to refuse them.
  const hasCounts = roles.form === 'pairs' || roles.form === 'outcomes';
  for (const { role, column } of used) if (role !== 'correct' || !hasCounts) selection.skip(column, isMissing);
  // Only empty cells count as missing in a grouping column, since a condition may be called "None".
  for (const column of by) selection.skip(column, isEmptyCell);
  for (const { column } of used) requireDecoded(selection, column);
  if (sources.stimulus && sources.response) skipStimulusCodes(selection, sources.stimulus);

  const { shape } = choices;
  const level = roles.level ? readLevels(selection, roles.level.column) : () => 1;
  if (roles.level) skipLevelCodes(selection, roles.level.column, level);
  const alternatives = isForcedChoice(shape) ? countAlternatives(selection, candidates) : undefined;
  const parts = readOutcomes(selection, roles, shape);
  const [outcomes] = parts;
  const isEmpty = (_: string, row: number) => outcomes.trials(row) === 0;
  const total = sources.total?.column;
  if (total) selection.leaveOut(total, isEmpty, t`${total.quoted} counts no trials`);
  const pool = choosePooling(selection, choices, roles, outcomes.level ?? level, parts);
  const isTally = total !== undefined && !COUNTED_FORMS.includes(roles.form);
  checkSkipping(selection, { shape, sources, found: candidates, level, outcomes, isTally });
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
