// What the figures of this lesson have in common: Model 1's posterior for the published counts.
import type { Axis } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { cellsOf, PARAMETER_LABELS, VINCENT_COUNTS } from '../common/vincent.ts';
import { slider } from '../parameters.ts';

export const CELLS = cellsOf(VINCENT_COUNTS);

/** All but a negligible part of the posterior lies below this variance. */
export const REACH = 4;

/** A start within the posterior, and a step size that suits its width. */
export const WELL_TUNED = { start: 1.2, stepSize: 0.5 };

export const VARIANCE_AXIS: Axis = { label: PARAMETER_LABELS.variance, domain: [0, 3] };
export const posteriorAxis = (top: number): Axis => ({ label: t`Posterior density`, domain: [0, top], whole: true });

export const stepSizeSlider = (value: number) => slider(t`Step size`, { min: 0.01, max: 20, value, log: true });
