// An observer set beside the ideal one: where each draws the line, and how often each is right.
import type { Engine, ResultOf } from '../../engine/engine.ts';
import { dots, handle, type Layout, line, panel, type Panels, rule } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { CURVE_LEVELS, INTENSITY_AXIS, INTENSITY_LABEL, OBSERVATION_LABELS, SIGNAL_AT } from '../common/vincent.ts';
import { percent } from '../../words/format.ts';
import { slider } from '../parameters.ts';

interface Task {
  intensity: number;
  chanceOfFirst: number;
}

const VARIANCE = 1;
const WINDOW: [number, number] = [-3.5, 6.5];
const TRIALS_SHOWN = 160;

export const CONTEST_LAYOUT: Layout = { wide: { areas: ['plane curve'], heights: [350] }, stacked: [330, 260] };

export const intensitySlider = (value: number) =>
  slider(INTENSITY_LABEL, { min: 0.1, max: 4, value, log: true, role: 'signal' });

export const contestOf = ({ intensity, chanceOfFirst }: Task) => ({
  intensity,
  chanceOfFirst,
  variance: VARIANCE,
  levels: CURVE_LEVELS,
  window: WINDOW,
});

/** The observations of some simulated trials, sorted by where the signal was. */
async function cloudsOf(engine: Engine, { intensity, chanceOfFirst }: Task) {
  const { trials } = await engine.simulate({
    model: 'sdt',
    parameters: { variance: VARIANCE },
    levels: [intensity],
    chanceOfFirst,
    trials: TRIALS_SHOWN,
    keepTrials: true,
  });
  const cloudAt = (location: number) => {
    const isThere = (_: number, i: number) => trials?.location[i] === location;
    return { x: trials?.first.filter(isThere) ?? [], y: trials?.second.filter(isThere) ?? [] };
  };
  return { first: cloudAt(1), second: cloudAt(2) };
}

export async function withClouds(engine: Engine, task: Task, contest: Promise<ResultOf<'wrongModel'>>) {
  const [result, clouds] = await Promise.all([contest, cloudsOf(engine, task)]);
  return { ...result, clouds };
}

type Shown = Awaited<ReturnType<typeof withClouds>>;

export function contestPanels(shown: Shown, intensity: number, names: { ideal: string; observer: string }): Panels {
  const { ideal, observer, clouds } = shown;
  const rival = { dash: 'dashed', width: 2.5 } as const;
  const cloud = (place: keyof typeof SIGNAL_AT) =>
    dots(clouds[place], { ...SIGNAL_AT[place], radius: 2.5, opacity: 0.5, label: SIGNAL_AT[place].name });
  return {
    plane: panel({
      title: t`Below its line, each answers “1”`,
      x: { label: OBSERVATION_LABELS.first, domain: WINDOW },
      y: { label: OBSERVATION_LABELS.second, domain: WINDOW },
      aspect: 1,
      key: true,
      marks: [
        cloud('first'),
        cloud('second'),
        line(ideal.boundary, { role: 'posterior', endless: true, name: names.ideal }),
        line(observer.boundary, { ...rival, endless: true, name: names.observer }),
      ],
    }),
    curve: panel({
      title: t`How often each is right`,
      x: INTENSITY_AXIS,
      y: { label: t`Proportion correct`, domain: [0.45, 1.05] },
      key: true,
      marks: [
        rule({ x: intensity }, { role: 'signal', width: 1, name: t`Intensity`, states: 'intensity' }),
        line(ideal.performance, { role: 'posterior', label: names.ideal }),
        line(observer.performance, { ...rival, label: names.observer }),
        handle({ x: intensity }, { dragX: 'intensity', role: 'signal' }),
      ],
    }),
  };
}

export const scores = ({ ideal, observer }: Shown) => ({
  own: percent(observer.correct, 1),
  ideal: percent(ideal.correct, 1),
});
