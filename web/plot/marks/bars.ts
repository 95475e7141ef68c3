import { anchorsAmong } from '../anchors.ts';
import { boxBetween, clamp, contains, isFinitePoint, nearestIn, type Point } from '../geometry.ts';
import { type Mark, type MarkOptions, type Series, toPixel, toSeries } from '../mark.ts';
import { beyond, pointing } from '../off-axis.ts';
import { boxPath } from '../paths.ts';
import { tinted } from '../styles.ts';

export interface BarOptions extends MarkOptions {
  /** In the axis's units. By default bars all but touch, as in a histogram. */
  readonly width?: number;
  /** Bars stand at each y and reach to its x. */
  readonly horizontal?: boolean;
}

export function bars(series: Series, options: BarOptions = {}): Mark {
  const { horizontal, opacity = 0.55 } = options;
  const [places, lengths] = horizontal ? [series.y, series.x] : [series.x, series.y];
  const width = options.width ?? smallestGap(places);
  const oriented = (place: number, length: number): Point =>
    horizontal ? { x: length, y: place } : { x: place, y: length };

  return {
    ...options,
    columns: () => ({ x: series.x, y: series.y }),
    room: {
      [horizontal ? 'x' : 'y']: [0],
      [horizontal ? 'y' : 'x']: Array.from(places).flatMap((place) => [place - width / 2, place + width / 2]),
    },
    swatch: (box) => [tinted(boxPath(box), { ...options, opacity })],
    draw(frame) {
      const { left, right, top, bottom } = frame.area;
      // A log axis has no zero.
      const floor = horizontal ? clamp(frame.x(0) || left, left, right) : clamp(frame.y(0) || bottom, top, bottom);
      const shown = Array.from(places).flatMap((place, i) => {
        const at = (offset: number) => toPixel(frame, oriented(place + offset, lengths[i] ?? NaN));
        const [start, end] = [at(-width / 2), at(width / 2)];
        if (!isFinitePoint(start) || !isFinitePoint(end)) return [];
        const foot = horizontal ? { ...end, x: floor } : { ...end, y: floor };
        const box = boxBetween(nearestIn(frame.area, start), nearestIn(frame.area, foot));
        const seam = (horizontal ? box.bottom - box.top : box.right - box.left) > 4 ? 0.5 : 0;
        const inset = horizontal
          ? { top: box.top + seam, bottom: box.bottom - seam }
          : { left: box.left + seam, right: box.right - seam };
        return [{ box: { ...box, ...inset }, tip: at(0) }];
      });
      const solids = shown.map(({ box }) => box);
      const tips = shown.map(({ tip }) => tip);
      // A bar that stands beside the plot is only where the plot ends.
      const standing = tips.filter(({ x, y }) => contains(frame.area, horizontal ? { x: left, y } : { x, y: top }));
      const shownTips = tips.filter((tip) => contains(frame.area, tip));
      const shapes = [tinted(solids.map((box) => boxPath(box)).join(''), { ...options, opacity })];
      const drawing = { shapes, solids, anchors: () => anchorsAmong(shownTips, frame.area, 2) };
      // In the bar's own colour, an arrowhead would be lost on it.
      return pointing(beyond(standing, frame.area), { role: 'data' }, drawing);
    },
  };
}

export const bar = (tip: Point, options: BarOptions) => bars(toSeries([tip]), options);

function smallestGap(places: ArrayLike<number>): number {
  const gaps = Array.from(places, (place, i) => Math.abs(place - (places[i - 1] ?? NaN))).filter((gap) => gap > 0);
  return gaps.length > 0 ? gaps.reduce((least, gap) => Math.min(least, gap)) : 1;
}
