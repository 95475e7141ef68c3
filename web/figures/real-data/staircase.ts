import { dots, handle, line, panel, rule, toSeries } from '../../plot/index.ts';
import { plural, t } from '../../words/index.ts';
import { refined } from '../common/refined.ts';
import { figure } from '../figure.ts';
import { count, percent } from '../../words/format.ts';
import { seed, slider } from '../parameters.ts';
import {
  curvePanel,
  curveRequest,
  estimateInDecibels,
  fittedMarks,
  HIGHEST_LEVEL,
  inDecibels,
  LEVEL_AXIS,
  OBSERVER,
  trueCurve,
  truthLine,
  WITH_CURVE,
} from './study.ts';

export const staircase = figure({
  id: 'staircase',
  title: t`Letting the answers choose the levels`,
  parameters: {
    run: slider(t`Right answers for a step down`, { min: 2, max: 4, value: 3, step: 1 }),
    trials: slider(t`Trials`, { min: 20, max: 400, value: 150, step: 10 }),
    start: slider(t`First level`, { min: 0, max: HIGHEST_LEVEL, value: 18, step: 1, unit: t`dB`, folded: true }),
    step: slider(t`Step`, { min: 0.5, max: 3, value: 2, step: 0.5, unit: t`dB`, folded: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['track curve'], heights: [300], widths: [3, 2] }, stacked: [260, 240] },

  async *compute(engine, settings) {
    const [track, truth] = await Promise.all([
      engine.runStaircase({ observer: OBSERVER, ...settings }),
      trueCurve(engine, OBSERVER),
    ]);
    for await (const [fit] of refined(engine, [curveRequest(track.cells, WITH_CURVE)])) yield { ...track, truth, fit };
  },

  draw({ cells, targetChance, targetLevel, truth, fit }, { trials, start }) {
    const steps = cells.map(({ level, correct }, i) => ({ x: i + 1, y: level, correct }));
    const answered = (correct: number) => toSeries(steps.filter((step) => step.correct === correct));
    const { observed } = fit;
    return {
      track: panel({
        key: true,
        x: { label: t`Trial`, domain: [0, trials] },
        y: { ...LEVEL_AXIS, domain: [0, HIGHEST_LEVEL + 2] },
        marks: [
          line(toSeries(steps), { role: 'muted', width: 1, name: t`Level` }),
          dots(answered(1), { radius: 2, label: t`Correct` }),
          dots(answered(0), { radius: 3, shape: 'square', hollow: true, label: t`Wrong` }),
          rule({ y: targetLevel }, { role: 'truth', dash: 'dashed', label: t`${percent(targetChance, 1)} correct` }),
          handle({ x: 1, y: start }, { dragY: 'start' }),
        ],
      }),
      curve: curvePanel(t`A fit to every trial`, [
        ...fittedMarks(fit),
        truthLine(truth),
        observed &&
          dots(observed, {
            radius: Array.from(observed.trials, (count) => 1 + 10 * Math.sqrt(count / trials)),
            sizes: observed.trials,
            opacity: 0.7,
            name: t`Data`,
          }),
      ]),
    };
  },

  describe: ({ targetChance, targetLevel, fit }, { trials }, ifShown) =>
    plural(trials)`This rule seeks ${percent(targetChance, 1)} correct, which the observer reaches at
      ${inDecibels(targetLevel)}. After ${ifShown('trials', count(trials))} [trial|trials], the fitted threshold is
      ${estimateInDecibels(fit, 'threshold')}, and the width is ${estimateInDecibels(fit, 'width')}.`,
});
