import { listed, t } from '../../words/index.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { canonical, compareValues } from '../common/values.ts';
import type { Reader, Selection } from '../selection/selection.ts';
import { namedPair, numbered, readPair, type Pair } from './binary.ts';
import type { Source } from './source.ts';

// Location 1 first. Other pairs go in numerical or alphabetical order.
const USUAL_PAIRS: Pair[] = [
  ['1', '2'],
  ['0', '1'],
  ['left', 'right'],
  ['l', 'r'],
  ['first', 'second'],
  ['a', 'b'],
  ['top', 'bottom'],
  ['up', 'down'],
  ['upper', 'lower'],
  ['signal', 'noise'],
  ['present', 'absent'],
  ['yes', 'no'],
  ['false', 'true'],
];

const isWithin = (categories: readonly (string | undefined)[], pair: Pair): boolean =>
  categories.every((value) => pair.includes(value));
const usualPair = (categories: string[]) => USUAL_PAIRS.find((pair) => isWithin(categories, pair));

/** Whether a column has two values, or one usual name for a location. Another lone value may be a prompt. */
export const mayBeLocations = (categories: string[]): boolean =>
  categories.length === 2 || usualPair(categories) !== undefined;

/** Whether responses use the locations' codes: no others, or both of them beside marks for a missed trial. */
export const sharesCodes = (responses: string[], locations: Pair | string[]): boolean =>
  responses.every((value) => locations.includes(value)) ||
  responses.filter((value) => locations.includes(value)).length === 2;

function locationPair(selection: Selection, source: Source, responses: string[]): Pair {
  const { column, value } = source;
  if (value !== undefined) return namedPair(selection, source, value, responses);
  const stimuli = selection.categories(column);
  if (stimuli.length > 2) {
    throw new Error(
      t`Column ${column.quoted} holds ${quoteAll(stimuli.sort(compareValues))}, but the signal can have only two
        locations. Name another stimulus column, or keep only the rows with two of these.`,
    );
  }
  // Where the signal never moved, the responses may show what the other location is called.
  const [first, second] = stimuli.sort(compareValues);
  return usualPair([...stimuli, ...responses]) ?? usualPair(stimuli) ?? [first, second];
}

/** The codes of both columns. They are matched by their text, unless the user has named location 1 in each. */
function matchedPairs(selection: Selection, stimulus: Source, response: Source): [Pair, Pair] {
  const responses = selection.categories(response.column);
  let locations = locationPair(selection, stimulus, responses);
  if (stimulus.value !== undefined && response.value !== undefined) {
    return [locations, namedPair(selection, response, response.value, selection.categories(stimulus.column))];
  }
  if (locations[1] === undefined && responses.length === 2 && responses.includes(locations[0] ?? '')) {
    locations = [locations[0], responses.find((value) => value !== locations[0])];
  }
  const named = response.value === undefined ? locations[0] : canonical(response.value);
  if (named === locations[1]) locations = [locations[1], locations[0]];
  if (named === locations[0] && sharesCodes(responses, locations)) return [locations, locations];

  const holds = ({ column }: Source) =>
    t`${column.quoted} holds ${quoteAll(selection.categories(column).sort(compareValues))}`;
  const request = t`Stimulus and response are coded differently: ${holds(stimulus)}, but ${holds(response)}. Name the
    value that means location 1 in each`;
  throw new Error(selection.askForValue(request, stimulus.column, response.column));
}

function noteLocations(selection: Selection, sources: Source[], pair: Pair): void {
  const meanings = pair.flatMap((value, index) =>
    value === undefined ? [] : [t`${quote(value)} as location ${index + 1}`],
  );
  const headers = sources.map(({ column }) => column.quoted);
  selection.notes.push(t`In ${listed(headers)}, took ${listed(meanings)}.`);
}

export function readLocations(selection: Selection, stimulus: Source): Reader<number> {
  const pair = locationPair(selection, stimulus, []);
  noteLocations(selection, [stimulus], pair);
  return numbered(readPair(selection, stimulus.column, pair));
}

export function readLocationsAndResponses(selection: Selection, stimulus: Source, response: Source) {
  const [locations, responses] = matchedPairs(selection, stimulus, response);
  const isOneCode = isWithin(responses, locations) && responses[0] === locations[0];
  noteLocations(selection, isOneCode ? [stimulus, response] : [stimulus], locations);
  if (!isOneCode) noteLocations(selection, [response], responses);
  return {
    location: numbered(readPair(selection, stimulus.column, locations)),
    response: numbered(readPair(selection, response.column, responses)),
  };
}
