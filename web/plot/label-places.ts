import {
  between,
  type Box,
  boxAround,
  centreOf,
  distance,
  grow,
  moveInto,
  nearestIn,
  type Point,
  type Size,
} from './geometry.ts';
import type { Anchor } from './mark.ts';

/** Somewhere that a label could go, and how much worse than ideal that is on an empty panel. */
export interface Place {
  readonly box: Box;
  readonly cost: number;
  /** A line from the mark to a label that stands far off. */
  readonly leader?: readonly [Point, Point];
}

/** The gap in pixels, and its cost. */
const INSIDE = [[0, 0]] as const;
const NEAR = [
  [5, 0],
  [12, 1.2],
] as const;
const FAR = [
  [28, 3],
  [52, 3.5],
  [84, 4.5],
] as const;

/** Across, down, and the cost: above and to the right read most easily. */
const SIDES = [
  [1, -1, 0],
  [0, -1, 0],
  [1, 0, 0.05],
  [-1, -1, 0.1],
  [-1, 0, 0.15],
  [1, 1, 0.2],
  [0, 1, 0.25],
  [-1, 1, 0.3],
] as const;

const COST_PER_PIXEL_PUSHED = 1 / 12;
/** Only every so many of a mark's anchors are worth a leader. */
const LEADER_STRIDE = 3;

/** Places at one distance from an anchor, which are worked out only if they might be the best. */
export interface Ring {
  /** No place in the ring costs less. */
  readonly floor: number;
  readonly places: () => Place[];
}

/** Always as many, in the same order, so that an index means the same ring from one frame to the next. */
export const ringsNear = (anchors: readonly Anchor[], size: Size, within: Box): Ring[] =>
  anchors.flatMap((anchor, i) =>
    [...(anchor.inside ? INSIDE : NEAR), ...(i % LEADER_STRIDE === 0 ? FAR : [])].map(([gap, cost]) => ({
      floor: anchor.cost + cost,
      places: () => placesAround(anchor, gap, cost, size, within),
    })),
  );

function placesAround(anchor: Anchor, gap: number, ringCost: number, size: Size, within: Box): Place[] {
  const { radius = 0 } = anchor;
  const at = (wanted: Point, cost: number): Place => {
    const box = moveInto(boxAround(wanted, size), within);
    return { box, cost: anchor.cost + cost + COST_PER_PIXEL_PUSHED * distance(centreOf(box), wanted) };
  };
  if (gap === 0) return [at(anchor, 0)];
  const ring = SIDES.map(([across, down, cost]) => {
    const reach = (gap + radius) * (across && down ? 0.8 : 1);
    const [x, y] = [anchor.x + across * (reach + size.width / 2), anchor.y + down * (reach + size.height / 2)];
    return at({ x, y }, cost + ringCost);
  });
  const led = ({ box, cost }: Place): Place => {
    const end = nearestIn(grow(box, 2), anchor);
    const length = distance(anchor, end);
    return length > radius ? { box, cost, leader: [between(anchor, end, radius / length), end] } : { box, cost };
  };
  return gap < FAR[0][0] ? ring : ring.map(led);
}
