import { t } from '../../words/index.ts';
import { namesStimuli } from '../answers/alternatives.ts';
import { mayBeLocations, sharesCodes } from '../answers/locations.ts';
import { sole, type Source } from '../answers/source.ts';
import { quoteAll } from '../common/quoting.ts';
import type { Shape } from '../common/types.ts';
import { isMissing } from '../common/values.ts';
import type { Selection } from '../selection/selection.ts';

/** With a correct column the location is optional, so it is used only if one column gives it for every row. */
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

/** Whether there is one stimulus and one response column, and they use the same codes. */
export function responsesMatch(selection: Selection, stimuli: Source[], responses: Source[], shape: Shape): boolean {
  const [stimulus, response] = [stimuli, responses].map(sole);
  if (!stimulus || !response) return false;
  const codes = selection.categories(stimulus.column);
  if (codes.length === 2) return sharesCodes(selection.categories(response.column), codes);
  return shape === 'curve' && codes.length > 2 && namesStimuli(selection, stimulus, response);
}
