// The runs on this device: choosing, renaming and deleting one.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { chooseRun, ownRuns } from '../../figures/experiment-runs/choice.ts';
import { runName, type ExperimentRun } from '../../figures/experiment-runs/plan.ts';
import { button, fold, note } from '../common/parts.ts';
import { field } from '../common/fields.ts';
import type { Context, RunSummary } from './state.ts';
import { allRuns, deleteRun, renameRun } from '../../figures/experiment-runs/store.ts';

/** The runs of every task, unless a teacher has locked the task. */
export const runsOnOffer = ({ values, parameters, isLocked }: Context) =>
  values?.runs.filter(({ design }) => design.task === parameters.task || !isLocked('task')) ?? [];

export function runList(context: Context) {
  const { values, set } = context;
  const runs = runsOnOffer(context);
  if (runs.length === 0) return nothing;
  const choose = ({ id, design: { task } }: RunSummary) => {
    set({ task, chosen: { id } });
    chooseRun({ id });
  };
  const entry = (run: RunSummary) =>
    html`<label class="check">
      <input type="radio" name="run" .checked=${live(run.id === values?.run?.id)} @click=${() => choose(run)} />
      <span>
        ${runName(run)} · ${run.done < run.length ? t`${count(run.done)} of ${count(run.length)} trials` : t`finished`}
        ${run.isUnsaved ? html`<strong>${t`(not stored)`}</strong>` : nothing}
      </span>
    </label>`;
  return html`<fieldset class="runs">
    <legend>${t`Runs on this device: ${count(runs.length)}. Choose yours to see it here and in the lessons.`}</legend>
    <div>${runs.map(entry)}</div>
  </fieldset>`;
}

const closeFold = ({ currentTarget }: Event) =>
  (currentTarget as HTMLElement).closest('details')?.removeAttribute('open');

function folds(run: ExperimentRun, { set }: Context) {
  const name = createRef<HTMLInputElement>();
  const rename = (event: Event) => {
    closeFold(event);
    renameRun(run, name.value?.value.trim() ?? run.observer);
    set({ chosen: { id: run.id } });
    chooseRun(run);
  };
  const forget = (event: Event) => {
    closeFold(event);
    const [, next] = ownRuns(allRuns(), run.id);
    deleteRun(run);
    set({ chosen: {} });
    chooseRun(next);
  };
  const which = note(runName(run));
  const input = html`<input ${ref(name)} .value=${run.observer} spellcheck="false" autocomplete="off" />`;
  const naming = html`<div class="buttons naming">${field(t`New name`, input)} ${button(t`Rename`, rename)}</div>`;
  return [
    fold(t`Rename this run`, [which, naming]),
    fold(t`Delete this run`, [which, button(t`Yes, delete it for good`, forget)]),
  ];
}

/** Keyed, so that a fold opened for one run is closed for the next. */
export function runActions(context: Context) {
  const run = context.values?.run;
  return run ? keyed(run.id, folds(run, context)) : nothing;
}
