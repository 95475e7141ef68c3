import type { ResultOf } from '../../engine/engine.ts';
import { area, box, dot, handle, line, panel, rug, rule, text, withData } from '../../plot/index.ts';
import { compact } from '../../words/notation.ts';
import { t } from '../../words/index.ts';
import { CRITERION_STYLE } from '../common/detection.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent } from '../../words/format.ts';
import type { IfShown } from '../hiding.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';
import { graphPanel, lampPanel } from './switch-diagram.ts';

type Switch = ResultOf<'lightSwitch'>;

const [LEFT, RIGHT] = [-3.5, 6.5];
const TOP = 0.56;
const OBSERVATION_AXIS = { label: t`Observation x`, domain: [LEFT, RIGHT] } as const;

/** In the order of the core's counts. */
const OUTCOMES = [
  { name: t`Hits`, loss: 'hit', role: 'signal', x: 1, y: 0 },
  { name: t`Misses`, loss: 'miss', role: 'signal', x: 0, y: 0 },
  { name: t`False alarms`, loss: 'falseAlarm', role: 'noise', x: 1, y: 1 },
  { name: t`Correct\nrejections`, loss: 'correctRejection', role: 'noise', x: 0, y: 1 },
] as const;

const idealRule = ({ idealCriterion }: Switch) =>
  rule({ x: idealCriterion }, { role: 'posterior', dash: 'dotted', width: 2, label: t`Ideal` });

const likelihoodPanel = (values: Switch, criterion: number) =>
  panel({
    title: t`Likelihoods`,
    x: OBSERVATION_AXIS,
    y: densityAxis(TOP),
    marks: [
      area(values.likelihoodOfLow, { role: 'noise', from: criterion, opacity: 0.35, name: t`False alarms` }),
      area(values.likelihoodOfHigh, { role: 'signal', to: criterion, opacity: 0.35, name: t`Misses` }),
      line(values.likelihoodOfLow, { role: 'noise', label: t`Low` }),
      line(values.likelihoodOfHigh, { role: 'signal', label: t`High` }),
      rule({ x: criterion }, CRITERION_STYLE),
      rug([values.latestObservation], { radius: 4.5, name: t`Latest trial` }),
      text({ x: LEFT, y: TOP }, t`Says “low”`, { align: 'start', dx: 8 }),
      text({ x: RIGHT, y: TOP }, t`Says “high”`, { align: 'end' }),
      handle({ x: criterion, y: 0.45 }, { dragX: 'criterion' }),
    ],
  });

const posteriorPanel = (values: Switch, criterion: number) =>
  panel({
    title: t`Posteriors`,
    x: OBSERVATION_AXIS,
    y: { label: t`Probability`, domain: [0, 1.04], ticks: [0, 0.5, 1] },
    marks: [
      line(values.posteriorOfLow, { role: 'noise', label: t`Low` }),
      line(values.posteriorOfHigh, { role: 'signal', label: t`High` }),
      rule({ x: criterion }, CRITERION_STYLE),
      idealRule(values),
    ],
  });

type Loss = (typeof OUTCOMES)[number]['loss'];

const outcomePanel = ({ outcomes, latestOutcome }: Switch, losses: Record<Loss, number>, ifShown: IfShown<Loss>) =>
  panel({
    title: t`Outcomes: count × loss`,
    x: { label: t`Answer`, categories: [t`“Low”`, t`“High”`] },
    y: { label: t`Switch`, categories: [t`High`, t`Low`] },
    marks: OUTCOMES.flatMap(({ name, loss, role, x, y }, i) => [
      box(
        { x: x - 0.47, y: y - 0.46 },
        { x: x + 0.47, y: y + 0.46 },
        { role, shaded: true, opacity: losses[loss] > 0 ? 0.22 : 0.05, width: i === latestOutcome ? 2 : 0 },
      ),
      withData(
        text({ x, y }, `${name}\n${count(outcomes[i] ?? NaN)} × ${ifShown(loss, compact(losses[loss]))}`),
        { x: [x], y: [y], value: [outcomes[i] ?? NaN] },
        name,
      ),
    ]),
  });

const riskPanel = (values: Switch, criterion: number) =>
  panel({
    title: t`Risk of each criterion`,
    x: { label: t`Criterion`, domain: [LEFT, RIGHT] },
    y: { label: t`Risk`, domain: [Math.min(0, 1.15 * values.idealRisk), 'auto'] },
    marks: [
      line(values.risks, { role: 'loss', name: t`Risk` }),
      idealRule(values),
      dot({ x: criterion, y: values.risk }, { role: 'loss', name: t`Your criterion`, states: 'criterion' }),
      handle({ x: criterion, y: values.risk }, { dragX: 'criterion', name: t`Criterion, on the curve of risk` }),
    ],
  });

const errorLoss = (label: string) => slider(label, { min: 0.5, max: 10, value: 1, step: 0.5, role: 'loss' });
const reward = (label: string) => slider(label, { min: -5, max: 0, value: 0, step: 0.5, role: 'loss', folded: true });

/** Kersten and Mamassian (2009), Figure 2. */
export const detection = figure({
  id: 'detection',
  title: t`Is the switch set high or low?`,
  parameters: {
    criterion: slider(t`Criterion`, { min: -3, max: 6, value: 2, step: 0.05 }),
    sensitivity: slider(t`Sensitivity d′`, { min: 0.5, max: 4, value: 2, step: 0.1, role: 'signal' }),
    prior: slider(t`Prior chance of high`, { min: 0.05, max: 0.95, value: 0.5, step: 0.05, role: 'prior' }),
    miss: errorLoss(t`Loss for a miss`),
    falseAlarm: errorLoss(t`Loss for a false alarm`),
    trials: playhead(t`Trials`, { min: 1, max: 200, value: 200, perSecond: 3 }),
    hit: reward(t`Loss for a hit`),
    correctRejection: reward(t`Loss for a correct rejection`),
    seed: { ...seed(), folded: true },
  },
  layout: {
    wide: { areas: ['lamp graph', 'likelihood outcomes', 'posterior risk'], heights: [118, 220, 200], widths: [5, 4] },
    narrow: {
      areas: ['lamp', 'graph', 'likelihood', 'posterior', 'outcomes', 'risk'],
      heights: [118, 118, 200, 160, 210, 180],
    },
  },

  compute: (engine, { sensitivity, criterion, trials, seed, ...stakes }) =>
    engine.lightSwitch({ sensitivity, criterion, stakes, trials, seed }),

  draw: (values, { criterion, ...losses }, ifShown) => ({
    lamp: lampPanel(OUTCOMES[values.latestOutcome]?.role === 'signal', values.latestObservation),
    graph: graphPanel(),
    likelihood: likelihoodPanel(values, criterion),
    outcomes: outcomePanel(values, losses, ifShown),
    posterior: posteriorPanel(values, criterion),
    risk: riskPanel(values, criterion),
  }),

  describe: ({ rates, risk, idealCriterion, idealRisk }) =>
    t`In the long run this criterion gives ${percent(rates.hits)} hits and ${percent(rates.falseAlarms)} false alarms,
      for a risk of ${fixed(risk, 3)}. The ideal criterion is ${fixed(idealCriterion)}, with a risk of
      ${fixed(idealRisk, 3)}.`,
});
