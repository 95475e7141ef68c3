// A run's results as panels, for the experiment and for the fitting tool.
import { PAYOFFS, type Trial } from '../../data/index.ts';
import type { ExperimentFit } from '../../analysis/experiment-runs.ts';
import type { ExperimentDetails } from '../../analysis/report.ts';
import {
  area,
  type Axis,
  band,
  dot,
  type DotOptions,
  dots,
  guide,
  interval,
  line,
  type Mark,
  panel,
  rule,
  toSeries,
} from '../../plot/index.ts';
import { compact } from '../../words/notation.ts';
import { t } from '../../words/index.ts';
import { rocPanel } from '../common/detection.ts';
import { correctAxis } from '../common/vincent.ts';
import { isCorrect } from './plan.ts';

const IDEAL = { role: 'posterior', label: t`Ideal` } as const;
const ROLES = ['series3', 'series2'] as const;
const PAYOFF_LOOKS = {
  even: { label: t`Even stakes`, shape: 'circle', role: 'data' },
  'favour-yes': { label: t`Yes pays`, shape: 'triangle', role: 'signal' },
  'favour-no': { label: t`No pays`, shape: 'square', role: 'noise' },
} as const;

const asPercent = (share: number) => `${compact(Number((100 * share).toPrecision(3)))}%`;

export const efficiencyAxis = (lowest: number): Axis => ({
  label: t`Efficiency at d′ = 1`,
  log: true,
  domain: [Math.min(0.008, lowest), 2.5],
  ticks: [0.001, 0.01, 0.1, 1],
  format: asPercent,
});

export const idealRule = () => rule({ x: 1 }, { ...IDEAL, width: 2 });

const levelLabel = ({ task }: ExperimentDetails) => (task === 'tone' ? t`Tone’s amplitude` : t`Stripes’ contrast`);
const noiseName = (i: number) => (i === 0 ? t`Strong noise` : t`Weak noise`);

export const sizedBy = (trials: Float64Array) => ({
  sizes: trials,
  radius: trials.map((count) => Math.max(1.5, 6 * Math.sqrt(count / Math.max(...trials)))),
});

export function curvePanel({ run, observed }: ExperimentFit, who: string, index = 0, title?: string) {
  const { curve, idealCurve } = run;
  const [role, isFitted] = [ROLES[index], run.finding !== 'tooRandom'];
  return panel({
    title: title ?? t`How much signal it takes`,
    x: { label: levelLabel(run), log: true, domain: [curve.x[0] ?? 0, curve.x.at(-1) ?? 1], format: asPercent },
    y: correctAxis(observed?.y ?? []),
    marks: [
      guide(rule({ y: 0.5 }, { role: 'muted', dash: 'dotted' })),
      isFitted && band(curve, { role, name: t`95% interval` }),
      line(idealCurve, { ...IDEAL, dash: 'dashed' }),
      isFitted && line({ x: curve.x, y: curve.median }, { role, width: 2.5, label: who }),
      observed && dots(observed, { ...sizedBy(observed.trials), opacity: 0.85, name: t`Answers, sized by trials` }),
    ],
  });
}

export function curvePanels(fits: ExperimentFit[], who: string) {
  return fits.map((fit, i) => curvePanel(fit, who, i, fits.length > 1 ? noiseName(i) : undefined));
}

/** Runs that don't determine the efficiency are left out, because their posterior mostly shows the prior. */
export function efficiencyPanel(fits: ExperimentFit[], who: string) {
  const known = fits.filter(({ run }) => run.finding === 'measured');
  if (known.length === 0) return undefined;
  return panel({
    title: t`Efficiency`,
    x: efficiencyAxis(Math.min(...known.map(({ parameters }) => 0.7 * (parameters.efficiency?.eti[0] ?? 1)))),
    y: {
      label: t`Posterior density`,
      ticks: [],
      domain: [0, 1.25 * Math.max(...known.flatMap(({ run }) => [...run.efficiencyDensity.y]))],
    },
    marks: [
      ...fits.flatMap(({ run, parameters }, i) => {
        if (run.finding !== 'measured') return [];
        const [[from, to] = [], role] = [parameters.efficiency?.eti, ROLES[i]];
        return [
          area(run.efficiencyDensity, { role, from, to, name: t`95% interval` }),
          line(run.efficiencyDensity, { role, label: fits.length > 1 ? noiseName(i) : who }),
        ];
      }),
      idealRule(),
    ],
  });
}

