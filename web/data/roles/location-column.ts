import { t } from '../../words/index.ts';
import { namesStimuli } from '../answers/alternatives.ts';
import { mayBeLocations, sharesCodes } from '../answers/locations.ts';
import type { Source } from '../answers/source.ts';
import { quoteAll } from '../common/quoting.ts';
import type { Shape } from '../common/types.ts';
import { isMissing } from '../common/values.ts';
import type { Selection } from '../selection/selection.ts';

/** Beside a column that scores each row the location is an extra, so it is taken only if clear and complete. */
export function optionalLocation(selection: Selection, candidates: Source[], score: Source): Source | undefined {
  if (candidates.length === 0) return undefined;
  const isUnscored = selection.read(score.column, isMissing);
  const usable = candidates.filter(({ column }) => {
    if (!mayBeLocations(selection.categories(column))) return false;
    const isUnknown = selection.read(column, isMissing);
    return selection.rows.every((row) => !isUnknown(row) || isUnscored(row));
  });
  if (usable.length === 1) return usable[0];
  const headers = quoteAll(candidates.map(({ column }) => column.header));
  selection.notes.push(t`Did not take ${headers} as the location. Name the stimulus column to use one.`);
  return undefined;
}

/** Whether there is one column of each, with the same two codes or, for a curve, any number of them. */
export function responsesMatch(selection: Selection, stimuli: Source[], responses: Source[], shape: Shape): boolean {
  const [stimulus, response] = [stimuli, responses].map(([source, rival]) => (rival ? undefined : source));
  if (!stimulus || !response) return false;
  const codes = selection.categories(stimulus.column);
  if (codes.length === 2) return sharesCodes(selection.categories(response.column), codes);
  return shape === 'curve' && codes.length > 2 && namesStimuli(selection, stimulus, response);
}
