import { plural, sentences, t } from '../../words/index.ts';
import { readCorrect } from '../answers/binary.ts';
import { countBipolarExceptions } from '../answers/bipolar-scale.ts';
import { readSignals, readSignalsAndAnswers } from '../answers/detection.ts';
import { rankRatings } from '../answers/rating-scale.ts';
import type { Source } from '../answers/source.ts';
import { grouped, quote } from '../common/quoting.ts';
import type { Outcome } from '../roles/forms.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import type { Outcomes } from './cells.ts';
import { readTally } from './count-columns.ts';

type Ratings = Outcome & { form: 'ratings' };

/** Each row's place on one scale from sure-no to sure-yes, and whether that place means yes. */
interface Scale {
  level: Reader<number>;
  saysYes: Reader<boolean>;
}

function ratingAlone(selection: Selection, confidence: Source, isSignal: Reader<boolean>): Scale {
  const { ratings, rank, ends } = rankRatings(selection, confidence, isSignal);
  const [no, yes] = ends;
  const firstYes = ratings.filter((rating) => Math.abs(rating - yes) >= Math.abs(rating - no)).length;
  const { header } = confidence.column;
  selection.notes.push(
    t`Took ${quote(header)} to run from ${no}, sure of noise, to ${yes}, sure of the signal, with yes starting at
      ${ratings[firstYes] ?? yes}. If it runs the other way, name the surest yes, as in
      ${quote(`${header}=${no}`)}.`,
  );
  return { level: rank, saysYes: (row) => rank(row) > firstYes };
}

function answerAndConfidence(
  selection: Selection,
  confidence: Source,
  saysYes: Reader<boolean>,
  isSignal: Reader<boolean>,
): Scale {
  const isRight = (row: number) => saysYes(row) === isSignal(row);
  const ranking = rankRatings(selection, confidence, isRight);
  const { ratings, rank } = ranking;
  const rising = countBipolarExceptions(selection.rows, ranking, (row) => !saysYes(row), isRight);
  const odd = rising ?? countBipolarExceptions(selection.rows, ranking, saysYes, isRight);
  if (odd !== undefined) {
    selection.notes.push(
      sentences(
        t`Took ${confidence.column.quoted} as one scale from a sure no to a sure yes, since the answer follows from it.`,
        odd > 0 && plural(odd)`Went by the rating in ${grouped(odd)} [row|rows] where the two disagree.`,
      ),
    );
    return { level: rising === undefined ? (row) => ratings.length + 1 - rank(row) : rank, saysYes };
  }
  selection.notes.push(t`Joined the answer and ${confidence.column.quoted}, where ${ratings.at(-1) ?? 0} is the surest,
    into one scale from 1, a sure no, to ${2 * ratings.length}, a sure yes.`);
  return { level: (row) => ratings.length + (saysYes(row) ? rank(row) : 1 - rank(row)), saysYes };
}

function readAnswers(selection: Selection, { stimulus, response, correct }: Ratings) {
  if (response) {
    const { location, response: answer } = readSignalsAndAnswers(selection, stimulus, response);
    return { location, saysYes: (row: number) => answer(row) === 1 };
  }
  const location = readSignals(selection, stimulus);
  const isCorrect = correct && readCorrect(selection, correct, []);
  return { location, saysYes: isCorrect && ((row: number) => isCorrect(row) === (location(row) === 1)) };
}

export function readRatings(selection: Selection, outcome: Ratings): Outcomes {
  const { confidence, total } = outcome;
  const { location, saysYes: answer } = readAnswers(selection, outcome);
  const isSignal = (row: number) => location(row) === 1;
  const { level, saysYes } = answer
    ? answerAndConfidence(selection, confidence, answer, isSignal)
    : ratingAlone(selection, confidence, isSignal);
  return { level, location, ...readTally(selection, (row) => saysYes(row) === isSignal(row), total) };
}
