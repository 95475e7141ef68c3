import { interval, line, panel } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import {
  fitLayout,
  isRunning,
  marginalPanel,
  posteriorPanels,
  predictionMarks,
  type ShownFit,
} from '../common/fit-panels.ts';
import {
  biasSlider,
  correctAxis,
  CURVE_LEVELS,
  INTENSITY_AXIS,
  lapseSlider,
  METHODS,
  PARAMETER_LABELS,
  trialsSlider,
  varianceSlider,
  VINCENT_LEVELS,
} from '../common/vincent.ts';
import { estimateInWords } from '../../analysis/reporting/estimates.ts';
import { figure } from '../figure.ts';
import { count } from '../../words/format.ts';
import { choice, seed, slider } from '../parameters.ts';
import { heldAtZero, ignoreChoice } from './ignoring.ts';

const SAMPLERS = { auto: METHODS.auto, metropolis: METHODS.metropolis, nuts: METHODS.nuts };

/** The second predictive, set a little to the right of each point so that neither hides the other. */
function rerunBars({ reruns = [] }: ShownFit) {
  const end = (which: 0 | 1) => reruns.map(({ givenResponses, trials }) => givenResponses.interval[which] / trials);
  return interval(
    {
      x: reruns.map(({ level }) => level),
      y: reruns.map(({ givenResponses, trials }) => givenResponses.mean / trials),
      low: end(0),
      high: end(1),
    },
    { role: 'likelihood', radius: 0, nudge: (level) => 1.09 * level, label: t`95%, having seen each answer` },
  );
}

/** The variance as a reduced model finds it, with the full model's answer beside it. */
function comparedVariance(fit: ShownFit, full: ShownFit, variance: number | undefined) {
  const [own, other] = [fit.densities?.variance, full.densities?.variance];
  if (!own || !other) return undefined;
  const reach = Math.max(own.extent[1], other.extent[1], 1.1 * (variance ?? 0));
  const axis = { label: PARAMETER_LABELS.variance, domain: [0, reach] as const };
  const reduced = marginalPanel(fit, 'variance', { truth: { variance }, axis });
  if (!reduced) return undefined;
  return panel({
    ...reduced,
    y: { ...reduced.y, domain: [0, 'auto'] },
    marks: [line(other.curve, { role: 'muted', dash: 'dotted', label: t`Full model` }), ...reduced.marks],
  });
}

/** Vincent (2015), Figure 11. */
export const jointPosterior = figure({
  id: 'joint-posterior',
  title: t`Noise, bias and lapses, estimated together`,
  parameters: {
    variance: varianceSlider({ label: t`True noise variance σ²`, role: 'truth' }),
    bias: { ...biasSlider(), label: t`True bias b`, role: 'truth' },
    lapse: { ...lapseSlider(), label: t`True lapse rate λ`, role: 'truth' },
    ignore: ignoreChoice(),
    trials: trialsSlider({ folded: true }),
    seed: seed(),
    method: choice(t`Sampler`, SAMPLERS, { folded: true }),
    draws: slider(t`Draws in each of 4 chains`, {
      min: 100,
      max: 100_000,
      value: 25_000,
      step: 1,
      log: true,
      folded: true,
    }),
  },
  layout: ({ ignore }) => fitLayout(ignore === 'nothing' ? 3 : 2),

  async *compute(engine, { variance, bias, lapse, ignore, trials, seed, method, draws }) {
    const parameters = { variance, bias, lapse };
    const { cells } = await engine.simulate({ model: 'trial', parameters, levels: VINCENT_LEVELS, trials, seed });
    const full = ignore === 'nothing' ? undefined : engine.fit({ model: 'trial', cells, seed, include: ['densities'] });
    // It runs beside the stream, which may be cancelled before this is awaited.
    full?.catch(() => undefined);
    const fits = engine.stream.fit({
      model: 'trial',
      cells,
      fix: heldAtZero(ignore),
      method,
      draws,
      seed,
      predict: { levels: CURVE_LEVELS },
      include: ['densities', 'pairs', 'reruns'],
    });
    for await (const fit of fits) yield { cells, fit, full: await full, progress: fit.progress };
  },

  draw: ({ fit, full }, { variance, bias, lapse }, ifShown) => ({
    curve: panel({
      x: INTENSITY_AXIS,
      y: correctAxis(fit.observed?.y ?? []),
      key: true,
      marks: [...predictionMarks(fit), (fit.converged || isRunning(fit)) && rerunBars(fit)],
    }),
    ...posteriorPanels(fit, {
      variance: ifShown('variance', variance, undefined),
      bias: ifShown('bias', bias, undefined),
      lapse: ifShown('lapse', lapse, undefined),
    }),
    ...(full && { marginal0: comparedVariance(fit, full, ifShown('variance', variance, undefined)) }),
  }),

  describe({ fit, full }, { ignore }, ifShown) {
    const draws = ifShown('draws', count(fit.chains * fit.drawsPerChain));
    const truths = ['variance', 'bias', 'lapse'] as const;
    if (isRunning(fit)) return t`The chains are running: ${draws} draws so far.`;
    if (!fit.converged)
      return t`After ${draws} draws the chains have not converged, so these are not estimates. Take more draws.`;
    if (full) {
      return sentences(
        t`Ignoring ${ifShown('ignore', ignore === 'bias' ? t`bias` : t`lapses`)}, the variance is
          ${estimateInWords(fit, 'variance')}. With the full model it is ${estimateInWords(full, 'variance')}.`,
        ifShown.all(...truths) && t`Dashed lines mark the truth.`,
      );
    }
    return sentences(
      t`The variance is ${estimateInWords(fit, 'variance')}, the bias ${estimateInWords(fit, 'bias')} and the lapse
        rate ${estimateInWords(fit, 'lapse')}.`,
      ifShown(
        truths,
        t`Dashed lines and triangles mark the truth; contours hold 50% and 95%.`,
        t`Contours hold 50% and 95%.`,
      ),
    );
  },
});
