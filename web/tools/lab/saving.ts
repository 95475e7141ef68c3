import { html, nothing } from 'lit';
import { runCsv } from '../../data/index.ts';
import { t } from '../../words/index.ts';
import type { ViewContext } from '../../figures/figure.ts';
import { chooseRun } from '../../figures/experiment-runs/choice.ts';
import { scoredTrials, taskOf, type ExperimentRun } from '../../figures/experiment-runs/plan.ts';
import { isUnsaved, loadRun, markSavedToFile, renameRun } from '../../figures/experiment-runs/store.ts';
import { button } from '../common/parts.ts';

const csvOf = (run: ExperimentRun) => runCsv(run, taskOf(run.design), scoredTrials(run));

interface Naming {
  name: string;
  onNamed: (id: string) => void;
}

/** Saves the stored copy, to which another tab may have added. A run with no name takes the one in the name field. */
export function saveButton(shown: ExperimentRun, save: ViewContext['save'], naming?: Naming) {
  if (scoredTrials(shown).length === 0) return nothing;
  const press = () => {
    let run = loadRun(shown.id) ?? shown;
    if (!run.observer && naming?.name) {
      run = renameRun(run, naming.name);
      naming.onNamed(run.id);
      chooseRun(run);
    }
    markSavedToFile(run);
    save(() => ({ name: `${run.design.task}-${run.id}.csv`, type: 'text/csv', content: csvOf(run) }));
  };
  const name = shown.observer || naming?.name;
  return button(name ? t`Save my trials, as ${name} (CSV)` : t`Save my trials (CSV)`, press);
}

export const storageWarning = (run: ExperimentRun) =>
  isUnsaved(run)
    ? html`<p class="warning" role="alert">
        ${t`This browser’s storage is full or switched off, so your answers last only until this page closes. Save them
          as a file before you leave.`}
      </p>`
    : nothing;
