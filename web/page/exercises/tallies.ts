import { sentences, t } from '../../words/index.ts';
import { all } from '../common/dom.ts';
import type { Progress } from '../work/progress.ts';

/** Says, beside each lesson in the contents, how many of its exercises are solved. */
export function showTallies(progress: Progress): void {
  let any = false;
  for (const tally of all('.tally')) {
    const ids = tally.dataset.exercises?.split(' ') ?? [];
    const solved = ids.filter((id) => progress.of(id).solved).length;
    // Beside work that a teacher has set, none solved is worth saying too.
    const isShown = solved > 0 || (tally.matches('.page-assignment *') && Boolean(tally.dataset.exercises));
    tally.textContent = isShown ? sentences(solved === ids.length && '✓', t`${solved} of ${ids.length} solved`) : '';
    any ||= solved > 0;
  }
  for (const button of all('button.forget')) button.hidden = !any || !progress.clear;
}
