import type { Engine } from '../../engine/engine.ts';
import { area, dots, guide, handle, line, numbered, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { PARAMETER_LABELS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count, significant } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';
import { CELLS, stepSizeSlider, WELL_TUNED } from './shared.ts';

export const CHAIN_LENGTH = 10_000;
const STEPS_SHOWN = 400;
const LAGS = 100;

export const runChain = (engine: Engine, settings: { stepSize: number; thin: number; seed: number }) =>
  engine.thinChain({ cells: CELLS, steps: CHAIN_LENGTH, lags: LAGS, start: WELL_TUNED.start, ...settings });

export const autocorrelation = figure({
  id: 'autocorrelation',
  title: t`What is a chain worth?`,
  parameters: {
    stepSize: stepSizeSlider(0.1),
    thin: slider(t`Keep one draw in`, { min: 1, max: 50, value: 1, step: 1, log: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['trace lags'], heights: [270] }, stacked: [200, 220] },

  async compute(engine, settings) {
    const { draws, whole, thinned } = await runChain(engine, settings);
    return { opening: draws.slice(0, STEPS_SHOWN), whole, thinned };
  },

  draw({ opening, whole, thinned }, { thin }) {
    const trace = numbered(opening);
    const isKept = (_: number, step: number) => step % thin === 0;
    return {
      trace: panel({
        title: t`The first ${STEPS_SHOWN} steps`,
        x: { label: t`Step`, domain: [0, STEPS_SHOWN] },
        y: { label: PARAMETER_LABELS.variance, domain: [0.4, 2.2] },
        marks: [
          line(trace, { role: 'posterior', width: 1, name: t`Chain` }),
          thin > 1 && dots({ x: trace.x.filter(isKept), y: opening.filter(isKept) }, { radius: 2.5, name: t`Kept` }),
        ],
      }),
      lags: panel({
        title: t`How long it remembers`,
        x: { label: t`Lag (steps apart)`, domain: [0, LAGS] },
        y: { label: t`Autocorrelation`, domain: [-0.25, 1.05] },
        marks: [
          guide(rule({ y: 0 }, { role: 'muted' })),
          area(whole.autocorrelation, { role: 'posterior', outline: true, label: t`All draws` }),
          thin > 1 && dots(thinned.autocorrelation, { radius: 2.5, label: t`Kept draws` }),
          handle({ x: thin, y: thinned.autocorrelation.y[1] }, { dragX: 'thin' }),
        ],
      }),
    };
  },

  describe({ whole, thinned }, { thin }) {
    const all = t`All ${count(whole.draws)} draws are worth about ${count(whole.ess)} independent ones, and give the
      mean with a Monte Carlo error of ${significant(whole.mcse, 2)}.`;
    return thin === 1 ? all : t`${all} The ${count(thinned.draws)} kept are worth about ${count(thinned.ess)}.`;
  },
});