export function trackPanel(trials: Trial[], replayed: number, run: ExperimentDetails) {
  const points = trials.map((trial, i) => ({ x: i + 1, y: trial.level, isRight: isCorrect(trial) }));
  const answered = (isRight: boolean) => toSeries(points.filter((point) => point.isRight === isRight));
  return panel({
    title: t`Your trials`,
    key: true,
    x: { label: t`Trial`, whole: true, domain: [0, trials.length + 1] },
    y: { label: levelLabel(run), log: true, format: asPercent },
    marks: [
      dots(answered(true), { role: 'muted', radius: 2, label: t`Correct` }),
      dots(answered(false), { shape: 'square', hollow: true, radius: 3, label: t`Wrong` }),
      dots(toSeries(points.slice(replayed, replayed + 1)), { hollow: true, radius: 6, label: t`Replayed` }),
    ],
  });
}

/** The participant's hit and false-alarm rates under each payoff, and the ideal observer's on the same stimuli. */
function payoffMarks(trials: Trial[]): Mark[] {
  const ratesOf = (some: Trial[], answer: 'response' | 'idealResponse', look: DotOptions) => {
    const yesRate = (location: number) => {
      const shown = some.filter((trial) => trial.location === location);
      return shown.filter((trial) => trial[answer] === 1).length / shown.length;
    };
    return some.length > 0 ? [dot({ x: yesRate(2), y: yesRate(1) }, { ...look, radius: 4.5 })] : [];
  };
  const held = trials.filter(({ method }) => method === 'held');
  const heldAt = (payoff: string) => held.filter((trial) => trial.payoff === payoff);
  const own = PAYOFFS.flatMap((payoff) => ratesOf(heldAt(payoff), 'response', PAYOFF_LOOKS[payoff]));
  return [...own, ...ratesOf(held, 'idealResponse', IDEAL)];
}

export function ratingsPanel({ roc }: ExperimentDetails, trials: Trial[] = []) {
  const [role] = ROLES;
  const fitted = roc && [
    band(roc.curve, { role, name: t`95% interval` }),
    line({ x: roc.curve.x, y: roc.curve.median }, { role, name: t`ROC` }),
    dots(roc.observed, { role, hollow: true, label: t`Ratings` }),
  ];
  const marks = [...(fitted ?? []), ...payoffMarks(trials)];
  return marks.length > 0 ? { ...rocPanel(marks), key: true } : undefined;
}

export function splitPanel({ split }: ExperimentDetails, who: string) {
  if (!split) return undefined;
  const { energies, line: fitted, noises } = split;
  const [variances, role] = [noises.map((sd) => sd ** 2), ROLES[0]];
  const reach = 1.1 * Math.max(...variances);
  return panel({
    title: t`Noisy, or wasteful?`,
    x: { label: t`Added noise variance σ²`, domain: ['auto', reach] },
    y: { label: t`Signal energy for d′ = 1`, domain: [0, 'auto'] },
    marks: [
      fitted && band(fitted, { role, name: t`95% interval` }),
      fitted && line({ x: fitted.x, y: fitted.median }, { role, label: who }),
      line({ x: [0, reach], y: [0, reach] }, { ...IDEAL, dash: 'dashed' }),
      interval(energyIntervals(variances, energies), { name: t`Thresholds` }),
    ],
  });
}

type Energies = NonNullable<ExperimentDetails['split']>['energies'];

export const energyIntervals = (x: number[], energies: Energies, scale = 1) => ({
  x: x.map((variance) => scale * variance),
  y: energies.map(({ median }) => scale * median),
  low: energies.map(({ eti }) => scale * eti[0]),
  high: energies.map(({ eti }) => scale * eti[1]),
});
