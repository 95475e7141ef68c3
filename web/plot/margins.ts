// Fits each panel's plot area into its cell, so that the areas line up along rows and down columns.
import { EDGE, roomBelow, roomLeft, yTicks } from './axes.ts';
import { type Box, heightOf, widthOf } from './geometry.ts';
import { headerOf } from './header.ts';
import type { Panel } from './panel.ts';
import type { FixedAxis } from './scale.ts';
import type { Measure } from './typography.ts';

interface Celled {
  readonly name: string;
  readonly panel: Panel;
  readonly cell: Box;
  readonly x: FixedAxis;
  readonly y: FixedAxis;
}

const LEAST_SIDE = 10;

export function fitAreas(items: readonly Celled[], measure: Measure) {
  const headed = items.map((item) => {
    const header = headerOf(item.panel, widthOf(item.cell), measure);
    return { ...item, header, top: header.height + (header.height > 0 ? 10 : EDGE), bottom: roomBelow(item.x) };
  });
  const levelled = headed.map((item) => {
    const top = item.cell.top + widest(headed, item, 'top');
    const bottom = Math.max(item.cell.bottom - widest(headed, item, 'bottom'), top + LEAST_SIDE);
    return { ...item, top, bottom, left: roomLeft(item.y, yTicks(item.y, bottom - top), item.cell, measure) };
  });
  return levelled.map((item) => {
    const { cell, header, panel, top, bottom } = item;
    const left = cell.left + widest(levelled, item, 'left');
    const free = { left, top, right: Math.max(cell.right - EDGE, left + LEAST_SIDE), bottom };
    const area = panel.aspect ? withAspect(free, panel.aspect) : free;
    const x = Math.min(cell.left + area.left - free.left, cell.right - header.width);
    return { ...item, area, headerCorner: { x, y: cell.top } };
  });
}

export type Fitted = ReturnType<typeof fitAreas>[number];

/** The largest margin on one side among the panels that share that edge. Diagrams and lists of names keep their own. */
function widest<Side extends keyof Box, Item extends Celled & Record<Side, number>>(
  items: Item[],
  item: Item,
  side: Side,
) {
  const isApart = ({ x, y }: Celled) => (x.hidden === true && y.hidden) || (side === 'left' && y.categories);
  const peers = items.filter((other) => other.cell[side] === item.cell[side] && !isApart(other));
  return Math.max(item[side], ...(isApart(item) ? [] : peers.map((other) => other[side])));
}

/** The largest box of that shape, centred under the title. */
function withAspect(box: Box, aspect: number): Box {
  const height = Math.floor(Math.min(heightOf(box), widthOf(box) / aspect));
  const left = box.left + Math.floor((widthOf(box) - height * aspect) / 2);
  return { left, top: box.top, right: left + height * aspect, bottom: box.top + height };
}
