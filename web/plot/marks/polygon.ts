import { anchorsAlong } from '../anchors.ts';
import { isFinitePoint } from '../geometry.ts';
import { type Mark, type MarkOptions, type Series, toPixels } from '../mark.ts';
import { boxPath, polygonPath } from '../paths.ts';
import { stroked, tinted } from '../styles.ts';

/** A tinted region with these corners, such as one side of a decision boundary. */
export function polygon(corners: Series, options: MarkOptions & { readonly outline?: boolean } = {}): Mark {
  return {
    ...options,
    swatch: (box) => [tinted(boxPath(box), options)],
    draw(frame) {
      const points = toPixels(frame, corners).filter(isFinitePoint);
      const d = polygonPath(points);
      const border = [...points, ...points.slice(0, 1)];
      const middle = (axis: 'x' | 'y') => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      return {
        shapes: [tinted(d, options), ...(options.outline ? [stroked(d, { role: options.role, width: 1.5 })] : [])],
        lines: [border],
        anchors: () => [
          ...(points.length > 0 ? [{ x: middle('x'), y: middle('y'), inside: true, cost: 0 }] : []),
          ...anchorsAlong(border, frame.area, () => 1),
        ],
      };
    },
  };
}
