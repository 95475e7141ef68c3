// From panels and a size to a picture: the one path that the screen and every saved file share.
import { xAxisShapes, yAxisShapes } from './axes.ts';
import { type Box, grow, type Point, type Size } from './geometry.ts';
import { type LabelChoices, placeLabels } from './labels.ts';
import { arrangementAt, cellsOf, type Layout } from './layout.ts';
import { fitAreas, type Fitted } from './margins.ts';
import { positionOf } from './marks/handle.ts';
import { boundsOf } from './marks/target.ts';
import type { Frame, Handle, Target } from './mark.ts';
import type { Panel, Panels } from './panel.ts';
import { fixAxis, type FixedAxis, type Scale, scaleOf } from './scale.ts';
import type { Picture } from './shapes.ts';
import type { Measure } from './typography.ts';

export interface PlacedHandle extends Handle {
  /** The same from one scene to the next, so that a handle keeps its focus. */
  readonly key: string;
  readonly position: Point;
  readonly area: Box;
  readonly scales: Readonly<Record<'x' | 'y', Scale>>;
}

export interface PlacedTarget extends Target {
  readonly box: Box;
}

type PlacedPanel = ReturnType<typeof place>;

export interface Scene extends Picture {
  readonly panels: ReadonlyMap<string, PlacedPanel>;
  readonly handles: readonly PlacedHandle[];
  readonly targets: readonly PlacedTarget[];
}

export interface SceneOptions extends Size {
  readonly layout: Layout;
  readonly measure: Measure;
  /** Left clear all round. */
  readonly margin?: number;
  /** The scene that this one replaces. Labels stay where they were, if they can. */
  readonly previous?: Scene;
  /** Keeps the previous scene's axes, as during a drag. */
  readonly holdAxes?: boolean;
}

/** Lets a line that runs along the edge of the plot keep its full width. */
const CLIP_SLACK = 1.25;

export function compose(panels: Panels, options: SceneOptions): Scene {
  const { layout, width, height, measure, previous, holdAxes, margin = 0 } = options;
  const within = grow({ left: 0, top: 0, right: width, bottom: height }, -margin);
  const celled = [...cellsOf(arrangementAt(layout, width), within)].flatMap(([name, cell]) => {
    const panel = panels[name];
    const held = holdAxes ? previous?.panels.get(name) : undefined;
    return panel ? [{ name, cell, panel, x: axisOf(panel, 'x', held), y: axisOf(panel, 'y', held) }] : [];
  });
  const placed = new Map(
    fitAreas(celled, measure).map((item) => [item.name, place(item, measure, previous?.panels.get(item.name)?.labels)]),
  );
  return {
    width,
    height,
    panels: placed,
    layers: [...placed.values()].flatMap(({ layers }) => layers),
    handles: [...placed.values()].flatMap(({ handles }) => handles),
    targets: [...placed.values()].flatMap(({ targets }) => targets),
  };
}

function axisOf(panel: Panel, direction: 'x' | 'y', held?: PlacedPanel): FixedAxis {
  // An axis with no ticks and no handle can't be seen to move, and holding it would cut off a density's peak.
  const isFree = panel[direction].ticks?.length === 0 && !panel.marks.some(({ handle }) => handle);
  return held && !isFree ? held[direction] : fixAxis(panel[direction], direction, panel.marks);
}

function place(item: Fitted, measure: Measure, before?: LabelChoices) {
  const { name, panel, cell, area, x, y, header, headerCorner } = item;
  const scales = { x: scaleOf(x, area.left, area.right), y: scaleOf(y, area.bottom, area.top) };
  const frame: Frame = { area, x: scales.x.toPixel, y: scales.y.toPixel, measure };
  const drawn = panel.marks.map((mark) => ({ mark, drawing: mark.draw(frame) }));
  const labels = panel.key ? undefined : placeLabels(drawn, frame, before);
  return {
    x,
    y,
    area,
    labels: labels?.choices,
    layers: [
      { shapes: [...header.shapes(headerCorner), ...yAxisShapes(y, frame, cell), ...xAxisShapes(x, frame, cell)] },
      ...drawn.map(({ drawing }) => ({
        clip: drawing.unclipped ? undefined : grow(area, CLIP_SLACK),
        shapes: drawing.shapes,
      })),
      { shapes: labels?.shapes ?? [] },
    ],
    handles: panel.marks
      .flatMap(({ handle }) => handle ?? [])
      .map((handle, i) => ({ ...handle, key: `${name} ${i}`, position: positionOf(handle, frame), area, scales })),
    targets: panel.marks.flatMap(({ target }) => {
      const box = target && boundsOf(target, frame);
      return box ? [{ ...target, box }] : [];
    }),
  };
}
