import { expect, test } from 'vitest';
import { engineFor } from '../../dist/engine.node.js';
import { candidatesFor, rankingOf } from '../../web/analysis/ranking.ts';
import { rankingSentence, rankingTable } from '../../web/analysis/reporting/ranking.ts';

const engine = engineFor();
const yesNo = { model: 'psychometric', curve: { task: 'yes-no' } };
const gumbelCells = (trials) =>
  [-4, -3, -2, -1, 0, 1, 2].map((level) => ({
    level,
    trials,
    correct: Math.round(trials * (0.01 + 0.98 * (1 - 2 ** -Math.exp(level)))),
  }));

test('a few trials cannot separate the sigmoids, and the sentence says so', async () => {
  const ranking = await rankingOf(engine, yesNo, gumbelCells(10));
  expect(rankingSentence(ranking)).toMatch(/can't separate these sigmoids/);
  expect(rankingTable(ranking).map(([name]) => name)).toContain('normal (fitted)');
  expect(rankingTable(ranking).join()).not.toMatch(/NaN|undefined/);
});

test('many trials from a Gumbel curve put it clearly first', async () => {
  const ranking = await rankingOf(engine, { ...yesNo, fix: { overdispersion: 0 } }, gumbelCells(10_000));
  expect(rankingSentence(ranking)).toMatch(/gumbel predicts left-out trials clearly best/);
});

test('a biased observer is best predicted by the model with a bias', async () => {
  const { cells } = await engine.simulate({
    model: 'trial',
    levels: [0.3, 1, 2, 8],
    trials: 1000,
    parameters: { bias: 0.8 },
  });
  const { standings } = await rankingOf(engine, { model: 'sdt' }, cells);
  expect(standings[0].name).toBe('trial');
  expect(standings.at(-1)).toMatchObject({ name: 'sdt', fitted: true, clearlyBehind: true });
});

test('each rival keeps the fixed values and priors of the parameters that it has', () => {
  expect(candidatesFor({ model: 'trial', fix: { lapse: 0.02 }, priors: { bias: 'normal(0, 1)' } })).toEqual([
    { model: 'sdt', fix: {}, priors: {} },
    { model: 'trial', fix: { lapse: 0.02 }, priors: { bias: 'normal(0, 1)' } },
    { model: 'ideal', fix: { lapse: 0.02 }, priors: {} },
  ]);
});

test('a model with no rivals, or trials with no location, is refused', async () => {
  await expect(rankingOf(engine, { model: 'detection' }, [])).rejects.toThrow(/no rivals/);
  await expect(rankingOf(engine, { model: 'sdt' }, gumbelCells(10))).rejects.toThrow(/location/);
});
