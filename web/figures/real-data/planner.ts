import { evenlySpaced } from '../../analysis/design.ts';
import type { Engine, RequestOf } from '../../engine/engine.ts';
import { dots, guide, handle, interval, line, panel, rug, rule } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { unconvergedNote } from '../../analysis/reporting/estimates.ts';
import { figure } from '../figure.ts';
import { count, percent } from '../../words/format.ts';
import { choice, numbers, seed, slider } from '../parameters.ts';
import { blockSlider, curveRequest, HIGHEST_LEVEL, inDecibels, LEVEL_AXIS, trueCurve } from './study.ts';

const TASKS = { '2afc': t`2AFC`, '4afc': t`4AFC`, 'yes-no': t`Yes/no` };
const CANDIDATES = evenlySpaced(0, HIGHEST_LEVEL, 41);
/** Those of levels that span the axis. A fit's own priors narrow with its levels, which would flatter a narrow design. */
const PRIORS = { threshold: 'normal(10, 10)', width: 'lognormal(2.3, 1.5)' };

const FURTHER_GUESS = { step: 0.01, role: 'prior', folded: true } as const;

const DESIGNS = {
  yours: { name: t`Your levels`, role: 'data', shape: 'circle' },
  suggested: { name: t`Suggested`, role: 'posterior', shape: 'square' },
} as const;
type Design = keyof typeof DESIGNS;

async function simulateAndFit(engine: Engine, experiment: RequestOf<'runBlocks'>, task: string) {
  const { threshold: truth, cells } = await engine.runBlocks(experiment);
  const { parameters, converged } = await engine.fit(
    curveRequest(cells, { priors: PRIORS, seed: experiment.person }, task),
  );
  const found = parameters.threshold;
  return converged && found ? [{ truth, median: found.median, interval: found.eti }] : [];
}
type Repeats = Awaited<ReturnType<typeof simulateAndFit>>;

/** Nothing until a fit has converged. */
async function precisionOf(engine: Engine, repeats: Repeats) {
  if (repeats.length === 0) return undefined;
  return { repeats: [...repeats], ...(await engine.recoveryCoverage({ repeats })) };
}
type Precision = Awaited<ReturnType<typeof precisionOf>>;

function errorsPanel(design: Design, precision: Precision, experiments: number) {
  const { name, role, shape } = DESIGNS[design];
  const repeats = precision?.repeats ?? [];
  const errors = {
    x: repeats.map((_, i) => i + 1),
    y: repeats.map(({ truth, median }) => median - truth),
    low: repeats.map(({ truth, interval }) => interval[0] - truth),
    high: repeats.map(({ truth, interval }) => interval[1] - truth),
  };
  return panel({
    title: precision ? t`${name}: ${inDecibels(precision.medianWidth)} wide` : name,
    x: { label: t`Simulated experiment`, domain: [0, experiments + 1] },
    y: { label: t`Threshold’s error (dB)`, domain: [-8, 8] },
    marks: [
      interval(errors, { role, shape, width: 1, radius: 2, name: t`95% interval` }),
      guide(rule({ y: 0 }, { role: 'truth', dash: 'dashed' })),
    ],
  });
}

const isOneLevel = (levels: readonly number[]) => new Set(levels).size === 1;

/** Blocks at one level are stacked, so that each can be seen. */
const stacked = (levels: number[]) => levels.map((level, i) => 0.03 + 0.04 * (i - levels.indexOf(level)));

