import type { Engine, RequestOf, ResultOf } from '../../engine/engine.ts';
import { logSpaced } from '../../analysis/design.ts';
import { type Axis, guide, line, panel } from '../../plot/index.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { trialsSlider, VINCENT_LEVELS } from '../common/vincent.ts';
import { unconvergedNote } from '../../analysis/reporting/estimates.ts';
import { figure } from '../figure.ts';
import { count, percent, significant, span } from '../../words/format.ts';
import { choice, seed, slider } from '../parameters.ts';
import { whiskers } from '../common/whiskers.ts';
import { heldAtZero, ignoreChoice } from './ignoring.ts';

const NAMES = ['variance', 'bias', 'lapse'] as const;
type Name = (typeof NAMES)[number];

const TRUE_RANGES: Record<Name, [number, number]> = { variance: [0.25, 4], bias: [-1, 1], lapse: [0, 0.15] };
const WORDS = { variance: t`variance`, bias: t`bias`, lapse: t`lapse rate` };
const ESTIMATE_AXES: Record<Name, Axis> = {
  variance: { log: true, domain: [0.05, 100] },
  bias: { domain: [-2, 2] },
  lapse: { domain: [0, 0.6] },
};
const DESIGNS = { wide: VINCENT_LEVELS, faint: logSpaced(0.01, 2, 10) };

type Recruit = ResultOf<'recruitObservers'>[number];
type Study = Pick<RequestOf<'simulate'>, 'levels' | 'trials'> & Pick<RequestOf<'fit'>, 'fix'>;

async function simulateAndFit(engine: Engine, { truth, seed }: Recruit, { levels, trials, fix }: Study) {
  const { cells } = await engine.simulate({ model: 'trial', parameters: truth, levels, trials, seed });
  const { parameters, converged } = await engine.fit({ model: 'trial', cells, fix, seed });
  return { truth, parameters, converged };
}
type Repeat = Awaited<ReturnType<typeof simulateAndFit>>;

/** Nothing for a parameter that wasn't estimated. */
async function recoveryOf(engine: Engine, name: Name, repeats: Repeat[]) {
  const points = repeats.flatMap(({ truth, parameters: { [name]: found } }) =>
    found ? [{ truth: truth[name], median: found.median, interval: found.eti }] : [],
  );
  if (points.length === 0) return undefined;
  return { points, ...(await engine.recoveryCoverage({ repeats: points })) };
}
type Recovery = Awaited<ReturnType<typeof recoveryOf>>;

function recoveryPanel(name: Name, recovery: Recovery, ignored: boolean) {
  const { points = [], misses = [] } = recovery ?? {};
  const rows = points.map(({ truth, median, interval }) => ({ at: truth, median, eti: interval }));
  const those = (missed: boolean) => rows.filter((_, i) => misses.includes(i) === missed);
  const [range, axis] = [TRUE_RANGES[name], ESTIMATE_AXES[name]];
  const unestimated = ignored ? t`Held at 0` : t`No fits yet`;
  return panel({
    title: recovery ? t`${percent(recovery.share)} cover, ${significant(recovery.medianWidth, 2)} wide` : unestimated,
    x: { label: t`True ${WORDS[name]}`, log: axis.log, domain: range },
    y: { label: t`Estimated ${WORDS[name]}`, ...axis },
    marks: [
      whiskers(those(false), { role: 'posterior', width: 1, radius: 2, opacity: 0.45, name: t`Holds the truth` }),
      whiskers(those(true), { width: 1, radius: 2.5, shape: 'square', hollow: true, name: t`Misses` }),
      guide(line({ x: range, y: range }, { role: 'truth', dash: 'dashed' })),
    ],
  });
}

/** Parameter recovery (Vincent 2015, Section 1.3), repeated until the intervals themselves can be judged. */
export const recovery = figure({
  id: 'recovery',
  title: t`Do the fits find the truth?`,
  parameters: {
    trials: trialsSlider(),
    design: choice(t`Intensities`, { wide: t`0.01 to 10`, faint: t`0.01 to 2` }),
    ignore: ignoreChoice(),
    observers: slider(t`Observers`, { min: 20, max: 1000, value: 200, step: 10, folded: true }),
    seed: seed(),
  },
  layout: { wide: { areas: ['variance bias lapse'], heights: [310] }, stacked: [220, 220, 220] },

  async *compute(engine, { trials, design, ignore, observers, seed }) {
    const waiting = await engine.recruitObservers({ observers, ...TRUE_RANGES, seed });
    const study = { levels: DESIGNS[design], trials, fix: heldAtZero(ignore) };
    const repeats: Repeat[] = [];
    while (waiting.length > 0) {
      // Rounds start small, so that the first points come at once, and stay short, so that other figures get a turn.
      const round = waiting.splice(0, engine.workers * (repeats.length === 0 ? 1 : 4));
      repeats.push(...(await Promise.all(round.map((recruit) => simulateAndFit(engine, recruit, study)))));
      const usable = repeats.filter(({ converged }) => converged);
      const [variance, bias, lapse] = await Promise.all(NAMES.map((name) => recoveryOf(engine, name, usable)));
      const unconverged = repeats.length - usable.length;
      yield { variance, bias, lapse, fitted: usable.length, unconverged, progress: repeats.length / observers };
    }
  },

  draw: (values, { ignore }) =>
    Object.fromEntries(NAMES.map((name) => [name, recoveryPanel(name, values[name], name === ignore)])),

  describe({ variance, fitted, unconverged }, _, ifShown) {
    const leftOut = unconvergedNote(unconverged);
    if (!variance) return sentences(t`No fit has converged.`, leftOut);
    return sentences(
      plural(fitted)`The 95% interval holds the true variance for ${count(fitted - variance.misses.length)} of
        ${ifShown('observers', count(fitted))} [observer|observers], or ${percent(variance.share)}. Honest intervals
        would usually manage ${span(variance.expected, percent)}. Hollow squares are misses.`,
      leftOut,
    );
  },
});
