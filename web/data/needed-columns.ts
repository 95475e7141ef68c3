// Only the columns that could bear on the fit are kept in memory.
import * as names from './common/header-names.ts';
import { ROLES } from './common/types.ts';
import { CATCH_WORDS } from './roles/catch-trials.ts';
import { isRunColumn, isRunTable } from './runs/runs.ts';
import { isChosen, type Choices } from './selection/choices.ts';
import type { Files } from './table/files.ts';

// Wider tables without a header have no usual order, so only their named columns are read.
const WIDEST_BY_POSITION = 8;
// A tally's factors can have any header, so every column is kept if the table is narrow enough to be one.
const WIDEST_TALLY = 12;

export function neededColumnTest(
  { hasHeader, headers, fileHeader, parts }: Files,
  choices: Choices,
): (name: string) => boolean {
  const { shape, exclusions } = choices;
  const isNamed = (name: string) => isChosen(name, choices) || exclusions.some(({ header }) => header === name);
  if (!hasHeader) return (name) => isNamed(name) || (name !== fileHeader && headers.length <= WIDEST_BY_POSITION);

  const hasRuns = shape === 'runs' || isRunTable(headers);
  const mayBeTally = headers.length <= WIDEST_TALLY && headers.some(names.namesTally);
  const mayHaveCatchTrials = shape === 'yes-no' && parts.some(({ text }) => CATCH_WORDS.test(text));
  const tests = [
    (name: string) => ROLES.some((role) => names.suggests(name, role, shape)),
    names.namesLoopResponse,
    names.namesTally,
    names.namesRowKind,
    names.countedOutcome,
    ...(shape === 'detection' ? [names.namesOutcome] : []),
    ...(shape === 'yes-no' ? [names.namesPresence, names.namesAbsence, names.namesTrialType] : []),
    ...(hasRuns ? [isRunColumn] : []),
  ];
  return (name) =>
    isNamed(name) || mayBeTally || (name !== fileHeader && (mayHaveCatchTrials || tests.some((test) => test(name))));
}
