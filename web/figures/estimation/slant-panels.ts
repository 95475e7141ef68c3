// The disc from the side and from the front, and the maps that lead from its image to an estimate.
import type { ResultOf } from '../../engine/engine.ts';
import {
  area,
  arrow,
  box,
  dot,
  handle,
  heatMap,
  hiddenAxes,
  type Mark,
  panel,
  polygon,
  rug,
  rule,
  segment,
  text,
} from '../../plot/index.ts';
import { t } from '../../words/index.ts';

type Judgement = ResultOf<'judgeDisc'>;
type Disc = Judgement['estimate'];

const DEGREE = Math.PI / 180;
const SLANT_AXIS = { label: t`Slant α (°)`, domain: [0, 90], ticks: [0, 30, 60, 90] } as const;
const HEIGHT_AXIS = { label: t`Height h`, domain: [0, 3], ticks: [0, 1, 2, 3] } as const;
const COST = { role: 'loss', opacity: 0.45 } as const;
const WINDOW = { role: 'loss', states: ['slantTolerance', 'heightTolerance'] } as const;
/** Squared error has no ceiling, so its maps are at full strength this far above their least value. */
const SQUARED_RANGE = 9;

const pointOf = ({ slant, height }: Disc) => ({ x: slant, y: height });
const gridOf = ({ slants, heights }: Judgement, values: Float64Array) => ({ x: slants, y: heights, values });
const mapPanel = (title: string, marks: (Mark | false)[]) => panel({ title, x: SLANT_AXIS, y: HEIGHT_AXIS, marks });

function ellipse(centre: number, height: number) {
  const angles = Array.from({ length: 72 }, (_, i) => 5 * i * DEGREE);
  return { x: angles.map((a) => centre + Math.cos(a) / 2), y: angles.map((a) => (height * Math.sin(a)) / 2) };
}

export function sidePanel({ slant, height }: Disc, imageHeight: number) {
  const screen = -2;
  const top = { x: (height * Math.sin(slant * DEGREE)) / 2, y: imageHeight / 2 };
  const bottom = { x: -top.x, y: -top.y };
  return panel({
    title: t`From the side`,
    ...hiddenAxes([-2.4, 1.7], [-1.4, 1.2]),
    aspect: 4.1 / 2.6,
    marks: [
      ...[top, bottom].map((end) => arrow(end, { x: screen + 0.05, y: end.y }, { role: 'muted', width: 1 })),
      segment({ x: screen, y: top.y }, { x: screen, y: bottom.y }, { width: 4 }),
      segment(bottom, top, { role: 'truth', width: 4 }),
      text({ x: screen, y: bottom.y }, t`Image`, { dy: 14 }),
      text({ x: 0, y: bottom.y }, t`Disc`, { role: 'truth', dy: 14 }),
      handle(top, { dragX: { parameter: 'slant', toValue: (x) => Math.atan(x / top.y) / DEGREE }, role: 'truth' }),
    ],
  });
}

export const shapesPanel = ({ height }: Disc, imageHeight: number) =>
  panel({
    title: t`Face on`,
    ...hiddenAxes([-1.5, 1.5], [-1.9, 1.6]),
    aspect: 3 / 3.5,
    marks: [
      polygon(ellipse(-0.75, imageHeight), { outline: true }),
      polygon(ellipse(0.75, height), { role: 'truth', outline: true }),
      text({ x: -0.75, y: -imageHeight / 2 }, t`Image`, { dy: 12 }),
      text({ x: 0.75, y: -height / 2 }, t`Disc`, { role: 'truth', dy: 12 }),
    ],
  });

export function likelihoodPanel(judged: Judgement, withCandidate: boolean) {
  const disc = pointOf(judged.candidate);
  return mapPanel(t`Likelihood`, [
    heatMap(gridOf(judged, judged.likelihood), { role: 'likelihood', name: t`Likelihood` }),
    withCandidate && dot(disc, { role: 'truth', hollow: true, name: t`This disc`, states: 'slant' }),
    // Up and to the left is clear of the ridge, which a label of its own would not know to avoid.
    withCandidate && text(disc, t`This disc`, { role: 'truth', align: 'end', dx: -10, dy: -16, states: 'slant' }),
    withCandidate && handle(disc, { dragX: 'slant', role: 'truth' }),
  ]);
}

export const priorPanel = (judged: Judgement, mean: Disc) =>
  mapPanel(t`× Prior`, [
    heatMap(gridOf(judged, judged.prior), { role: 'prior', opacity: 0.75, name: t`Prior` }),
    handle(pointOf(mean), { dragX: 'priorSlant', dragY: 'priorHeight' }),
  ]);

/** With a tolerance, shows the window around the estimate. */
export function posteriorPanel(judged: Judgement, tolerance?: Disc) {
  const { slant, height } = judged.estimate;
  const corner = (side: number, reach: Disc) => ({ x: slant + side * reach.slant, y: height + side * reach.height });
  return mapPanel(t`∝ Posterior`, [
    heatMap(gridOf(judged, judged.posterior), { role: 'posterior', name: t`Posterior` }),
    tolerance !== undefined && box(corner(-1, tolerance), corner(1, tolerance), WINDOW),
    dot(pointOf(judged.mode), { shape: 'triangle', hollow: true, radius: 3, label: t`Peak` }),
  ]);
}

export function lossPanel({ slantErrors, heightErrors, loss }: Judgement, tolerance: Disc, isWindow: boolean) {
  const corner = pointOf(tolerance);
  const range = [0, isWindow ? 1 : SQUARED_RANGE] as const;
  return panel({
    title: t`Loss`,
    x: { label: t`Error in slant (°)`, domain: [-45, 45], ticks: [-30, 0, 30] },
    y: { label: t`Error in height`, domain: [-1.5, 1.5], ticks: [-1, 0, 1] },
    marks: [
      heatMap({ x: slantErrors, y: heightErrors, values: loss }, { ...COST, range, name: t`Loss` }),
      isWindow && box({ x: -corner.x, y: -corner.y }, corner, WINDOW),
      handle(corner, { dragX: 'slantTolerance', dragY: 'heightTolerance' }),
    ],
  });
}

export function riskPanel(judged: Judgement, isWindow: boolean) {
  const { risk, leastRisk, estimate } = judged;
  const range = [leastRisk, isWindow ? 1 : leastRisk + SQUARED_RANGE] as const;
  return mapPanel(t`Risk`, [
    heatMap(gridOf(judged, risk), { ...COST, range, name: t`Risk` }),
    dot(pointOf(estimate), { label: t`Estimate` }),
  ]);
}

export const marginalPanel = ({ marginal, mode, estimate }: Judgement) =>
  panel({
    title: t`Slant alone`,
    x: SLANT_AXIS,
    y: { label: 'p(α | x)', domain: [0, 1.35], ticks: [] },
    marks: [
      area(marginal, { role: 'posterior', outline: true, name: t`Marginal posterior` }),
      rule({ x: estimate.slant }, { width: 1.5, label: t`Estimate` }),
      rug([mode.slant], { height: 0.06, shape: 'triangle', hollow: true, radius: 3, label: t`Joint peak` }),
    ],
  });
