import { exercise } from '../exercise.ts';
import { MIDDLE, PATCHES } from './belief-propagation.ts';

export const oneMoreBird = exercise({
  id: 'one-more-bird',
  given: { experience: [3, 4, 5], mean: [-12, -8, -5], seed: [1, 2, 3] },
  async solve(engine, { experience, mean, seed }) {
    const learn = (experience: number) =>
      engine.learnPrior({ learner: { experience, mean, spread: 10 }, worldMean: 20, worldSd: 2, trials: 1, seed });
    const [right, oneShort, halfway] = await Promise.all([learn(experience), learn(experience - 1), learn(1)]);
    return {
      answer: right.learner.mean,
      unit: 'degrees',
      tolerance: 0.15,
      bird: right.states[0],
      total: right.learner.experience,
      mistakes: { 'one-short': oneShort.learner.mean, halfway: halfway.learner.mean },
    };
  },
});

export const fallingShort = exercise({
  id: 'falling-short',
  given: { gap: [9, 12, 15], steps: [3, 4, 5], price: [1, 2, 3] },
  async solve(engine, { gap, steps, price }) {
    const reach = (price: number) =>
      engine.steerReach({ target: gap, steps, litSteps: 0, price, motorSd: 0, visualSd: 1, seed: 1 });
    const [{ commands, miss }, free] = await Promise.all([reach(price), reach(0)]);
    const command = commands[0] ?? NaN;
    return { answer: miss, unit: 'centimetres', tolerance: 0.1, command, mistakes: { arrives: free.miss } };
  },
});

export const sameGuess = exercise({ id: 'same-guess', given: {}, solve: () => ({ answer: 'stuck' }) });

export const middleOfTheGap = exercise({
  id: 'middle-of-the-gap',
  given: { noiseSd: [1, 2, 3], roughness: [0.6, 1.2, 1.5] },
  async solve(engine, { noiseSd, roughness }) {
    const branch = { patches: PATCHES, gap: PATCHES - 2, noiseSd, rounds: PATCHES, watched: MIDDLE, seed: 1 };
    const fill = (roughness: number) => engine.fillSurface({ ...branch, roughness });
    const [{ belief, fromLeft }, rigid] = await Promise.all([fill(roughness), fill(0)]);
    const message = fromLeft?.sd ?? NaN;
    return {
      answer: belief?.sd ?? NaN,
      unit: 'centimetres',
      tolerance: 0.06,
      message,
      mistakes: { 'one-side': message, rigid: rigid.belief?.sd ?? NaN },
    };
  },
});

export const pooledSpikes = exercise({
  id: 'pooled-spikes',
  given: { width: [10, 12], heardGain: [1.5, 2], seenGain: [3, 4] },
  async solve(engine, { width, heardGain, seenGain }) {
    const [heard, seen] = await Promise.all([
      engine.fireVolley({ state: 0, gain: heardGain, width, seed: 1 }),
      engine.fireVolley({ state: 0, gain: seenGain, width, seed: 2 }),
    ]);
    const [heardSd, seenSd] = [heard.likelihood?.sd ?? NaN, seen.likelihood?.sd ?? NaN];
    const listener = { priorMean: 0, priorSd: heardSd, noiseSd: seenSd };
    const { posterior } = await engine.listening({ listener, known: 0 });
    return {
      answer: posterior.sd,
      unit: 'degrees',
      tolerance: 0.06,
      heard: heard.spikes,
      seen: seen.spikes,
      spikes: heard.spikes + seen.spikes,
      heardSd,
      seenSd,
      mistakes: { 'sight-alone': seenSd },
    };
  },
});
