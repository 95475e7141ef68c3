import { t } from '../../words/index.ts';
import { quoteAll } from '../common/quoting.ts';
import { canonical, compareValues, isNumber } from '../common/values.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import { numbered } from './binary.ts';
import { findSignalIn } from './signal-in.ts';
import type { Source } from './source.ts';
import { borrowValue, isPresenceWord, readYeses, SIGNAL_AND_NOISE, YES_AND_NO } from './yes-no.ts';

/** In a headerless file with no numbers, the first trial would be taken for the header and lost. */
function checkHeader(selection: Selection, sources: Source[]): void {
  const values = sources.flatMap(({ column }) => selection.categories(column));
  const names = sources.map(({ column }) => canonical(column.header.replace(/ \(column \d+\)$/, '')));
  if (values.some(isNumber) || !names.every((name) => isPresenceWord(name) || values.includes(name))) return;
  throw new Error(t`The header (${quoteAll(names)}) looks like a trial. Start the file with a line of column names.`);
}

export const readSignals = (selection: Selection, stimulus: Source): Reader<number> =>
  numbered(readYeses(selection, stimulus, SIGNAL_AND_NOISE, []));

/** In a two-interval task, takes the first interval as the signal, if the responses use the same two codes. */
function withFirstInterval(selection: Selection, stimulus: Source, response: Source): Source {
  const intervals = selection.categories(stimulus.column).sort(compareValues);
  const isOpen = stimulus.value === undefined && response.value === undefined && !intervals.every(isPresenceWord);
  const isShared =
    intervals.length === 2 && intervals.every((one) => selection.categories(response.column).includes(one));
  return isOpen && isShared && findSignalIn(selection, stimulus, response) === 'intervals'
    ? { ...stimulus, value: intervals[0] }
    : stimulus;
}

export function readSignalsAndAnswers(selection: Selection, given: Source, response: Source) {
  checkHeader(selection, [given, response]);
  const stimulus = withFirstInterval(selection, given, response);
  const [signal, yes] = [borrowValue(selection, stimulus, response), borrowValue(selection, response, stimulus)];
  const location = numbered(readYeses(selection, signal, SIGNAL_AND_NOISE, selection.categories(response.column)));
  return { location, response: numbered(readYeses(selection, yes, YES_AND_NO, selection.categories(stimulus.column))) };
}
