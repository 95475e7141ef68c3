import { boxBetween, isFinitePoint } from '../geometry.ts';
import type { Columns, Frame, Grid, Mark, MarkOptions, Unlabelled } from '../mark.ts';

export interface HeatMapOptions extends Unlabelled<MarkOptions> {
  /** The values that get no tint and full tint. Default: 0 and the largest value. */
  readonly range?: readonly [number, number];
  /** Shows the cells as they are, without blending neighbours. */
  readonly cells?: boolean;
}

export function heatMap(grid: Grid, options: HeatMapOptions = {}): Mark {
  const { role = 'data', opacity = 0.9, cells = false } = options;
  return {
    ...options,
    columns: () => gridColumns(grid),
    draw(frame) {
      const [width, height] = [grid.x.length, grid.y.length];
      const place = gridToPixel(grid, frame);
      const [first, last] = [place(0, 0), place(width, height)];
      if (!isFinitePoint(first) || !isFinitePoint(last)) return { shapes: [] };

      const [none, full] = options.range ?? [0, largest(grid.values)];
      const gain = (255 * opacity) / (full - none);
      const alpha = new Uint8ClampedArray(width * height);
      for (let row = 0; row < height; row++) {
        const start = width * (first.y < last.y ? row : height - 1 - row);
        for (let column = 0; column < width; column++) {
          const value = grid.values[start + (first.x < last.x ? column : width - 1 - column)] ?? NaN;
          alpha[row * width + column] = Math.min((value - none) * gain, 255 * opacity);
        }
      }
      const box = boxBetween(first, last);
      return { shapes: [{ kind: 'image', box, width, height, alpha, fill: role, smooth: !cells }] };
    },
  };
}

/** From a position counted in cells, where the first cell's centre is (0.5, 0.5), to pixels. */
export function gridToPixel(grid: Grid, frame: Frame) {
  const along = (centres: ArrayLike<number>, scale: Frame['x']) => {
    const first = scale(centres[0] ?? NaN);
    const spacing = (scale(centres[centres.length - 1] ?? NaN) - first) / (centres.length - 1);
    return (cells: number) => first + (cells - 0.5) * spacing;
  };
  const [x, y] = [along(grid.x, frame.x), along(grid.y, frame.y)];
  return (column: number, row: number) => ({ x: x(column), y: y(row) });
}

const gridColumns = ({ x, y, values }: Grid): Columns => ({
  x: Float64Array.from(values, (_, i) => x[i % x.length] ?? NaN),
  y: Float64Array.from(values, (_, i) => y[Math.floor(i / x.length)] ?? NaN),
  value: values,
});

function largest(values: ArrayLike<number>): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i] ?? NaN;
    if (value > most && value < Infinity) most = value;
  }
  return most;
}
