// Kersten and Mamassian (2009), Figures 2a and 2b: the lamp on one trial, and the graph that stands for it.
import {
  arrow,
  dot,
  type DotOptions,
  guide,
  hiddenAxes,
  type Mark,
  node,
  panel,
  type Point,
  polygon,
  segment,
  text,
  toSeries,
} from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { fixed } from '../../words/format.ts';

const DIAGRAM = { ...hiddenAxes([0, 32], [10, 0]), aspect: 3.2 };
/** Each picture has three things in a row, with their names beneath. */
const [LEFT, MIDDLE, RIGHT] = [4.5, 16, 27.5];
const [ROW, NAME_ROW] = [4.5, 9];
const RAYS = [-150, -120, -90, -60, -30].map((degrees) => (degrees * Math.PI) / 180);

const at = (x: number, below = 0): Point => ({ x, y: ROW + below });
const spot = (point: Point, look: DotOptions) => guide(dot(point, look));

function lamp(isHigh: boolean): Mark[] {
  const role = isHigh ? 'signal' : 'noise';
  const lever = at(LEFT - 2.2, isHigh ? -1.6 : 1.6);
  const along = (angle: number, reach: number) => at(MIDDLE + reach * Math.cos(angle), reach * Math.sin(angle));
  return [
    segment(at(LEFT + 1), at(MIDDLE), { role: 'muted' }),
    spot(at(LEFT - 2.2, isHigh ? 1.6 : -1.6), { role: 'muted', hollow: true }),
    segment(at(LEFT + 1), lever, { role, width: 3 }),
    spot(lever, { role }),
    spot(at(MIDDLE), { role, radius: 13, hollow: !isHigh }),
    ...RAYS.map((angle) => segment(along(angle, 2.2), along(angle, isHigh ? 4.2 : 2.9), { role })),
    text({ x: LEFT, y: NAME_ROW }, isHigh ? t`Switch: high` : t`Switch: low`, { role }),
    text({ x: MIDDLE, y: NAME_ROW }, t`Lamp`),
  ];
}

function eye(observation: number): Mark[] {
  const across = [-1, -0.7, -0.35, 0, 0.35, 0.7, 1];
  const lid = (side: number) => across.map((u) => at(RIGHT + 2.6 * side * u, 1.5 * side * (1 - u * u)));
  return [
    arrow(at(MIDDLE + 3), at(RIGHT - 3.4)),
    polygon(toSeries([...lid(1), ...lid(-1)]), { outline: true, opacity: 0.05 }),
    spot(at(RIGHT), { radius: 6 }),
    text({ x: RIGHT, y: NAME_ROW }, `x = ${fixed(observation)}`),
  ];
}

export const lampPanel = (isHigh: boolean, observation: number) =>
  panel({ ...DIAGRAM, title: t`The latest trial`, marks: [...lamp(isHigh), ...eye(observation)] });

export function graphPanel() {
  const radius = 15;
  const state = node(at(LEFT, 0.8), 's', { radius, shape: 'square' });
  const observation = node(at(MIDDLE, 0.8), 'x', { radius, shaded: true });
  const noise = node(at(RIGHT, 0.8), 'n', { radius, role: 'noise' });
  return panel({
    ...DIAGRAM,
    title: t`Its generative model`,
    marks: [
      arrow(state, observation),
      arrow(noise, observation),
      arrow(at(MIDDLE - 1, -2), at(LEFT + 1, -2), { role: 'posterior', dash: 'dashed' }),
      text(at((LEFT + MIDDLE) / 2, -3.5), t`Inference`, { role: 'posterior' }),
      state,
      observation,
      noise,
      text({ x: LEFT, y: NAME_ROW }, t`Switch`),
      text({ x: MIDDLE, y: NAME_ROW }, t`Observation`),
      text({ x: RIGHT, y: NAME_ROW }, t`Noise`, { role: 'noise' }),
    ],
  });
}
