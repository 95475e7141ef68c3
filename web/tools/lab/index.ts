import { html, nothing } from 'lit';
import { t } from '../../words/index.ts';
import { tiled } from '../../figures/common/tiled.ts';
import { figure } from '../../figures/figure.ts';
import { rowsOf } from '../../analysis/reporting/quantities.ts';
import { table } from '../common/table.ts';
import { watchChoice } from '../../figures/experiment-runs/choice.ts';
import { note } from '../common/parts.ts';
import { compute } from './compute.ts';
import { overview } from './overview.ts';
import { runActions } from './records.ts';
import {
  curvePanels,
  efficiencyPanel,
  ratingsPanel,
  splitPanel,
  trackPanel,
} from '../../figures/experiment-runs/panels.ts';
import { replay } from './replay.ts';
import { sentenceOf, share } from '../../figures/experiment-runs/sentence.ts';
import { PARAMETERS, stateFor, type Context, type Values } from './state.ts';
import { STYLES } from './styles.ts';

const UNCALIBRATED = t`This device isn’t calibrated. Efficiency in strong noise is a ratio, and hardly depends on it, but
  thresholds and your own noise do.`;

function pictureOf(values?: Values) {
  const { fits = [], trials = [], replay } = values ?? {};
  const [first] = fits;
  const you = t`You`;
  const panels = first && [
    ...curvePanels(fits, you),
    efficiencyPanel(fits, you),
    ratingsPanel(first.run, trials),
    splitPanel(first.run, you),
    trackPanel(trials, replay?.index ?? 0, first.run),
  ];
  return tiled(panels ?? [], first?.run.task === 'yes-no' ? 330 : 280, [2, 1], { stretchesLast: true });
}

function below(context: Context) {
  const { fits = [], run } = context.values ?? {};
  const lost = run ? run.shown - run.trials.length : 0;
  const measured = fits.filter(({ run }) => run.finding === 'measured');
  return html`${replay(context)}
  ${measured.map((fit) => table(fits.length > 1 ? t`You, in noise of ${share(fit.run.noise)}` : t`You`, rowsOf(fit)))}
  ${lost > 0 ? note(t`Stimuli that were interrupted or lost frames, and were replaced: ${lost}.`) : nothing}
  ${measured.length > 0 ? note(UNCALIBRATED) : nothing} ${runActions(context)}`;
}

export const experiment = figure({
  id: 'experiment',
  title: t`You against the ideal observer`,
  parameters: PARAMETERS,
  state: stateFor,
  recordsSettings: true,
  layout: (_, values?: Values) => pictureOf(values).layout,
  compute,
  watch: watchChoice,
  draw: (values) => pictureOf(values).panels,
  describe: ({ fits }) =>
    sentenceOf(fits) || t`Your answers stay on this device, and you can stop and resume at any time.`,
  view: overview,
  below,
  viewHeight: { wide: 300, narrow: 335 },
  styles: STYLES,
});
