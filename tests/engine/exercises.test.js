// What holds for any exercise, derived from the list of them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { engineFor } from '../../web/engine/node.ts';
import { pose } from '../../web/figures/exercise.ts';
import { EXERCISES } from '../../web/figures/exercises.ts';
import { mark } from '../../web/page/exercises/marking.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

test('no two exercises share a name, under which progress is stored', () => {
  expect(new Set(EXERCISES.map(({ id }) => id)).size).toBe(EXERCISES.length);
});

test.each(EXERCISES)('$id accepts its answer, and no likely mistake passes for it', async (exercise) => {
  for (const { given, solved } of await Promise.all(SEEDS.map((seed) => pose(engineFor(), exercise, seed)))) {
    expect(mark(String(solved.answer), solved).outcome, JSON.stringify(given)).toBe('right');
    for (const [name, value] of Object.entries(solved.mistakes ?? {})) {
      expect(mark(String(value), solved).outcome, `${name} with ${JSON.stringify(given)}`).toBe('wrong');
    }
  }
});

test('each exercise takes its answer with the unit that its worked solution writes', async () => {
  const lessons = readdirSync('web/lessons').filter((file) => /^\d/.test(file));
  const text = lessons.map((file) => readFileSync(`web/lessons/${file}`, 'utf8')).join('');
  const written = text.split(':::: exercise ').flatMap((block) => {
    const [, unit] = /\(solved:answer[^)]*\)(°| (?:cm|steps|times larger|units)\b)/.exec(block) ?? [];
    return unit ? [[block.split('\n')[0], unit]] : [];
  });
  expect(written.length).toBeGreaterThanOrEqual(13);
  for (const [id, unit] of written) {
    const { solved } = await pose(
      engineFor(),
      EXERCISES.find((exercise) => exercise.id === id),
      1,
    );
    expect(mark(`${solved.answer}${unit}`, solved).outcome, id).toBe('right');
  }
});

test('hidden-prior gives the mean response, w times the true direction, and it yields the answer to the digits shown', async () => {
  const exercise = EXERCISES.find(({ id }) => id === 'hidden-prior');
  for (const { given, solved } of await Promise.all(SEEDS.map((seed) => pose(engineFor(), exercise, seed)))) {
    const weight = Number(solved.response.toFixed(1)) / given.direction;
    expect(mark(String(given.noiseSd * Math.sqrt(weight / (1 - weight))), solved).outcome).toBe('right');
  }
});
