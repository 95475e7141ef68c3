import { area, band, dot, dots, handle, line, panel, rule } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { CRITERION_STYLE, diagonal, rocPanel, rocPoint } from '../common/detection.ts';
import { noOwnRun, OWN_STYLE, ownFit, ownToggle, watchChoice } from '../experiment-runs/own.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent } from '../../words/format.ts';
import { seed, slider, toggle } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';

const FORCED_CHOICE_TRIALS = 5000;
const Z_REACH = 3;
const IDEAL_STYLE = { role: 'posterior', dash: 'dotted', width: 2 } as const;

export const roc = figure({
  id: 'roc',
  title: t`Every criterion at once`,
  parameters: {
    criterion: slider(t`Criterion`, { min: -3, max: 5, value: 1, step: 0.05 }),
    separation: slider(t`Signal’s mean`, { min: 0.1, max: 4, value: 1.5, step: 0.1, role: 'signal' }),
    spread: slider(t`Signal’s SD`, { min: 1, max: 2.5, value: 1, step: 0.05, role: 'signal' }),
    ideal: toggle(t`Show the ideal`, { role: 'posterior' }),
    seed: { ...seed(), folded: true },
    own: ownToggle(),
  },
  layout: { wide: { areas: ['observation observation', 'roc z'], heights: [180, 310] }, stacked: [180, 280, 260] },

  async compute(engine, { criterion, separation, spread, seed, own }) {
    const trials = FORCED_CHOICE_TRIALS;
    const values = await engine.roc({ criterion, separation, spread, seed, trials });
    const fit = own ? await ownFit(engine, ['yes-no'], ({ run }) => run.roc) : undefined;
    return { ...values, mine: fit?.run.roc, whose: fit?.whose, trials, score: values.correct / trials };
  },

  watch: watchChoice,

  draw: (
    { noise, signal, ideal, curve, idealCurve, rates, zCurve, zRates, mine },
    { criterion, ideal: showsIdeal },
  ) => ({
    observation: panel({
      x: { label: t`Observation x`, domain: [-5, 8] },
      y: densityAxis(0.5),
      marks: [
        area(signal, { role: 'signal', from: criterion, name: t`Hits` }),
        area(noise, { role: 'noise', from: criterion, opacity: 0.4, name: t`False alarms` }),
        line(noise, { role: 'noise', label: t`Noise` }),
        line(signal, { role: 'signal', label: t`Signal` }),
        ...(showsIdeal ? [ideal.lower, ideal.upper] : [])
          .filter(Number.isFinite)
          .map((x) => rule({ x }, { ...IDEAL_STYLE, label: t`Ideal` })),
        rule({ x: criterion }, CRITERION_STYLE),
        handle({ x: criterion }, { dragX: 'criterion' }),
      ],
    }),
    roc: rocPanel([
      area(curve, { role: 'muted', opacity: 0.1, name: t`Area` }),
      line(curve, { name: t`ROC` }),
      showsIdeal && line(idealCurve, { ...IDEAL_STYLE, label: t`Ideal` }),
      mine && band(mine.curve, { role: OWN_STYLE.role, name: t`95% interval` }),
      mine && dots(mine.observed, { ...OWN_STYLE, shape: 'square' }),
      dot(rocPoint(rates), { radius: 5, name: t`This criterion` }),
    ]),
    z: panel({
      title: t`z-ROC`,
      x: { label: 'z(F)', domain: [-Z_REACH, Z_REACH], grid: true },
      y: { label: 'z(H)', domain: [-Z_REACH, Z_REACH], grid: true },
      aspect: 1,
      marks: [
        diagonal(-Z_REACH, Z_REACH),
        line(zCurve, { endless: true, name: t`z-ROC` }),
        dot(rocPoint(zRates), { radius: 5, name: t`This criterion` }),
      ],
    }),
  }),

  describe: ({ rates, sensitivity, area, idealHits, mine, whose, score }, { ideal, own }, ifShown) =>
    sentences(
      t`With ${percent(rates.hits, 1)} hits and ${percent(rates.falseAlarms, 1)} false alarms, z(H) − z(F) is
        ${ifShown('separation', fixed(sensitivity))}. The area under the ROC is ${fixed(area, 3)}.`,
      t`In ${count(FORCED_CHOICE_TRIALS)} simulated trials of 2AFC, the max rule scores ${fixed(score, 3)}.`,
      ideal && t`For as many false alarms, the ideal gets ${percent(idealHits, 1)} hits.`,
      own &&
        (mine
          ? t`The squares are from your own ratings, whose area is ${fixed(mine.area.median)}.`
          : noOwnRun('yes-no')),
      whose,
    ),
});
