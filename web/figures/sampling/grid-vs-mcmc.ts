import type { ResultOf } from '../../engine/engine.ts';
import { bars, dots, guide, line, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, fixed } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';
import { CELLS, posteriorAxis, REACH, VARIANCE_AXIS, WELL_TUNED } from './shared.ts';

type Density = ResultOf<'gridVersusChain'>['exact'];

const EVALUATIONS_A_SECOND = 1e6;
const SECONDS_A_YEAR = 365 * 24 * 3600;
const PARAMETER_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];

const approximationPanel = (title: string, found: Density, exact: Density) =>
  panel({
    title,
    x: VARIANCE_AXIS,
    y: posteriorAxis(4),
    marks: [
      bars(found.curve, { role: 'posterior', name: title }),
      line(exact.curve, { role: 'truth', label: t`Exact\nposterior` }),
    ],
  });

function costPanel(pointsPerAxis: number, counts: number[]) {
  const cost = { x: counts, y: counts.map((parameters) => pointsPerAxis ** parameters) };
  const lasting = (seconds: number, label: string) =>
    rule({ y: seconds * EVALUATIONS_A_SECOND }, { role: 'muted', dash: 'dashed', label });
  return panel({
    title: t`Cost of so fine a grid`,
    x: { label: t`Number of parameters`, domain: [0.5, 8.5], ticks: PARAMETER_COUNTS },
    y: { label: t`Evaluations`, log: true, domain: [1, 1e18], ticks: [1, 1e6, 1e12, 1e18] },
    marks: [
      lasting(1, t`A second`),
      lasting(SECONDS_A_YEAR, t`A year`),
      guide(line(cost, { width: 1 })),
      dots(cost, { name: t`Evaluations` }),
    ],
  });
}

/** Vincent (2015), Figure 3. */
export const gridVsMcmc = figure({
  id: 'grid-vs-mcmc',
  title: t`One budget, spent two ways`,
  parameters: {
    budget: slider(t`Evaluations of the posterior`, { min: 5, max: 5000, value: 50, step: 1, log: true }),
    gridEnd: slider(t`Grid runs from 0 to`, { min: 3, max: 1000, value: 4, log: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['grid chain cost'], heights: [270] }, stacked: [190, 190, 200] },

  compute: (engine, settings) => engine.gridVersusChain({ cells: CELLS, reach: REACH, ...WELL_TUNED, ...settings }),

  draw: ({ exact, grid, chain }, { budget }, ifShown) => ({
    grid: approximationPanel(t`Grid`, grid, exact),
    chain: approximationPanel(t`Sampling`, chain, exact),
    // The cost for one parameter is the budget itself.
    cost: costPanel(budget, PARAMETER_COUNTS.slice(ifShown('budget', 0, 1))),
  }),

  describe: ({ exact, grid, chain }, { budget }, ifShown) =>
    t`The exact posterior’s mean is ${fixed(exact.mean, 3)}. With ${ifShown('budget', count(budget))} evaluations
      each, the grid makes it ${fixed(grid.mean, 3)} and sampling makes it ${fixed(chain.mean, 3)}.`,
});
