import { anchorsAlong } from '../anchors.ts';
import { between, distance, type Point } from '../geometry.ts';
import { type Frame, type Mark, type StrokeOptions, toPixel } from '../mark.ts';
import { polygonPath, segmentPath } from '../paths.ts';
import { strokeAcross, stroked, tinted } from '../styles.ts';
import { type Node, rimOf } from './node.ts';

/** A point, or a node, at whose rim the line stops. */
type End = Point | Node;

export const segment = (from: End, to: End, options: StrokeOptions = {}) => connector(from, to, options, false);

export const arrow = (from: End, to: End, options: StrokeOptions = {}) => connector(from, to, options, true);

function connector(from: End, to: End, options: StrokeOptions, hasHead: boolean): Mark {
  const style = { width: 1.5, opacity: 1, ...options };
  return {
    ...options,
    swatch: (box) => [strokeAcross(box, style)],
    draw(frame) {
      const [start, end] = [stop(from, to, frame), stop(to, from, frame)];
      const length = distance(start, end);
      if (!(length > 0)) return { shapes: [] };
      const neck = hasHead ? between(end, start, Math.min((5 + 2 * style.width) / length, 1)) : end;
      const middle = between(start, end, 0.5);
      return {
        shapes: [stroked(segmentPath(start, neck), style), ...(hasHead ? [tinted(headPath(neck, end), style)] : [])],
        lines: [[start, end]],
        anchors: () => anchorsAlong([start, end], frame.area, (at) => (4 * distance(at, middle)) / length),
      };
    },
  };
}

const stop = (end: End, other: Point, frame: Frame) =>
  'radius' in end ? rimOf(end, toPixel(frame, other), frame) : toPixel(frame, end);

function headPath(neck: Point, tip: Point): string {
  const wing = { x: 0.42 * (neck.y - tip.y), y: 0.42 * (tip.x - neck.x) };
  return polygonPath([tip, { x: neck.x + wing.x, y: neck.y + wing.y }, { x: neck.x - wing.x, y: neck.y - wing.y }]);
}
