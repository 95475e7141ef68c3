// What the observer is told between blocks, and what they can answer.
import type { RunTask } from '../../../data/index.ts';
import { plural, t } from '../../../words/index.ts';
import { count, fixed } from '../../../words/format.ts';
import {
  blocksOf,
  type ExperimentRun,
  isCorrect,
  isIdealCorrect,
  NOISES,
  pointsFor,
  positionIn,
  scoredTrials,
  STAKES,
  taskOf,
} from '../../../figures/experiment-runs/plan.ts';
import type { Reply } from './session.ts';

/** The first key is the one shown. */
export const REPLIES: Record<RunTask, (Reply & { label: string; keys: string[] })[]> = {
  '2afc': [
    { response: 1, label: t`Left`, keys: ['ArrowLeft', '1', 'f'] },
    { response: 2, label: t`Right`, keys: ['ArrowRight', '2', 'j'] },
  ],
  tone: [
    { response: 1, label: t`First`, keys: ['1', 'ArrowLeft', 'f'] },
    { response: 2, label: t`Second`, keys: ['2', 'ArrowRight', 'j'] },
  ],
  'yes-no': [
    { response: 2, confidence: 2, label: t`Surely no`, keys: ['1'] },
    { response: 2, confidence: 1, label: t`Maybe no`, keys: ['2'] },
    { response: 1, confidence: 1, label: t`Maybe yes`, keys: ['3'] },
    { response: 1, confidence: 2, label: t`Surely yes`, keys: ['4'] },
  ],
};

const DISTANCE = t`Sit about 55 cm from a laptop, or 30 cm from a phone: 14 times the width of a square of noise.`;

const INSTRUCTIONS: Record<RunTask, string[]> = {
  '2afc': [
    t`Keep your eyes on the cross. Two squares of noise appear for a moment, and one has stripes hidden in its middle.
      Say which, with the arrow keys or the buttons.`,
    DISTANCE,
  ],
  'yes-no': [
    t`Look between the four ticks. A square of noise appears for a moment, and half the time it has stripes hidden in
      its middle. Say whether it did, and how sure you are, with the keys 1 to 4 or the buttons. Use all four.`,
    DISTANCE,
  ],
  tone: [
    t`You will hear two bursts of hiss, and one has a tone hidden in it. When both are over, say which, with the keys 1
      and 2 or the buttons. A high note then means right, and a low note wrong.`,
    t`Use headphones in a quiet room. Raise the volume until the hiss is clear but comfortable, and then leave it.`,
  ],
};

/** A new session starts with the instructions. */
export function briefingFor(run: ExperimentRun, isNewSitting: boolean): { heading: string; lines: (string | false)[] } {
  const [place, blocks, trials] = [positionIn(run), blocksOf(run), scoredTrials(run)];

  const idealScore = trials.filter(isIdealCorrect).length;
  const [done, right] = [trials.length, trials.filter(isCorrect).length];
  const score =
    done > 0 &&
    plural(done)`Of ${count(done)} [trial|trials], you have ${count(right)} right. On the same stimuli, the ideal has
      ${count(idealScore)}.`;
  if (!place) return { heading: t`That’s the end`, lines: [score] };

  const { block, index } = place;
  const whose = run.observer ? [t`This run is recorded as ${run.observer}.`] : [];
  const instructions = [...whose, ...INSTRUCTIONS[taskOf(run.design)]];
  if (block.method === 'practice')
    return {
      heading: t`Practice`,
      lines: [...instructions, t`These ${block.trials} trials are easy, and don’t count.`],
    };

  const [withSignal, without] = STAKES[block.payoff ?? 'even'];
  const points = trials.reduce((sum, trial) => sum + pointsFor(trial), 0);
  return {
    heading: t`Block ${index} of ${blocks.length - 1}`,
    lines: [
      ...(isNewSitting ? instructions : []),
      index === 1 &&
        place.done === 0 &&
        t`Now it gets hard, on purpose. Guess when you must: your guesses are better than they feel.`,
      score,
      index > 1 && !isNewSitting && t`Rest for as long as you like.`,
      block.noise === NOISES.weak && t`In this block the noise is very faint, and so are the stripes.`,
      block.payoff !== undefined &&
        t`You have ${fixed(points, 0)} points. In this block you win or lose ${withSignal} when the stripes are there, and
          ${without} when they aren’t.`,
      withSignal > without && t`So when in doubt, say yes.`,
      withSignal < without && t`So when in doubt, say no.`,
    ],
  };
}
