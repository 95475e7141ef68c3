import { holdsScores } from '../answers/binary.ts';
import { readFilled, type Candidates, type Source } from '../answers/source.ts';
import {
  bareName,
  countedOutcome,
  isEPrimeName,
  namesLoopResponse,
  namesOutcome,
  suggests,
} from '../common/header-names.ts';
import { isDetection, ROLES, type Role, type Shape } from '../common/types.ts';
import { isNumber } from '../common/values.ts';
import type { Choices } from '../selection/choices.ts';
import { recoded, type Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import { usualOrder } from './column-order.ts';
import { withoutDuplicates } from './duplicate-columns.ts';
import { withoutRowNumbers } from './row-numbers.ts';

const FOUR_OUTCOMES: Partial<Record<string, readonly [stimulus: string, response: string]>> = {
  hits: ['signal', 'yes'],
  misses: ['signal', 'no'],
  falseAlarms: ['noise', 'yes'],
  rejections: ['noise', 'no'],
};

/**
 * A PsychoPy staircase saves what it was told of each trial, 1 or 0, as `trials.response`. Other components save the
 * answer under that ending. Either is used only for want of another column.
 */
function addLoopResponses(selection: Selection, candidates: Candidates, free: Column[], shape: Shape): void {
  const sources = free.filter(({ header }) => namesLoopResponse(header)).map((column) => ({ column }));
  if (candidates.correct.length > 0 || sources.length === 0) return;
  const hasStaircase = candidates.level.some(({ column }) => /\.intensity$/i.test(column.header));
  const scores = sources.filter((source) => holdsScores(selection, source));
  const hasAnswers = candidates.response.length > 0 && (shape === 'yes-no' || candidates.stimulus.length > 0);
  if (scores.length > 0 && !hasAnswers && (hasStaircase || candidates.stimulus.length === 0))
    candidates.correct = scores;
  else if (candidates.response.length === 0) candidates.response = sources;
}

/** A column of "hit", "miss", "false alarm" and "correct rejection" gives both the stimulus and the response. */
function addOutcomeWords(selection: Selection, candidates: Candidates, free: Column[]): void {
  const columns = candidates.response.length > 0 ? candidates.response.map(({ column }) => column) : free;
  const column = columns.find((column) => {
    const outcomes = namesOutcome(column.header) ? selection.categories(column).map(countedOutcome) : [];
    return new Set(outcomes).size > 2 && outcomes.every((outcome) => outcome && outcome in FOUR_OUTCOMES);
  });
  if (!column || candidates.response.some(({ value }) => value !== undefined)) return;
  const side = (index: number) => [
    { column: recoded(column, (text) => FOUR_OUTCOMES[countedOutcome(text) ?? '']?.[index] ?? text) },
  ];
  if (candidates.stimulus.length === 0) candidates.stimulus = side(0);
  candidates.response = side(1);
}

export function findCandidates(selection: Selection, choices: Choices, hasHeader: boolean): Candidates {
  const { columns } = selection.table;
  const { shape, by, block, where } = choices;
  const named = (role: Role) => choices.roles[role]?.header;
  const filled = columns.filter((column) => selection.hasValues(column));
  const free = filled.filter(({ header }) => !ROLES.some((role) => named(role) === header));

  const measured = filled.filter(
    ({ header }) => !by.includes(header) && header !== block && !where.some((choice) => choice.header === header),
  );
  const order = hasHeader || isDetection(shape) ? [] : usualOrder(selection, measured);
  const followsOrder = ROLES.every((role) => !named(role) || named(role) === measured[order.indexOf(role)]?.header);

  const find = (role: Role): Source[] => {
    const choice = choices.roles[role];
    if (choice)
      return columns.filter(({ header }) => header === choice.header).map((column) => ({ ...choice, column }));
    const found = hasHeader
      ? free.filter(({ header }) => suggests(header, role, shape))
      : measured.filter((_, position) => followsOrder && order[position] === role);
    // E-Prime saves these for every object, so a column that the experimenter added comes first.
    const own = found.filter(({ header }) => !isEPrimeName(header, role));
    return (own.length > 0 ? own : found).map((column) => ({ column }));
  };
  const candidates = Object.fromEntries(ROLES.map((role) => [role, find(role)])) as Candidates;
  if (!named('level')) candidates.level = withoutRowNumbers(selection, candidates);

  // "Stimulus" is as often the level as the location.
  if (candidates.level.length === 0 && !named('stimulus') && !isDetection(shape)) {
    candidates.level = candidates.stimulus.filter(({ column }) => {
      const categories = selection.categories(column);
      return bareName(column.header).startsWith('stim') && categories.length > 2 && categories.every(isNumber);
    });
    candidates.stimulus = candidates.stimulus.filter((source) => !candidates.level.includes(source));
  }
  if (hasHeader) {
    addLoopResponses(selection, candidates, free, shape);
    if (shape === 'detection') addOutcomeWords(selection, candidates, free);
  }

  // Duplicates are compared only on rows with a level. In rows of another PsychoPy loop, one copy is empty.
  const rows = selection.rows.filter(readFilled(selection, candidates.level));
  for (const role of ROLES)
    if (candidates[role].length > 1) candidates[role] = withoutDuplicates(rows, candidates[role], role);
  return candidates;
}
