// What comes before and after a session of trials: the invitation, the headline, and the runs on this device.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { booth } from './booth/index.ts';
import { chooseRun } from '../../figures/experiment-runs/choice.ts';
import { picture } from './picture.ts';
import { type ExperimentRun, isCorrect, isIdealCorrect, runName } from '../../figures/experiment-runs/plan.ts';
import { runList } from './records.ts';
import { share } from '../../figures/experiment-runs/sentence.ts';
import { storageWarning } from './saving.ts';
import { starting } from './starting.ts';
import type { Context, Values } from './state.ts';

const INVITATIONS = {
  '2afc': t`Faint stripes are hidden in noise. An ideal observer, the best that could ever exist, will see every picture
    that you see. How close can you get?`,
  'yes-no': t`Were the stripes there or not? Say how sure you are, while the stakes change, and trace your own ROC.`,
  tone: t`A faint tone is hidden in hiss. An ideal listener, the best that could ever exist, will hear every sound that
    you hear. How close can you get?`,
  'two-noises': t`Find the stripes in strong noise and in weak. The two thresholds tell how noisy you are, and how wasteful.`,
};
const CAPTIONS = [t`The stripes`, t`Stripes in noise`, t`Noise alone`];

function invitation({ parameters: { task }, values }: Context) {
  return html`<p class="lead">${INVITATIONS[task]}</p>
    <div class="pictures examples" ?hidden=${task === 'tone'}>
      ${values?.examples?.map(({ samples, place }, i) => picture(samples, place, CAPTIONS[i] ?? ''))}
    </div>`;
}

function headline({ fits: [fit], trials, run }: Values) {
  const efficiency = fit?.run.finding === 'measured' && fit.parameters.efficiency;
  const figure = (value: string, label: string, kind = '') => html`<p class=${kind}><b>${value}</b> ${label}</p>`;
  return html`<p class="note">${run && runName(run)}</p>
    <div class="headline">
      ${figure(efficiency ? share(efficiency.median) : '?', efficiency ? t`efficient (${share(efficiency.eti[0])} to ${share(efficiency.eti[1])})` : t`efficiency`, 'you')}
      ${figure(count(trials.filter(isCorrect).length), t`right for you, of ${count(trials.length)}`)}
      ${figure(count(trials.filter(isIdealCorrect).length), t`right for the ideal`, 'ideal')}
    </div>
    ${fit?.warnings.map((text) => html`<p class="warning">${text}</p>`)}`;
}

export function overview(context: Context) {
  const { parameters, values, set, save, engineFor } = context;
  const { activeRun } = parameters;
  const onClose = (run: ExperimentRun) => {
    set({ activeRun: undefined });
    if (run.shown === 0) return;
    // The next person must not start under this one's name.
    set({ chosen: { id: run.id }, name: '' });
    chooseRun(run);
  };
  return html`${values?.fits.length ? headline(values) : invitation(context)}
  ${values?.run ? storageWarning(values.run) : nothing} ${starting(context)} ${runList(context)}
  ${activeRun ? keyed(activeRun, booth(activeRun, { engineFor, save, onClose })) : nothing}`;
}
