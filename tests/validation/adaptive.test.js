// The coverage of the experiment's intervals, for simulated people whose truth is known.
import { expect, test } from 'vitest';
import { engineFor } from '../../dist/engine.node.js';
import { covers, fitAnswers, simulatedAnswers, spanOf } from '../engine/lab-runs.js';
import { range } from './observers.js';

const engine = engineFor();

test('after 300 adaptive trials, intervals cover the efficiency as often as they say, and span less than 4', async () => {
  const people = [{ efficiency: 1 }, { efficiency: 0.1 }, { efficiency: 0.1, exponent: 2 }];
  const runs = 90;
  const results = await Promise.all(
    range(runs).map(async (i) => {
      const { parameters, run } = await fitAnswers(
        engine,
        await simulatedAnswers(engine, people[i % 3], { seed: i + 1 }),
      );
      expect(run.finding).toBe('measured');
      expect(spanOf(parameters.efficiency)).toBeLessThan(4);
      return covers(parameters.efficiency, people[i % 3].efficiency);
    }),
  );
  expect(results.filter(Boolean).length / runs).toBeGreaterThan(0.95 - 3 * Math.sqrt((0.95 * 0.05) / runs));
}, 900_000);
