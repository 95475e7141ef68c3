import { t } from '../../words/index.ts';
import { readMatches } from '../answers/alternatives.ts';
import { readCorrect } from '../answers/binary.ts';
import { readSignals, readSignalsAndAnswers } from '../answers/detection.ts';
import { readLocations, readLocationsAndResponses } from '../answers/locations.ts';
import type { Source } from '../answers/source.ts';
import { readYeses, YES_AND_NO } from '../answers/yes-no.ts';
import { namesYeses } from '../common/header-names.ts';
import type { Shape } from '../common/types.ts';
import type { Outcome } from '../roles/forms.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Outcomes } from './cells.ts';
import { readCorrectCounts, readCounts, readProportions, readTally } from './count-columns.ts';
import { readFourOutcomes, readPairs } from './outcome-counts.ts';
import { readRatings } from './ratings.ts';

type Form<Name> = Outcome & { form: Name };
type Scores = Form<'trials' | 'counts' | 'proportions'>;

const NOWHERE = () => 0;

const stimuliOf = (selection: Selection, stimulus: Source | undefined): string[] =>
  stimulus ? selection.categories(stimulus.column) : [];

function compare(selection: Selection, { stimulus, response }: Form<'responses'>, shape: Shape) {
  if (shape === 'curve' && stimulus.value === undefined && stimuliOf(selection, stimulus).length > 2) {
    return { location: NOWHERE, matches: readMatches(selection, stimulus, response) };
  }
  const read = shape === 'detection' ? readSignalsAndAnswers : readLocationsAndResponses;
  const { location, response: answer } = read(selection, stimulus, response);
  return { location, matches: (row: number) => location(row) === answer(row) };
}

function readResponses(selection: Selection, outcome: Form<'responses'>, shape: Shape): Outcomes {
  const { location, matches } = compare(selection, outcome, shape);
  if (outcome.correct) {
    const isCorrect = readCorrect(selection, outcome.correct, []);
    const row = selection.rows.find((row) => isCorrect(row) !== matches(row));
    if (row !== undefined) {
      const { cell, refusal } = selection.at(outcome.correct.column, row);
      throw refusal(t`${cell} disagrees with ${outcome.stimulus.column.quoted} and ${outcome.response.column.quoted}.
        Name either the correct column or the response column, whichever is to be trusted.`);
    }
  }
  return { location, ...readTally(selection, matches, outcome.total) };
}

function readLocation(selection: Selection, stimulus: Source | undefined, shape: Shape): Reader<number> {
  if (stimulus && shape === 'detection') return readSignals(selection, stimulus);
  return stimulus && shape === 'two-alternative' ? readLocations(selection, stimulus) : NOWHERE;
}

const scoreOf = (outcome: Scores): Source => (outcome.form === 'proportions' ? outcome.proportion : outcome.correct);

function readScores(selection: Selection, outcome: Scores, shape: Shape) {
  const score = scoreOf(outcome);
  if (outcome.form === 'trials') {
    const stimuli = stimuliOf(selection, outcome.stimulus);
    const isCorrect =
      shape === 'yes-no' ? readYeses(selection, score, YES_AND_NO, stimuli) : readCorrect(selection, score, stimuli);
    return readTally(selection, isCorrect, outcome.total);
  }
  if (shape === 'yes-no') selection.notes.push(t`Took ${score.column.quoted} as counting the yeses.`);
  const trials = readCounts(selection, outcome.total.column);
  const read = outcome.form === 'counts' ? readCorrectCounts : readProportions;
  return { trials, correct: read(selection, score.column, trials) };
}

/** Reads scores or yeses for detection. On a noise trial a yes is wrong, so counts of yeses are reversed there. */
function readDetections(selection: Selection, outcome: Scores, location: Reader<number>): Outcomes {
  const { header, quoted } = scoreOf(outcome).column;
  // For single trials, "detected" may mean correct, so only a header with "yes" in it is taken as the answer.
  const areYeses = namesYeses(header) && (outcome.form !== 'trials' || /yes/i.test(header));
  selection.notes.push(
    areYeses
      ? t`Took ${quoted} as counting the yeses.`
      : t`Took ${quoted} as counting right answers (hits and correct rejections), not yeses.`,
  );
  const { trials, correct } = readScores(selection, outcome, 'detection');
  return {
    location,
    trials,
    correct: (row) => (areYeses && location(row) === 2 ? trials(row) - correct(row) : correct(row)),
  };
}

function readOne(selection: Selection, outcome: Exclude<Outcome, { form: 'outcomes' }>, shape: Shape): Outcomes {
  if (outcome.form === 'pairs')
    return readPairs(selection, outcome, shape, readLocation(selection, outcome.stimulus, shape));
  if (outcome.form === 'ratings') return readRatings(selection, outcome);
  if (outcome.form === 'responses') return readResponses(selection, outcome, shape);
  if (outcome.form === 'answers') {
    const isYes = readYeses(selection, outcome.response, YES_AND_NO, stimuliOf(selection, outcome.stimulus));
    return { location: NOWHERE, ...readTally(selection, isYes, outcome.total) };
  }
  const location = readLocation(selection, outcome.stimulus, shape);
  if (shape === 'detection') return readDetections(selection, outcome, location);
  return { location, ...readScores(selection, outcome, shape) };
}

/**
 * Reads any form of data as each row's location, trials, and number correct or number of yeses. A table whose rows
 * count both signal and noise trials gives two readers, one for each.
 */
export const readOutcomes = (selection: Selection, outcome: Outcome, shape: Shape): [Outcomes, ...Outcomes[]] =>
  outcome.form === 'outcomes' ? readFourOutcomes(selection, outcome, shape) : [readOne(selection, outcome, shape)];
