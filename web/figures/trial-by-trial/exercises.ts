import type { Engine } from '../../engine/engine.ts';
import { exercise } from '../exercise.ts';
import { VINCENT_DESIGN } from '../common/vincent.ts';
import { heldAtZero, type Ignored } from './ignoring.ts';

async function chanceCorrect(engine: Engine, level: number, parameters: Record<string, number>, chanceOfFirst = 0.5) {
  const { y } = await engine.performance({ model: 'trial', parameters, levels: [level], chanceOfFirst });
  return y[0] ?? NaN;
}

export const biasedResponse = exercise({
  id: 'biased-response',
  given: { bias: [-0.5, -0.3, 0.2], lapse: [0.2, 0.3] },
  async solve(engine, { bias, lapse }) {
    const saysFirst = (bias: number, lapse: number) => chanceCorrect(engine, 1.5, { variance: 1, bias, lapse }, 1);
    const attentive = await saysFirst(bias, 0);
    return {
      answer: await saysFirst(bias, lapse),
      tolerance: 0.01,
      mistakes: { 'no-lapses': attentive, 'bias-added': await saysFirst(-bias, lapse) },
      attentive,
    };
  },
});

export const lapseCeiling = exercise({
  id: 'lapse-ceiling',
  given: { lapse: [0.04, 0.06, 0.1, 0.16] },
  async solve(engine, { lapse }) {
    const ceiling = await chanceCorrect(engine, 1000, { variance: 1, bias: 0, lapse });
    return { answer: lapse, tolerance: 0.004, mistakes: { 'all-wrong': 1 - ceiling }, ceiling, errors: 1 - ceiling };
  },
});

export const ignoredLapses = exercise({
  id: 'ignored-lapses',
  given: { lapse: [0.1, 0.15, 0.2] },
  async solve(engine, { lapse }) {
    const parameters = { variance: 1, bias: 0, lapse };
    const { cells } = await engine.simulate({ model: 'trial', parameters, ...VINCENT_DESIGN });
    const varianceIgnoring = async (ignored: Ignored) =>
      (await engine.fit({ model: 'trial', cells, fix: heldAtZero(ignored) })).parameters.variance?.median ?? NaN;
    const [full, reduced] = await Promise.all([varianceIgnoring('nothing'), varianceIgnoring('lapse')]);
    const answer = reduced / full;
    return { answer, unit: 'times', tolerance: 0.05 * answer, mistakes: { inverted: full / reduced }, full, reduced };
  },
});

export const pinningLapses = exercise({ id: 'pinning-lapses', given: {}, solve: () => ({ answer: 'strong' }) });
