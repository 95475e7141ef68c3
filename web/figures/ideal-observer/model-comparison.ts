import type { Engine, ResultOf } from '../../engine/engine.ts';
import { bars, cutAt, dots, guide, interval, line, panel, text, toSeries } from '../../plot/index.ts';
import type { Mark } from '../../plot/index.ts';
import { either, plural, sentences, t } from '../../words/index.ts';
import { INTENSITY_AXIS, PARAMETER_LABELS, SIGNAL_AT, VINCENT_LEVELS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count, fixed } from '../../words/format.ts';
import { choice, defaultsOf, seed, type Settings, slider } from '../parameters.ts';
import { beliefSlider } from './odds.ts';

type Standing = ResultOf<'compareModels'>['standings'][number];

const NAMES = [t`Model 1`, t`Model 2`, t`Model 3`];
/** The longest bar, in log units. A model further behind is out of the running, and only its number grows. */
const FARTHEST = 20;

const PARAMETERS = {
  truth: choice(t`Simulate from`, { sdt: t`Model 1`, trial: t`Model 2`, ideal: t`Model 3` }, { value: 'trial' }),
  priorSd: slider(t`Prior SD of the bias`, { min: 0.1, max: 1e4, value: 0.5, log: true, role: 'prior' }),
  bias: slider(t`${PARAMETER_LABELS.bias} (Model 2)`, { min: -1, max: 1, value: 0.4, step: 0.05, folded: true }),
  belief: beliefSlider(0.75, { folded: true }),
  lapse: slider(t`${PARAMETER_LABELS.lapse} (Models 2, 3)`, { min: 0, max: 0.2, value: 0, step: 0.005, folded: true }),
  trials: slider(t`Trials at each level`, { min: 20, max: 1000, value: 100, step: 1, log: true, folded: true }),
  seed: seed(),
};

type Experiment = Settings<typeof PARAMETERS>;

/** Simulates an experiment, and names the models to fit to it. Whatever isn't given is as the figure starts. */
export async function comparisonRequest(engine: Engine, changes: Partial<Experiment>) {
  const defaults = defaultsOf(PARAMETERS) as Experiment;
  const { truth, priorSd, bias, belief, lapse, trials, seed } = { ...defaults, ...changes };
  const observers: Record<string, Record<string, number>> = { trial: { bias, lapse }, ideal: { belief, lapse } };
  const parameters = observers[truth];
  const { cells } = await engine.simulate({ model: truth, parameters, levels: VINCENT_LEVELS, trials, seed });
  const candidates = [
    { model: 'sdt' },
    { model: 'trial', priors: { bias: `normal(0, ${priorSd})` } },
    { model: 'ideal' },
  ];
  return { candidates, cells };
}

function rankingPanel(title: string, gaps: (number | undefined)[], best: number | undefined, whiskers: Mark[] = []) {
  const written = (gap: number | undefined) => (gap === undefined ? t`unknown` : fixed(gap, gap < 100 ? 1 : 0));
  const behind = toSeries(gaps.map((x = NaN, y) => ({ x, y })));
  return panel({
    title,
    x: { label: t`Log units behind the best`, domain: [0, 1.3 * FARTHEST], ticks: [0, 5, 10, 15, FARTHEST] },
    y: { categories: NAMES },
    marks: [
      cutAt(
        FARTHEST,
        bars(behind, { horizontal: true, width: 0.6, role: 'muted', opacity: 0.5, name: t`Behind the best` }),
      ),
      ...whiskers,
      ...gaps.map((gap, y) =>
        y === best
          ? text({ x: 0, y }, t`Best`, { role: 'posterior', align: 'start', dx: 6, bold: true })
          : text({ x: 1.3 * FARTHEST, y }, written(gap), { align: 'end' }),
      ),
    ],
  });
}

function whiskerOf({ scoreBehind: x, scoreBehindRange: [low, high] }: Standing, y: number): Mark[] {
  const name = t`${NAMES[y] ?? ''}, two standard errors`;
  const whisker = interval({ x: [x], y: [y], low: [low], high: [high] }, { horizontal: true, radius: 0, name });
  return x === 0 ? [] : [cutAt(FARTHEST, whisker)];
}

function cautionsOn(standings: Standing[]): string {
  const total = (field: 'refitted' | 'doubtful') => standings.reduce((sum, one) => sum + one[field], 0);
  const [doubtful, refitted] = [total('doubtful'), total('refitted')];
  if (standings.some(({ converged }) => !converged)) return t`A fit did not converge, so trust neither ranking.`;
  if (doubtful > 0) return plural(doubtful)`${count(doubtful)} [prediction|predictions] may be too generous.`;
  return refitted > 0 ? plural(refitted)`${count(refitted)} [prediction|predictions] needed a fresh fit.` : '';
}

export const modelComparison = figure({
  id: 'model-comparison',
  title: t`Which model made these data?`,
  parameters: PARAMETERS,
  layout: { wide: { areas: ['data evidence', 'data prediction'], heights: [165, 165] }, stacked: [250, 160, 160] },

  async *compute(engine, experiment) {
    const request = await comparisonRequest(engine, experiment);
    const observed = await engine.observedByLocation({ cells: request.cells });
    for await (const comparison of engine.stream.compareModels(request)) yield { ...comparison, observed };
  },

  draw: ({ standings, bestByEvidence, bestByPrediction, observed }) => ({
    data: panel({
      title: t`The simulated experiment`,
      x: INTENSITY_AXIS,
      y: { label: t`Proportion correct`, domain: [-0.03, 1.03] },
      key: true,
      marks: (['first', 'second'] as const).flatMap((place) => {
        const { name, role, shape } = SIGNAL_AT[place];
        return [guide(line(observed[place], { role, width: 1 })), dots(observed[place], { role, shape, label: name })];
      }),
    }),
    evidence: rankingPanel(
      t`Evidence`,
      standings.map(({ evidenceBehind }) => evidenceBehind),
      bestByEvidence,
    ),
    prediction: rankingPanel(
      t`Leave-one-out prediction`,
      bestByPrediction === undefined ? [] : standings.map(({ scoreBehind }) => scoreBehind),
      bestByPrediction,
      standings.flatMap(whiskerOf),
    ),
  }),

  describe({ standings, bestByEvidence, bestByPrediction }) {
    const evidence =
      bestByEvidence === undefined
        ? t`Evidence could not be measured.`
        : t`Evidence picks ${NAMES[bestByEvidence] ?? ''}.`;
    if (bestByPrediction === undefined) return sentences(evidence, t`The predictions are still to come.`);
    const close = NAMES.filter((_, i) => i !== bestByPrediction && !standings[i]?.clearlyBehind);
    const best = NAMES[bestByPrediction] ?? '';
    const prediction =
      close.length > 0
        ? t`Prediction picks ${best}, but can’t rule out ${either(close)}.`
        : t`Prediction picks ${best} by a clear margin.`;
    return sentences(evidence, prediction, cautionsOn(standings));
  },

  idle: [
    { controls: ['bias'], when: ({ truth }) => truth !== 'trial', why: t`Needs data from Model 2.` },
    { controls: ['belief'], when: ({ truth }) => truth !== 'ideal', why: t`Needs data from Model 3.` },
    { controls: ['lapse'], when: ({ truth }) => truth === 'sdt', why: t`Needs data from Model 2 or 3.` },
  ],
});
