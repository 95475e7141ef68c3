import { t } from '../../words/index.ts';
import { exercise } from '../exercise.ts';
import { BUZZ, CHECK, columnOf, IGNORE, phoneTask } from './phone.ts';

export const riskOfIgnoring = exercise({
  id: 'risk-of-ignoring',
  given: { buzzes: [0.1, 0.3, 0.4], missed: [3, 4, 6] },
  async solve(engine, { buzzes, missed }) {
    const faint = (await engine.decisionTable(phoneTask(buzzes, missed))).columns[columnOf('faint')];
    const [joint, posterior] = [faint?.joint[BUZZ] ?? NaN, faint?.posterior[BUZZ] ?? NaN];
    return {
      answer: faint?.risks[IGNORE] ?? NaN,
      tolerance: 0.03,
      joint,
      marginal: faint?.marginal,
      posterior,
      checking: faint?.risks[CHECK],
      better: faint?.action === CHECK ? t`check` : t`ignore it`,
      mistakes: { unconditioned: joint * missed, 'no-loss': posterior, 'prior-only': buzzes * missed },
    };
  },
});

export const hiddenLoss = exercise({
  id: 'hidden-loss',
  given: { buzzes: [0.1, 0.15, 0.25, 0.3] },
  async solve(engine, { buzzes }) {
    const faint = (await engine.decisionTable(phoneTask(buzzes, 1))).columns[columnOf('faint')];
    const [ignoring, checking] = [faint?.risks[IGNORE] ?? NaN, faint?.risks[CHECK] ?? NaN];
    return {
      answer: checking / ignoring,
      tolerance: 0.12,
      ignoring,
      checking,
      mistakes: { inverted: ignoring / checking, 'free-look': 1 / ignoring },
    };
  },
});

export const lopsidedLoss = exercise({
  id: 'lopsided-loss',
  given: { share: [0.35, 0.45, 0.6], ratio: [2, 3] },
  async solve(engine, { share, ratio }) {
    const bushes = { firstMean: -12, firstSd: 4, secondMean: 14, secondSd: 6, secondShare: share };
    const under = (points: number[]) => engine.bestEstimate({ ...bushes, loss: 'drawn', points });
    const [{ estimate, median }, mirrored] = await Promise.all([under([1, 0, ratio]), under([ratio, 0, 1])]);
    return {
      answer: estimate,
      unit: 'degrees',
      tolerance: 0.5,
      below: 1 / (1 + ratio),
      mistakes: { mirrored: mirrored.estimate, median },
    };
  },
});

export const benchmarkOrModel = exercise({ id: 'benchmark-or-model', given: {}, solve: () => ({ answer: 'model' }) });
