// Whole runs of the experiment by simulated people, whose answers owe nothing to the core.
import { cellsOf, runCsv } from '../../web/data/index.ts';
import { randomFrom } from '../bench/observers.js';

/** From the documented patterns: the noise's SD over the root of the summed squared signal. */
export function idealThreshold(task, noise) {
  if (task === 'tone') return noise / Math.sqrt((3200 - 2 * 320 * (5 / 8)) / 2);
  return noise / Math.sqrt((Math.PI * 4 ** 2) / 2);
}

/** What `cellsOf` would give after one more trial, without going through all the earlier ones. */
function withTrial(cells, level, location, isCorrect) {
  const old = cells.find((cell) => cell.level === level && cell.location === location);
  const cell = { level, location, correct: (old?.correct ?? 0) + Number(isCorrect), trials: (old?.trials ?? 0) + 1 };
  return [...cells.filter((other) => other !== old), cell].sort((a, b) => a.level - b.level || a.location - b.location);
}

/** A person is an efficiency at d′ = 1, and optionally an exponent, a bias (or criterion) and a lapse rate. */
export async function simulatedAnswers(engine, person, design = {}) {
  const { efficiency, exponent = 1, bias = 0, lapse = 0 } = person;
  const { task = '2afc', noise = 0.15, method = 'adaptive', trials = 300, seed = 1, level: held, payoff } = design;
  const { uniform, normal } = randomFrom(1 + ((seed * 2_654_435_761) % 2_147_483_646));
  const threshold = idealThreshold(task, noise) / Math.sqrt(efficiency);
  const answers = [];
  let cells = [];
  while (answers.length < trials) {
    const level = held ?? (await engine.nextLevel({ task, noise, rule: method, cells, seed }));
    const [location, dprime] = [uniform() < 0.5 ? 1 : 2, (level / threshold) ** exponent];
    const [first, second] = [1, 2].map((place) => (place === location ? dprime : 0) + normal());
    const evidence = (task === 'yes-no' ? first : first - second) - bias;
    const response = (uniform() < lapse ? uniform() < 0.5 : evidence > 0) ? 1 : 2;
    const rating = task === 'yes-no' && { payoff: payoff ?? 'even', confidence: Math.abs(evidence) > 0.7 ? 2 : 1 };
    answers.push({ method, noise, level, location, response, ...rating });
    cells = withTrial(cells, level, location, location === response);
  }
  return answers;
}

export const fitAnswers = (engine, answers, task = '2afc') =>
  engine.fitPerson({ task, noise: answers[0].noise, blocks: { bias: cellsOf(answers) } });

/** As the page would save them. */
export const savedRun = (id, observer, task, answers) =>
  runCsv(
    { id, observer, seed: 1 },
    task,
    answers.map((answer) => ({ ...answer, idealResponse: answer.location, idealPosterior: 0.5 })),
  );

export const covers = ({ eti: [low, high] }, truth) => low <= truth && truth <= high;
export const spanOf = ({ eti: [low, high] }) => high / low;