export const planner = figure({
  id: 'planner',
  title: t`Plan an experiment`,
  parameters: {
    threshold: slider(t`Guessed threshold`, { min: 4, max: 16, value: 10, step: 0.5, unit: t`dB`, role: 'prior' }),
    doubt: slider(t`Give or take (SD)`, { min: 0.5, max: 4, value: 1.5, step: 0.5, unit: t`dB`, role: 'prior' }),
    width: slider(t`Guessed width`, { min: 2, max: 16, value: 8, step: 0.5, unit: t`dB`, role: 'prior' }),
    trials: blockSlider(50),
    task: choice(t`Task`, TASKS, { folded: true }),
    ceiling: slider(t`Guessed ceiling`, { min: 0.8, max: 1, value: 0.98, ...FURTHER_GUESS }),
    overdispersion: slider(t`Guessed overdispersion η`, { min: 0, max: 0.5, value: 0, ...FURTHER_GUESS }),
    levels: numbers(t`Level of each block (dB)`, {
      value: [0, 4, 8, 12, 16, 20],
      min: 0,
      max: HIGHEST_LEVEL,
      step: 0.5,
      folded: true,
    }),
    experiments: slider(t`Simulated experiments`, { min: 10, max: 500, value: 30, step: 10, folded: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['levels levels', 'yours suggested'], heights: [260, 210] }, stacked: [270, 190, 190] },

  async *compute(engine, { task, doubt, levels, trials, experiments, seed, ...guess }) {
    const floor = { '2afc': 1 / 2, '4afc': 1 / 4, 'yes-no': 1 - guess.ceiling }[task];
    const observer = { ...guess, floor };
    const shared = { thresholdSd: doubt, trials };
    const [curve, chosen, suggestedLevels] = await Promise.all([
      trueCurve(engine, observer),
      engine.observerCurve({ observer, levels: [...levels] }),
      engine.suggestLevels({
        guess: observer,
        floorIsFree: task === 'yes-no',
        blocks: levels.length,
        candidates: CANDIDATES,
        ...shared,
      }),
    ]);
    const planned = isOneLevel(levels) ? 0 : experiments;
    const designs = [[...levels], suggestedLevels];
    const repeats: [Repeats, Repeats] = [[], []];
    let done = 0;
    const standing = async () => {
      const [yours, suggested] = await Promise.all(repeats.map((some) => precisionOf(engine, some)));
      const unconverged = 2 * done - repeats.flat().length;
      const progress = done < planned ? done / planned : 1;
      return { curve, chosen, suggestedLevels, yours, suggested, unconverged, progress };
    };
    yield await standing();
    while (done < planned) {
      // Short rounds keep every worker busy, and still give other figures a turn.
      const people = Array.from({ length: Math.min(engine.workers, planned - done) }, () => done++);
      const rounds = designs.map((levels) =>
        Promise.all(
          people.map((person) => simulateAndFit(engine, { observer, levels, seed, person, ...shared }, task)),
        ),
      );
      (await Promise.all(rounds)).forEach((round, design) => repeats[design]?.push(...round.flat()));
      yield await standing();
    }
  },

  draw: ({ curve, chosen, suggestedLevels, yours, suggested }, { task, levels, experiments }) => ({
    levels: panel({
      key: true,
      x: LEVEL_AXIS,
      y: { label: task === 'yes-no' ? t`Proportion of yeses` : t`Proportion correct`, domain: [0, 1] },
      marks: [
        line(curve, { role: 'prior', label: t`Your guess` }),
        dots(chosen, { label: DESIGNS.yours.name, states: 'levels' }),
        rug(suggestedLevels, { ...DESIGNS.suggested, height: stacked(suggestedLevels), label: DESIGNS.suggested.name }),
        ...levels.map((x, index) => handle({ x, y: chosen.y[index] }, { dragX: { parameter: 'levels', index } })),
      ],
    }),
    yours: errorsPanel('yours', yours, experiments),
    suggested: errorsPanel('suggested', suggested, experiments),
  }),

  describe({ suggestedLevels, yours, suggested, unconverged }, { levels, trials }, ifShown) {
    const leftOut = unconvergedNote(unconverged);
    const listing = suggestedLevels.join(', ');
    const suggestion = t`The suggested levels are ${listing} dB.`;
    if (isOneLevel(levels))
      return sentences(t`A curve can’t be fitted to a single level, so move some blocks.`, suggestion);
    if (!yours || !suggested) return sentences(suggestion, leftOut);
    return sentences(
      t`With ${ifShown('trials', count(levels.length * trials))} trials at your levels, the threshold’s 95% interval is
        typically ${inDecibels(yours.medianWidth)} wide, and holds the truth in ${percent(yours.share)} of
        these experiments.`,
      t`The suggested levels are ${listing} dB, which give ${inDecibels(suggested.medianWidth)} and
        ${percent(suggested.share)}.`,
      leftOut,
    );
  },
});
