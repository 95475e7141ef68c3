import { expect, test } from 'vitest';
import * as plot from '../../web/plot/index.ts';
import { tablesOf, tidy } from '../../web/plot/table.ts';
import { measure, sceneOf, shapesOf } from './helpers.js';

// Ten pixels to a unit, with y = 0 at the bottom.
const frame = { area: { left: 0, top: 0, right: 100, bottom: 100 }, x: (v) => 10 * v, y: (v) => 100 - 10 * v, measure };
const shapeOf = (mark) => mark.draw(frame).shapes[0];

test('a point that is not finite is a gap in its line', () => {
  expect(shapeOf(plot.line({ x: [0, 1, 2, 3, 4], y: [1, 1, NaN, 2, 2] })).d).toBe('M0,90L10,90M30,80L40,80');
});

test('shading starts and ends exactly where it is told, between points', () => {
  const shaded = plot.area({ x: [0, 4, 8], y: [0, 4, 0] }, { from: 1, to: 6 });
  expect(shapeOf(shaded).d).toBe('M10,90L40,60L60,80L60,100L40,100L10,100Z');
});

test('a subscript is smaller and lower, and a long formula wraps between its terms', () => {
  const [symbol, index, next] = plot.formulas([[{ text: 'k_c' }, { text: '× something' }]]).draw(frame).shapes;
  expect([symbol.text, index.text, next.text]).toEqual(['k', 'c', '× something']);
  expect(index.font.size).toBeLessThan(symbol.font.size);
  expect(index.y).toBeGreaterThan(symbol.y);
  expect(next.y).toBeGreaterThan(symbol.y + symbol.font.size);
});

test('a target beyond the plot area is left out', () => {
  const marks = [0.5, 2].map((x) => plot.target({ x, y: 0.5 }, { parameter: 'place', value: x, name: 'Place' }));
  const { targets } = sceneOf(plot.panel({ x: { domain: [0, 1] }, y: { domain: [0, 1] }, marks }));
  expect(targets.map(({ value }) => value)).toEqual([0.5]);
});

test('a dot on the edge is drawn whole, and one beyond it is not', () => {
  const { shapes, unclipped } = plot.dots({ x: [10, 11], y: [10, 5] }).draw(frame);
  expect(shapes[0].at).toMatchObject([{ x: 100, y: 0 }]);
  expect(unclipped).toBe(true);
});

test("a heat map's first row is at the bottom, and its cells are centred on their coordinates", () => {
  const image = shapeOf(plot.heatMap({ x: [2, 4], y: [2, 4], values: [5, 0, NaN, 1] }, { opacity: 1 }));
  expect([...image.alpha]).toEqual([0, 51, 255, 0]);
  expect(image.box).toEqual({ left: 10, top: 50, right: 50, bottom: 90 });
});

test('a contour crosses where the values do, and is not closed along the border', () => {
  const ramp = { x: [0, 2, 4], y: [0, 2, 4], values: [0, 1, 2, 0, 1, 2, 0, 1, 2] };
  const points = plot
    .contours(ramp, { levels: [0.5] })
    .draw(frame)
    .lines.flat();
  expect(new Set(points.map(({ x }) => x).filter(Number.isFinite))).toEqual(new Set([10]));
});

test('an arrow between nodes stops at their rims', () => {
  const [from, to] = [plot.node({ x: 1, y: 5 }, 'a', { radius: 10 }), plot.node({ x: 9, y: 5 }, 'b', { radius: 18 })];
  expect(
    plot
      .arrow(from, to)
      .draw(frame)
      .lines[0].map(({ x }) => x),
  ).toEqual([22, 70]);
});

test.each([[[]], [[NaN, Infinity]], [[0, 0]], [[-1, 1e300]]])('no mark writes a broken path for %j', (values) => {
  const [series, at] = [
    { x: values, y: values },
    { x: values[0] ?? NaN, y: values[1] ?? NaN },
  ];
  const [grid, options] = [
    { ...series, values: [...values, ...values] },
    { label: 'Label', outline: true },
  ];
  const marks = [
    ...[plot.line, plot.area, plot.dots, plot.bars, plot.polygon].map((mark) => mark(series, options)),
    ...[plot.band, plot.interval].map((mark) => mark({ ...series, low: values, high: values }, options)),
    ...[plot.arrow, plot.segment, plot.box].map((mark) => mark(at, { x: 1, y: 1 }, options)),
    ...[plot.text, plot.node].map((mark) => mark(at, 'x')),
    plot.rule({ x: at.x }, options),
    plot.heatMap(grid, options),
    plot.contours(grid, { ...options, levels: values }),
  ];
  for (const axis of [{}, { log: true }, { domain: [0, 1] }]) {
    for (const mark of marks) {
      const scene = sceneOf(plot.panel({ x: axis, y: axis, marks: [mark] }));
      for (const { d } of shapesOf(scene, 'path')) expect(d).not.toMatch(/NaN|Infinity/);
      for (const { x, y } of shapesOf(scene, 'text')) expect(x + y).not.toBeNaN();
    }
  }
});

test('the table has a row for each point, with categories by name and no decoration', () => {
  const marks = [
    plot.interval({ x: [0, 1], y: [2, 3], low: [1, NaN], high: [4, 5] }, { label: 'Estimate' }),
    plot.text({ x: 0, y: 0 }, 'A remark'),
  ];
  const panel = plot.panel({ x: { label: 'Model', categories: ['A', 'B'] }, y: { label: 'Bias' }, marks });
  expect(tidy(tablesOf({ fits: panel }))).toEqual({
    header: ['panel', 'series', 'xAxis', 'yAxis', 'x', 'y', 'yLow', 'yHigh'],
    rows: [
      ['fits', 'Estimate', 'Model', 'Bias', 'A', 2, 1, 4],
      ['fits', 'Estimate', 'Model', 'Bias', 'B', 3, '', 5],
    ],
  });
});
