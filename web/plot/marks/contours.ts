import { contours as traceContours } from 'd3-contour';
import type { Grid, Mark, StrokeOptions, Unlabelled } from '../mark.ts';
import { polylinePath } from '../paths.ts';
import { stroked } from '../styles.ts';
import { gridToPixel } from './heat-map.ts';

export interface ContourOptions extends Unlabelled<StrokeOptions> {
  /** The values to trace. */
  readonly levels: ArrayLike<number>;
}

/** Lines over a heat map. They have no numbers, since the map lists the grid's. */
export function contours(grid: Grid, options: ContourOptions): Mark {
  const style = { width: 1.25, ...options };
  const [columns, rows] = [grid.x.length, grid.y.length];
  // d3 closes a contour along the grid's border, where the level isn't really crossed.
  const isOnBorder = (column: number, row: number) => column <= 0 || row <= 0 || column >= columns || row >= rows;
  return {
    ...options,
    draw(frame) {
      const place = gridToPixel(grid, frame);
      const tracer = traceContours().size([columns, rows]);
      const lines = Array.from(options.levels)
        .filter(Number.isFinite)
        // The tracer only indexes its values, so a typed array serves without a copy.
        .flatMap((level) => tracer.contour(grid.values as number[], level).coordinates.flat())
        .map((ring) =>
          ring.map(([column = NaN, row = NaN]) => (isOnBorder(column, row) ? { x: NaN, y: NaN } : place(column, row))),
        );
      return { shapes: [stroked(lines.map((points) => polylinePath(points)).join(''), style)], lines };
    },
  };
}
