import { evenlySpaced } from '../../analysis/design.ts';
import type { Engine } from '../../engine/engine.ts';
import { warningsOf } from '../../analysis/verdicts.ts';
import { bars, guide, panel, rule } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { refined } from '../common/refined.ts';
import { figure } from '../figure.ts';
import { percent } from '../../words/format.ts';
import { choice, seed } from '../parameters.ts';
import {
  blockDots,
  blockSlider,
  type Cells,
  curvePanel,
  curveRequest,
  estimateInDecibels,
  fittedMarks,
  LEVEL_AXIS,
  OBSERVER,
  STEADY,
  WITH_CURVE,
} from './study.ts';

const FAULTS = { none: t`Nothing`, easy: t`Too easy`, swapped: t`Keys swapped`, asleep: t`Dozed off` };
const LEVELS = evenlySpaced(2, 18, 9);
const EASY_LEVELS = evenlySpaced(15, 19, 9);
const SLEEPY_LEVEL = 16;
const GUESSER = { ...OBSERVER, threshold: 1000 };

async function blocksWith(engine: Engine, fault: keyof typeof FAULTS, trials: number, seed: number): Promise<Cells> {
  const levels = fault === 'easy' ? EASY_LEVELS : LEVELS;
  const { cells } = await engine.runBlocks({ observer: OBSERVER, levels, trials, seed });
  if (fault === 'swapped') return cells.map((cell) => ({ ...cell, correct: cell.trials - cell.correct }));
  if (fault !== 'asleep') return cells;
  const guessed = await engine.runBlocks({ observer: GUESSER, levels: [SLEEPY_LEVEL], trials, seed, person: 1 });
  return cells.flatMap((cell) => (cell.level === SLEEPY_LEVEL ? guessed.cells : cell));
}

export const failedFit = figure({
  id: 'failed-fit',
  title: t`Would you notice?`,
  parameters: { fault: choice(t`What went wrong`, FAULTS), trials: { ...blockSlider(60), folded: true }, seed: seed() },
  layout: { wide: { areas: ['curve residuals'], heights: [290] }, stacked: [250, 200] },

  async *compute(engine, { fault, trials, seed }) {
    const cells = await blocksWith(engine, fault, trials, seed);
    // Overdispersion would absorb part of each fault, and these are to be seen.
    const request = curveRequest(cells, { ...STEADY, include: ['check'], ...WITH_CURVE });
    for await (const [fit] of refined(engine, [request])) yield { cells, fit };
  },

  draw: ({ cells, fit }) => ({
    curve: curvePanel(t`Data and fit`, [...fittedMarks(fit), blockDots(cells)]),
    residuals: panel({
      title: t`Residuals`,
      x: LEVEL_AXIS,
      y: { label: t`Residual (SDs)`, domain: [-9, 5] },
      marks: [
        ...[-2, 2].map((y) => guide(rule({ y }, { role: 'muted', dash: 'dotted' }))),
        guide(rule({ y: 0 }, { role: 'muted' })),
        fit.check && bars(fit.check.residuals, { width: 0.4, name: t`Residual` }),
      ],
    }),
  }),

  describe: ({ fit }) =>
    sentences(
      t`The threshold is ${estimateInDecibels(fit, 'threshold')}.`,
      t`Of experiments simulated from the fit, ${percent(fit.check?.pValue ?? NaN)} stray as far from the curve as this
        one.`,
      warningsOf(fit)[0],
    ),
});
