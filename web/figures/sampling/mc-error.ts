import type { Engine } from '../../engine/engine.ts';
import { dots, guide, line, panel, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, significant } from '../../words/format.ts';
import { choice, seed } from '../parameters.ts';
import { asTheyFinish } from './as-they-finish.ts';
import { CELLS, REACH, WELL_TUNED } from './shared.ts';

const REPEATS = 30;
const LENGTHS = [1e2, 1e3, 1e4, 1e5, 1e6];
const LENGTH_AXIS = { label: t`Draws in each chain`, log: true, domain: [40, 2.5e6], ticks: LENGTHS } as const;

const SUMMARIES = {
  mode: { name: t`Mode`, shape: 'circle', role: 'posterior' },
  mean: { name: t`Mean`, shape: 'square', role: 'data' },
} as const;
type Summary = keyof typeof SUMMARIES;

/** The repeats of one length that have finished, and their spread once there are two. */
interface Column {
  readonly draws: number;
  readonly repeats: readonly (Record<Summary, number> & { repeat: number })[];
  readonly error?: Record<Summary, number>;
}

async function errorOf(engine: Engine, repeats: Column['repeats']): Promise<Column['error']> {
  if (repeats.length < 2) return undefined;
  const of = (summary: Summary) => engine.monteCarloError({ estimates: repeats.map((one) => one[summary]) });
  const [mode, mean] = await Promise.all([of('mode'), of('mean')]);
  return { mode, mean };
}

function estimatesPanel(summary: Summary, columns: readonly Column[], exact: number) {
  const { name, ...style } = SUMMARIES[summary];
  const chains = columns.flatMap(({ draws, repeats }) => repeats.map((one) => ({ ...one, draws })));
  const [x, y] = [chains.map(({ draws }) => draws), chains.map((one) => one[summary])];
  // Side by side, so that no repeat hides another.
  const nudge = (draws: number, i: number) => draws * 3 ** ((chains[i]?.repeat ?? NaN) / REPEATS - 0.5);
  return panel({
    title: t`${name} of each chain`,
    x: LENGTH_AXIS,
    y: { label: t`Estimate of σ²`, domain: [0.75, 1.35] },
    marks: [
      rule({ y: exact }, { role: 'truth', dash: 'dashed', label: t`From the grid` }),
      dots({ x, y }, { ...style, radius: 2, opacity: 0.7, nudge, name }),
    ],
  });
}

function errorMarks(summary: Summary, columns: readonly Column[]) {
  const { name, role, shape } = SUMMARIES[summary];
  const known = columns.filter(({ error }) => error);
  const errors = { x: known.map(({ draws }) => draws), y: known.map(({ error }) => error?.[summary] ?? NaN) };
  return [guide(line(errors, { role, label: name })), dots(errors, { role, shape, name })];
}

/** Vincent (2015), Figure 9. The whole of it takes seconds, so it waits to be asked for. */
export const mcError = figure({
  id: 'mc-error',
  title: t`The same analysis, thirty times over`,
  parameters: {
    longest: choice(t`Longest chains`, { 10000: '10,000', 100000: '100,000', 1000000: t`A million` }),
    seed: seed(),
  },
  layout: { wide: { areas: ['mode mean', 'error error'], heights: [250, 210] }, stacked: [210, 210, 210] },

  async *compute(engine, { longest, seed }) {
    const { variance } = (await engine.fit({ model: 'sdt', method: 'grid', cells: CELLS })).parameters;
    const exact = { mode: variance?.mode ?? NaN, mean: variance?.mean ?? NaN };
    const lengths = LENGTHS.filter((draws) => draws <= Number(longest));
    const total = REPEATS * lengths.reduce((sum, draws) => sum + draws);
    const tasks = lengths.flatMap((draws, place) =>
      Array.from({ length: REPEATS }, (_, repeat) => async () => {
        const request = { cells: CELLS, reach: REACH, ...WELL_TUNED, draws, seed, repeat: place * REPEATS + repeat };
        return { place, draws, estimates: { repeat, ...(await engine.repeatedChain(request)) } };
      }),
    );

    const columns: Column[] = lengths.map((draws) => ({ draws, repeats: [] }));
    let drawn = 0;
    for await (const { place, draws, estimates } of asTheyFinish(tasks, engine.workers)) {
      const repeats = [...(columns[place]?.repeats ?? []), estimates].sort((a, b) => a.repeat - b.repeat);
      columns[place] = { draws, repeats, error: await errorOf(engine, repeats) };
      drawn += draws;
      yield { exact, columns: [...columns], drawn, progress: drawn / total };
    }
  },

  draw: ({ exact, columns }) => ({
    mode: estimatesPanel('mode', columns, exact.mode),
    mean: estimatesPanel('mean', columns, exact.mean),
    error: panel({
      title: t`Spread of the repeats`,
      x: LENGTH_AXIS,
      y: { label: t`Monte Carlo error`, log: true, domain: [2e-4, 0.2], ticks: [0.001, 0.01, 0.1], grid: true },
      marks: [...errorMarks('mode', columns), ...errorMarks('mean', columns)],
    }),
  }),

  describe({ columns }, _, ifShown) {
    const { draws, repeats, error } = columns.filter(({ error }) => error).at(-1) ?? { draws: 0, repeats: [] };
    if (!error) return t`The first chains are running.`;
    return t`Over ${repeats.length} chains of ${ifShown('longest', count(draws))} draws, the mode has an SD of
      ${significant(error.mode, 2)} and the mean ${significant(error.mean, 2)}. The data never changed.`;
  },
});
