import { bareName, namesLocation } from '../common/header-names.ts';
import type { Dataset } from '../common/types.ts';
import { isNumber } from '../common/values.ts';
import type { Selection } from '../selection/selection.ts';
import type { Source } from './source.ts';
import { isPresenceWord } from './yes-no.ts';

const INTERVAL = /^((first|second|1st|2nd)(interval)?|int(erval)?(\d|a|b|one|two))$/;
const PLACE = /^(left|right|l|r|top|bottom|upper|lower|above|below|lvf|rvf)(side)?$/;

function signalInColumn(selection: Selection, { column }: Source): Dataset['signalIn'] {
  const values = selection.categories(column).map(bareName);
  const holdsTwo = (pattern: RegExp) => values.filter((value) => pattern.test(value)).length >= 2;
  if (holdsTwo(INTERVAL)) return 'intervals';
  if (holdsTwo(PLACE)) return 'places';
  if (bareName(column.header).includes('interval')) return 'intervals';
  return namesLocation(column.header) ? 'places' : undefined;
}

/** Whether every trial had a signal, in one of two intervals or places, where the file says so. */
export function findSignalIn(selection: Selection, stimulus: Source, response?: Source): Dataset['signalIn'] {
  const stimuli = selection.categories(stimulus.column);
  if (stimuli.some((value) => isPresenceWord(value) && !isNumber(value))) return undefined;
  const shown = signalInColumn(selection, stimulus);
  if (shown || !response) return shown;
  const answered = signalInColumn(selection, response);
  // "Left" and "right" may be only the keys for yes and no.
  const mayBeKeys = stimuli.every(isPresenceWord) || bareName(response.column.header).includes('key');
  return answered === 'places' && mayBeKeys ? undefined : answered;
}
