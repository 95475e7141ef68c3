// The experiment of Vincent (2015), as the figures share it.
import { logSpaced, VINCENT_LEVELS } from '../../analysis/design.ts';
import type { Axis, Role } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { slider } from '../parameters.ts';

export { VINCENT_LEVELS };

/** Published: correct answers of 100 at each level (Vincent 2015, Figure 8). */
export const VINCENT_COUNTS = [50, 51, 57, 55, 63, 62, 82, 94, 99, 100];
export const VINCENT_TRIALS = 100;
export const VINCENT_DESIGN = { levels: VINCENT_LEVELS, trials: VINCENT_TRIALS };

/** Enough levels for a smooth curve, reaching a little past those tested. */
export const CURVE_LEVELS = logSpaced(0.008, 12.5, 49);

export const cellsOf = (correct: readonly number[], trials = VINCENT_TRIALS) =>
  correct.map((count, i) => ({ level: VINCENT_LEVELS[i] ?? NaN, correct: count, trials }));

export const INTENSITY_LABEL = t`Signal intensity Δμ`;
export const INTENSITY_AXIS: Axis = { label: INTENSITY_LABEL, log: true, domain: [0.008, 12.5] };

export const OBSERVATION_LABELS = { first: t`Observation x₁`, second: t`Observation x₂` };
export const DIFFERENCE_LABEL = t`Difference d = x₁ − x₂`;

/** Trials by where the signal was. */
export const SIGNAL_AT = {
  first: { name: t`Signal at 1`, role: 'series3', shape: 'circle' },
  second: { name: t`Signal at 2`, role: 'series4', shape: 'triangle' },
} as const;

/** From a little under chance, or lower where points are. */
export function correctAxis(...points: ArrayLike<number>[]): Axis {
  const lowest = Math.min(...points.flatMap((proportions) => Array.from(proportions)));
  return { label: t`Proportion correct`, domain: [lowest < 0.32 ? -0.02 : 0.3, 1.02] };
}

/** What the figures call each of the models' parameters. */
export const PARAMETER_LABELS = {
  variance: t`Noise variance σ²`,
  bias: t`Bias b`,
  lapse: t`Lapse rate λ`,
  belief: t`Belief in location 1`,
} as const;

export const METHODS = { auto: t`Auto`, grid: t`Grid`, metropolis: t`Metropolis`, nuts: t`NUTS` };

export const varianceSlider = ({ label, ...options }: { label?: string; role?: Role; folded?: boolean } = {}) =>
  slider(label ?? PARAMETER_LABELS.variance, { min: 0.05, max: 20, value: 1, log: true, role: 'noise', ...options });

export const biasSlider = () => slider(PARAMETER_LABELS.bias, { min: -2, max: 2, value: 0, step: 0.05 });

export const lapseSlider = (value = 0.01) => slider(PARAMETER_LABELS.lapse, { min: 0, max: 0.3, value, step: 0.005 });

export const trialsSlider = ({ value = VINCENT_TRIALS, folded = false } = {}) =>
  slider(t`Trials at each level`, { min: 10, max: 10_000, value, step: 1, log: true, folded });
