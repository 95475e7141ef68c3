import type { ResultOf } from '../../engine/engine.ts';
import { dots, line, panel } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { PARAMETER_LABELS, VINCENT_DESIGN } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { count } from '../../words/format.ts';
import { playhead, seed } from '../parameters.ts';
import { VARIANCE_AXIS } from './shared.ts';

const EXPERIMENT = { model: 'trial', parameters: { variance: 1, bias: 0, lapse: 0.01 }, ...VINCENT_DESIGN, seed: 1 };

const STEPS_JOINED = 25;

function entryPanel(name: string, { parameters }: ResultOf<'samplerRace'>['nuts'], steps: string) {
  const [x = new Float64Array(), , y = new Float64Array()] = parameters;
  const latest = { x: x.subarray(-STEPS_JOINED - 1), y: y.subarray(-STEPS_JOINED - 1) };
  return panel({
    title: t`${name}: ${steps} steps`,
    x: { ...VARIANCE_AXIS, domain: [0, 2.5] },
    y: { label: PARAMETER_LABELS.lapse, domain: [0, 0.1] },
    marks: [
      dots({ x, y }, { role: 'posterior', radius: 2, opacity: 0.4, name: t`Draws` }),
      line(latest, { width: 1.25, name: t`Latest steps` }),
    ],
  });
}

export const samplerRace = figure({
  id: 'sampler-race',
  title: t`Metropolis against NUTS`,
  parameters: {
    budget: playhead(t`Evaluations of the posterior`, { min: 100, max: 4000, value: 2000, perSecond: 200 }),
    seed: seed(),
  },
  layout: { wide: { areas: ['metropolis nuts'], heights: [280] }, stacked: [220, 220] },

  async compute(engine, settings) {
    const { cells } = await engine.simulate(EXPERIMENT);
    return engine.samplerRace({ model: EXPERIMENT.model, cells, ...settings });
  },

  // A step of Metropolis is one evaluation, so its steps are the budget.
  draw: ({ metropolis, nuts }, _, ifShown) => ({
    metropolis: entryPanel(t`Metropolis`, metropolis, ifShown('budget', count(metropolis.steps))),
    nuts: entryPanel(t`NUTS`, nuts, count(nuts.steps)),
  }),

  describe: ({ metropolis, nuts }, _, ifShown) =>
    t`Metropolis has taken ${ifShown('budget', count(metropolis.steps))} steps, worth about
      ${count(metropolis.ess)} independent draws. On the same budget NUTS has taken ${count(nuts.steps)},
      worth about ${count(nuts.ess)}.`,
});
