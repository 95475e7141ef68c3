// The name, and the buttons that start, resume and save a run. Typing a name changes no run.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { nameKey } from '../../data/index.ts';
import { plural, t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { lengthOf, newRun, TASKS } from '../../figures/experiment-runs/plan.ts';
import { button } from '../common/parts.ts';
import { runsOnOffer } from './records.ts';
import { saveButton } from './saving.ts';
import type { Context, RunSummary } from './state.ts';
import { loadRun } from '../../figures/experiment-runs/store.ts';

/** These allow for the practice and the breaks. */
const TRIALS_A_MINUTE = { sight: 32, sound: 19 };

const nameField = ({ parameters, set }: Context) =>
  html`<label class="field"
    ><span>${t`Name or code, the same for all your runs`}</span
    ><input
      .value=${live(parameters.name)}
      placeholder=${t`needed only for a class`}
      spellcheck="false"
      autocomplete="off"
      @input=${({ target }: Event) => set({ name: (target as HTMLInputElement).value })}
  /></label>`;

function resumeButton({ id, design: { task }, observer, done, length }: RunSummary, { set }: Context) {
  const [what, place] = [TASKS[task], t`${count(done)} of ${count(length)}`];
  const label = observer ? t`Resume “${what}” at ${place}, as ${observer}` : t`Resume “${what}” at ${place}`;
  return button(label, () => set({ task, chosen: { id }, activeRun: loadRun(id) }), { isMain: true });
}

export function starting(context: Context) {
  const { parameters, values, set, save } = context;
  const { task, method, trials, seed } = parameters;
  const [run, name] = [values?.run, parameters.name.trim()];
  const fresh = (observer: string) => newRun({ task, method, trials }, seed, observer);
  const length = lengthOf(fresh(name));
  const minutes = Math.ceil(length / TRIALS_A_MINUTE[task === 'tone' ? 'sound' : 'sight']);

  // A reload may reset the task, so the chosen run can be resumed even if it is of another task.
  const candidates = runsOnOffer(context).filter(({ observer }) => !name || nameKey(observer) === nameKey(name));
  const unfinished = [run?.id, values?.chosen?.id]
    .map((id) => candidates.find((one) => one.id === id))
    .find((one) => one && one.done < one.length);
  const last = name ? '' : values?.chosen?.observer;
  const isMain = !unfinished && !run;
  const onNamed = (id: string) => set({ chosen: { id }, name: '' });
  return html`<div class="buttons naming">
    ${nameField(context)} ${unfinished ? resumeButton(unfinished, context) : nothing}
    ${button(run || last ? t`Start a new run` : t`Start`, () => set({ activeRun: fresh(name) }), { isMain })}
    ${last ? button(t`Another run as ${last}`, () => set({ activeRun: fresh(last) })) : nothing}
    ${run ? saveButton(run, save, { name, onNamed }) : nothing}
    ${run ? nothing : html`<small>${plural(minutes)`${count(length)} trials, about ${minutes} [minute|minutes]`}</small>`}
  </div>`;
}
