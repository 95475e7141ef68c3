// What the prose says of a seeded figure in words, where a live number can't keep it true.
import { describe, expect, test } from 'vitest';
import { engineFor } from '../../web/engine/node.ts';
import { EXERCISES } from '../../web/figures/exercises.ts';
import { mark } from '../../web/page/exercises/marking.ts';
import { after, look } from './reader.js';

const widthOf = ({ eti: [low, high] }) => high - low;
const holds = ({ eti: [low, high] }, value) => low <= value && value <= high;
const thresholdOf = (fit) => fit.parameters.threshold;

/** Points beyond the band at the nearest level that was predicted, by more than half a trial of 100. */
function escapes({ observed, prediction: { proportion } }) {
  const distances = (level) => Array.from(proportion.x, (x) => Math.abs(Math.log(x / level)));
  return Array.from(observed.y).filter((y, i) => {
    const at = distances(observed.x[i]).indexOf(Math.min(...distances(observed.x[i])));
    return y < proportion.low[at] - 0.005 || y > proportion.high[at] + 0.005;
  }).length;
}

describe('Lesson 3', () => {
  test('the ninth level pushes the estimate up, and the tenth adds almost nothing', async () => {
    const medianAfter = async (words) => (await after(3, words)).fit.parameters.variance.median;
    const [eight, nine, ten] = await Promise.all(['eighth', 'ninth', 'tenth'].map(medianAfter));
    expect(nine).toBeGreaterThan(1.1 * eight);
    expect(ten).toBeCloseTo(nine, 2);
  });

  test('the published counts lie within the band, which five misses slide off the points', async () => {
    expect(escapes((await after(3, 'Take the misses away')).fit)).toBe(0);
    expect(escapes((await after(3, 'add the five misses')).fit)).toBeGreaterThanOrEqual(3);
  });

  test('with six levels, an interval that runs into the hundreds still shows its small end', async () => {
    expect((await after(3, 'only six')).sentence).toContain('in place of 0.52 to 948');
  });
});

describe('Lesson 4', () => {
  test('the steps picked out are a rejection and a move downhill', async () => {
    expect((await after(4, 'Watch a rejection')).last.accepted).toBe(false);
    const { accepted, fromHeight, proposalHeight } = (await after(4, 'watch a move downhill')).last;
    expect(accepted).toBe(true);
    expect(proposalHeight).toBeLessThan(fromHeight);
  });

  test('dropping the burn-in passes R-hat, and drifting chains give the two values of the exercise', async () => {
    expect((await after(4, 'throw it away')).now.modern).toBeLessThanOrEqual(1.01);
    const { original, modern } = (await after(4, 'Start all four chains at 20')).now;
    expect([original.toFixed(2), modern.toFixed(1)]).toEqual(['1.04', '1.8']);
  });

  test('keeping one draw in ten loses little, and a better step size gains much', async () => {
    const { whole, thinned } = await after(4, 'Keep one in ten');
    expect(thinned.ess).toBeGreaterThan(0.85 * whole.ess);
    expect((await after(4, 'a better step size')).whole.ess).toBeGreaterThan(3 * whole.ess);
  });
});

describe('Lesson 5', () => {
  test('nearly all points keep to the full model’s band, and several escape one without lapses', async () => {
    expect(escapes((await after(5, 'With the full model')).fit)).toBeLessThanOrEqual(1);
    expect(escapes((await after(5, 'With lapses ignored')).fit)).toBeGreaterThanOrEqual(3);
  });
});

describe('Lesson 6', () => {
  test('both scores pick Model 2, until the widest prior turns the evidence to Model 1', async () => {
    expect(await after(6, 'With a modest prior')).toMatchObject({ bestByEvidence: 1, bestByPrediction: 1 });
    expect(await after(6, 'a wider one still')).toMatchObject({ bestByEvidence: 0, bestByPrediction: 1 });
  });

  test('a few lapses bring refits', async () => {
    expect((await after(6, 'Add a few lapses')).sentence).toContain('fresh fit');
  });
});

