// Rows for fixation, feedback and instructions, which Gorilla, jsPsych and lab.js save among the trials.
import { t } from '../../words/index.ts';
import { meansYes } from '../answers/binary.ts';
import { readFilled, type Candidates } from '../answers/source.ts';
import { bareName, namesRowKind, namesScreen } from '../common/header-names.ts';
import { quoteAll, refusalOf } from '../common/quoting.ts';
import { fraction, groupBy, shareOf } from '../common/shares.ts';
import { isChosen, type Choices } from '../selection/choices.ts';
import { textAt, type Reader, type Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

const NO_TRIAL =
  /^(?!no|with).*(fixation|feedback|instruction|welcome|debrief|consent|goodbye)|^(fix|fixcross|iti|isi|break|rest|pause|blankscreen|continuebutton)$/;

const namesNoTrial = (text: string): boolean => NO_TRIAL.test(bareName(text));

function leaveOutScreens(selection: Selection, column: Column, found: Candidates, isUsable: Reader<boolean>): void {
  const isScreen = selection.read(column, namesNoTrial);
  const kinds = groupBy(selection.rows.filter(isUsable), (row) => (isScreen(row) ? textAt(column, row) : ''));
  const trials = kinds.get('');
  if (!trials || !kinds.delete('') || kinds.size === 0) return;

  // "Feedback" and "fixation" may be conditions, whose trials have answers, and sometimes right ones.
  const signsOfTrial = [
    ...found.response.map((source) => readFilled(selection, [source])),
    ...found.correct.map(({ column }) => selection.read(column, (text) => meansYes(text) || Number(text) > 0)),
  ].filter((isShown) => fraction(shareOf(trials, isShown)) > 0.25);
  const screens = new Set<string>();
  for (const [kind, rows] of kinds) if (signsOfTrial.some((isShown) => !rows.some(isShown))) screens.add(kind);
  selection.leaveOut(column, (text) => screens.has(text), t`${column.quoted} names something other than a trial`);

  const unclear = [...kinds.keys()].filter((kind) => !screens.has(kind));
  if (unclear.length === 0 || !namesScreen(column.header)) return;
  throw refusalOf(
    t`The rows where ${column.quoted} is ${quoteAll(unclear)} may not be trials, but they have answers.`,
    selection.askToLeaveOut(t`If they are not trials`, column, unclear),
    t`If they are, group by that column.`,
  );
}

export function leaveOutNonTrials(selection: Selection, found: Candidates, choices: Choices): void {
  const columns = selection.table.columns.filter(
    ({ header, values }) => namesRowKind(header) && !isChosen(header, choices) && values.some(namesNoTrial),
  );
  if (columns.length === 0) return;
  // Only rows with a level, a stimulus and an answer matter here, since the rest are skipped later.
  const needs = [found.level, found.stimulus, [...found.response, ...found.correct]];
  const readers = needs.map((sources) => readFilled(selection, sources));
  for (const column of columns) leaveOutScreens(selection, column, found, (row) => readers.every((has) => has(row)));
}
