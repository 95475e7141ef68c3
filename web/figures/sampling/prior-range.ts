import type { ResultOf } from '../../engine/engine.ts';
import { area, handle, line, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { cellsOf, PARAMETER_LABELS } from '../common/vincent.ts';
import { figure } from '../figure.ts';
import { estimateDigits } from '../../analysis/reporting/estimates.ts';
import { count, span } from '../../words/format.ts';
import { slider } from '../parameters.ts';
import { whiskerAt } from '../common/whiskers.ts';
import { CELLS } from './shared.ts';

type Found = ResultOf<'priorRange'>;

/** Ten trials at each of the seven faintest intensities. */
export const WEAK_CELLS = cellsOf([5, 5, 6, 5, 6, 6, 8], 10);
export const LOWEST_VARIANCE = 0.01;
const RANGE: [number, number] = [LOWEST_VARIANCE, 1e6];

const posteriorPanel = (title: string, { likelihood, posterior, median, eti }: Found, end: number) =>
  panel({
    title,
    key: true,
    x: { label: PARAMETER_LABELS.variance, log: true, domain: RANGE, ticks: [0.01, 1, 1e2, 1e4, 1e6] },
    y: { label: t`Relative height`, domain: [0, 1.4], ticks: [0, 0.5, 1] },
    marks: [
      area(posterior, { role: 'posterior', outline: true, label: t`Posterior` }),
      line(likelihood, { role: 'likelihood', dash: 'dashed', label: t`Likelihood` }),
      rule({ x: end }, { role: 'prior', width: 2, label: t`Prior’s end`, states: 'end' }),
      whiskerAt(1.1, { median, eti }, { name: t`95% interval` }),
      handle({ x: end }, { role: 'prior', dragX: 'end' }),
    ],
  });

function inWords(found: Found) {
  const write = estimateDigits(found);
  return t`${write(found.median)} (95% interval ${span(found.eti, write)})`;
}

/** The check of Vincent (2015, Section 3.4), and data that fail it. */
export const priorRange = figure({
  id: 'prior-range',
  title: t`Does it matter where the prior ends?`,
  parameters: {
    end: slider(t`Prior runs from 0 to`, { min: 100, max: 100_000, value: 1000, log: true, role: 'prior' }),
  },
  layout: { wide: { areas: ['strong weak'], heights: [310] } },

  async compute(engine, { end }) {
    const given = (cells: typeof CELLS) => engine.priorRange({ cells, range: RANGE, end });
    const [strong, weak] = await Promise.all([given(CELLS), given(WEAK_CELLS)]);
    return { strong, weak };
  },

  draw: ({ strong, weak }, { end }) => ({
    strong: posteriorPanel(t`The published data`, strong, end),
    weak: posteriorPanel(t`Weak data`, weak, end),
  }),

  describe: ({ strong, weak }, { end }, ifShown) =>
    t`With the prior ending at ${ifShown('end', count(end))}, the median variance is ${inWords(strong)} for the
      published data, and ${inWords(weak)} for the weak data.`,
});