describe('Lesson 11', () => {
  test('the bells find birds that are far apart, and stall when they are close', async () => {
    const missOf = ({ fit, truth }) =>
      Math.max(...['first', 'second'].map((b) => Math.abs(fit[b].mean - truth[b].mean)));
    expect(missOf(await after(11, 'Run on'))).toBeLessThan(1.5);
    expect(missOf(await after(11, 'birds close together'))).toBeGreaterThan(3);
  });
});

describe('Lesson 12', () => {
  test('thousands of trials don’t undo a confident prior', async () => {
    expect(holds(thresholdOf((await after(12, 'thousands of trials')).fit), 10)).toBe(false);
  });

  test('longer blocks halve the overconfident interval, and do little for the honest one', async () => {
    const short = await after(12, 'When the observer is unsteady');
    const long = await after(12, 'Make the blocks five times as long');
    const shrinking = (fit) => widthOf(thresholdOf(long[fit])) / widthOf(thresholdOf(short[fit]));
    expect(shrinking('steady')).toBeLessThan(0.5);
    expect(shrinking('varying')).toBeGreaterThan(0.75);
  });

  test('for a steady observer the two intervals are nearly the same', async () => {
    const { steady, varying } = await after(12, 'When the observer really is steady');
    expect(widthOf(thresholdOf(varying)) / widthOf(thresholdOf(steady))).toBeLessThan(1.2);
  });

  test('a short staircase doesn’t pin down the threshold', async () => {
    expect(thresholdOf((await after(12, 'a short staircase')).fit).status).not.toBe('estimate');
  });
});

const numberAfter = (words, { sentence }) =>
  Number(new RegExp(`${words}\\s+(−?[\\d.]*\\d)`).exec(sentence)[1].replace('−', '-'));

/** What a student does with the figure, using only the digits that it shows. */
const STUDENT = {
  async 'chance-of-moving'({ from, proposal }) {
    const heightAt = async (start) => numberAfter('height is', await after(4, 'go back to the first stage', { start }));
    return (await heightAt(proposal)) / (await heightAt(from));
  },
  async 'steps-for-precision'({ stepSize, target }) {
    const error = numberAfter('error of', await after(4, 'Reset the chain', { 'step-size': stepSize }));
    return 10_000 * (error / target) ** 2;
  },
  async 'ignored-lapses'({ lapse }) {
    const seen = await after(5, 'Reset the observer', { lapse, ignore: 'lapse' });
    return numberAfter('variance is', seen) / numberAfter('model it is', seen);
  },
  async 'lopsided-loss'({ share, ratio }) {
    const points = [4, 3, 2, 1, 0, ratio, 2 * ratio, 3 * ratio, 4 * ratio];
    return numberAfter('risk than', await look('loss', { loss: 'drawn', 'second-share': share, points }));
  },
  async 'slant-for-the-task'({ imageHeight, priorSlant }) {
    const slit = { 'up-to': 'risk', 'slant-tolerance': 0.1, 'height-tolerance': 1.5 };
    const seen = await look('slant', { ...slit, 'image-height': imageHeight, 'prior-slant': priorSlant });
    return numberAfter('a slant of', seen);
  },
};

const combinations = (lists) =>
  Object.entries(lists).reduce(
    (made, [name, list]) => made.flatMap((one) => list.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );

test.each(Object.keys(STUDENT))('%s can be answered from what its figure shows, whatever is given', async (id) => {
  const { given: lists, solve } = EXERCISES.find((exercise) => exercise.id === id);
  for (const given of combinations(lists)) {
    const [reply, solved] = await Promise.all([STUDENT[id](given), solve(engineFor(), given)]);
    expect(mark(String(reply), solved).outcome, JSON.stringify({ given, reply, answer: solved.answer })).toBe('right');
  }
});
