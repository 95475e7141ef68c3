import type { ResultOf } from '../../engine/engine.ts';
import {
  area,
  arrow,
  box,
  clamp,
  dots,
  handle,
  interval,
  line,
  numbered,
  panel,
  rule,
  text,
} from '../../plot/index.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count } from '../../words/format.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';
import { centimetres } from './axes.ts';

type Surface = ResultOf<'fillSurface'>;

export const PATCHES = 21;
export const MIDDLE = (PATCHES + 1) / 2;
const [NEAR, FAR] = [40, 60];
const DEPTH_AXIS = { label: t`Depth (cm)`, domain: [NEAR, FAR] } as const;
const ARROW_DEPTH = FAR - 1.5;

function surfacePanel(surface: Surface, gap: number, rounds: number, watched: number) {
  const { observations, informed, mean, low, high, exact } = surface;
  const gapStart = Math.floor((PATCHES - gap) / 2) + 0.5;
  const gapEnd = gapStart + gap;
  const listener = { x: watched, y: ARROW_DEPTH };
  const gapTo = (edge: number) => 2 * (edge - MIDDLE);
  const newsFrom = (patch: number) =>
    arrow({ x: clamp(patch, 1, PATCHES), y: ARROW_DEPTH }, listener, { states: ['watched', 'rounds'] });
  return panel({
    title: t`Along the branch`,
    key: true,
    x: { label: t`Patch`, domain: [0, PATCHES + 1], ticks: [1, 6, 11, 16, 21] },
    y: DEPTH_AXIS,
    marks: [
      box({ x: gapStart, y: NEAR }, { x: gapEnd, y: FAR }, { role: 'muted', shaded: true, width: 0, states: 'gap' }),
      rule({ x: watched }, { role: 'muted', dash: 'dotted', name: t`Watched patch`, states: 'watched' }),
      newsFrom(watched - rounds),
      newsFrom(watched + rounds),
      line(numbered(exact, 1), { dash: 'dashed', width: 1, label: t`Exact posterior` }),
      interval({ x: informed, y: mean, low, high }, { role: 'posterior', radius: 3, label: t`Belief` }),
      dots(observations, { role: 'likelihood', shape: 'square', hollow: true, radius: 3, label: t`Observed` }),
      handle({ x: watched, y: FAR - 3.5 }, { dragX: 'watched', role: 'posterior' }),
      handle({ x: gapEnd, y: NEAR + 1.5 }, { dragX: { parameter: 'gap', toValue: gapTo }, role: 'muted' }),
    ],
  });
}

const messagesPanel = ({ own, fromLeft, fromRight, belief }: Surface, watched: string) =>
  panel({
    title: t`What patch ${watched} knows`,
    x: DEPTH_AXIS,
    y: densityAxis(0.8),
    marks: [
      belief && area(belief.curve, { role: 'posterior', outline: true, label: t`Belief` }),
      own && line(own.curve, { role: 'likelihood', label: t`Observed` }),
      fromLeft && line(fromLeft.curve, { role: 'prior', dash: 'dashed', label: t`From left` }),
      fromRight && line(fromRight.curve, { role: 'prior', dash: 'dotted', label: t`From right` }),
      !belief && text({ x: (NEAR + FAR) / 2, y: 0.4 }, t`Nothing yet`, { role: 'muted' }),
    ],
  });

/** Kersten and Mamassian (2009), Related Areas: belief propagation. */
export const beliefPropagation = figure({
  id: 'belief-propagation',
  title: t`Filling a gap by passing messages`,
  parameters: {
    rounds: playhead(t`Rounds of messages`, { max: PATCHES - 1, perSecond: 2 }),
    gap: slider(t`Hidden patches`, { min: 0, max: PATCHES - 2, value: 7, step: 1 }),
    roughness: slider(t`Expected roughness ρ`, { min: 0.5, max: 3, value: 0.8, step: 0.1, unit: t`cm`, role: 'prior' }),
    watched: slider(t`Patch to watch`, { min: 1, max: PATCHES, value: MIDDLE, step: 1, folded: true }),
    noiseSd: slider(t`Noise SD σ`, { min: 0.8, max: 3, value: 1, step: 0.1, unit: t`cm`, role: 'noise', folded: true }),
    seed: { ...seed(), folded: true },
  },
  layout: { wide: { areas: ['surface messages'], heights: [320], widths: [3, 2] }, stacked: [290, 210] },

  compute: (engine, parameters) => engine.fillSurface({ patches: PATCHES, ...parameters }),

  draw: (values, { gap, rounds, watched }, ifShown) => ({
    surface: surfacePanel(values, gap, rounds, watched),
    messages: messagesPanel(values, ifShown('watched', watched)),
  }),

  describe({ belief, exact }, { rounds, watched }, ifShown) {
    const heard = ifShown('rounds', rounds, 0);
    const [done, patch] = [ifShown('rounds', count(rounds)), ifShown('watched', watched)];
    return sentences(
      belief
        ? plural(heard)`After ${done} [round|rounds], patch ${patch} puts its depth at
          ${centimetres(belief.mean)}, with an SD of ${centimetres(belief.sd)}.`
        : plural(heard)`After ${done} [round|rounds], patch ${patch} has heard nothing about its depth.`,
      t`The exact posterior centres on ${centimetres(exact[watched - 1] ?? NaN)}.`,
    );
  },
});
