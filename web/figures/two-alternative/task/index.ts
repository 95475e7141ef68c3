import { t } from '../../../words/index.ts';
import { figure } from '../../figure.ts';
import { buttons, STYLES } from './buttons.ts';
import { screenPanel, stepsPanel } from './panels.ts';
import { blockOf, isOver, PARAMETERS, TASKS, TRIALS, truthOf, type Values, verdictOf } from './state.ts';

/** Discs appear only after a wait, so however fast the keys are pressed, they flash under three times a second. */
const WAIT_MS = { steps: 350, real: 700 };
const FLASH_MS = 200;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Vincent (2015), Figure 4, top. */
export const task = figure({
  id: 'task',
  title: t`Find the larger disc`,
  parameters: PARAMETERS,
  layout: {
    wide: { areas: ['. steps .', 'screen screen screen'], heights: [28, 220], widths: [1, 3, 1] },
    stacked: [28, 175],
  },

  async *compute(engine, settings): AsyncGenerator<Values> {
    const { pace, intensity, seed } = settings;
    const block = blockOf(settings);
    const number = block.round * PARAMETERS.intensity.range.max + intensity;
    const { rightAnswers, correct } = await engine.practice({ responses: [...block.responses], block: number, seed });
    const values = { ...block, correct, rightAnswer: rightAnswers.at(block.stage === 'feedback' ? -2 : -1) ?? NaN };
    if (block.stage === 'look') yield { ...values, stage: 'fixate' };
    const isRestart = block.stage === 'ready' && settings.block !== undefined;
    if (block.stage === 'look' || isRestart) await pause(WAIT_MS[isRestart ? 'steps' : pace]);
    yield values;
    if (block.stage === 'look' && pace === 'real') {
      await pause(FLASH_MS);
      yield { ...values, stage: 'answer' };
    }
  },

  draw: (values, settings) => ({ steps: stepsPanel(values), screen: screenPanel(values, settings) }),

  describe(values, settings) {
    const { stage, responses, correct } = values;
    const { task, pace } = settings;
    const trial = t`Trial ${responses.length + 1} of ${TRIALS}.`;
    if (stage === 'ready') {
      return task === '2afc'
        ? t`Each trial shows one disc of each kind, and you say which side had the signal. Press Start.`
        : t`Each trial shows just one disc, and you say whether it was the signal. Press Start.`;
    }
    if (stage === 'feedback') {
      const score = t`${verdictOf(values)}: the signal was ${truthOf(values, settings)}. You have ${correct} of
        ${responses.length} correct.`;
      return isOver(values) ? t`${score} That ends the block.` : score;
    }
    if (stage === 'answer') return t`${trial} ${TASKS[task].question} Guess if you must.`;
    return stage === 'look' && pace === 'steps'
      ? t`${trial} The signal is ${truthOf(values, settings)}. In real time, this would be gone in a moment.`
      : t`${trial} Keep your eyes on the cross.`;
  },

  view: buttons,
  viewHeight: { wide: 55, narrow: 60 },
  styles: STYLES,
});
