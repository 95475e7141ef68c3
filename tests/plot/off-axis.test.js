import { expect, test } from 'vitest';
import * as plot from '../../web/plot/index.ts';
import { measure } from './helpers.js';

// Ten pixels to a unit, with y = 0 at the bottom.
const frame = { area: { left: 0, top: 0, right: 100, bottom: 100 }, x: (v) => 10 * v, y: (v) => 100 - 10 * v, measure };

/** The tip of each arrowhead, and the way that it points. They are the mark's last shape, three points each. */
function arrowheads(mark) {
  const paths = mark.draw(frame).shapes.at(-1).d.split('M').slice(1);
  return paths.map((path) => {
    const [ax, ay, x, y, bx, by] = path.split(/[L,]/).map(Number);
    const [across, down] = [2 * x - ax - bx, 2 * y - ay - by];
    const way = [down < -1 && 'up', down > 1 && 'down', across < -1 && 'left', across > 1 && 'right'];
    return `${Math.trunc(x)},${Math.trunc(y)} ${way.filter(Boolean).join(' ')}`;
  });
}

test.each([
  ['dots', plot.dots({ x: [2, -3, 5, NaN], y: [40, 5, 5, 40] }), ['20,0 up', '0,50 left']],
  ['a bar', plot.bars({ x: [2, 4, 30], y: [40, 5, 40] }), ['20,0 up']],
  ['a whisker', plot.interval({ x: [2], y: [5], low: [-4], high: [6] }), ['20,100 down']],
  ['a rule', plot.rule({ x: 12 }), ['100,50 right']],
  ['a line that leaves', plot.line({ x: [1, 3], y: [12, 8] }), ['19,0 up left']],
  ['a line that is never within', plot.line({ x: [1, 2, 6], y: [20, 20, 20] }), ['10,0 up', '60,0 up']],
  ['an outline', plot.area({ x: [1, 3], y: [8, 12] }, { outline: true }), ['20,0 up right']],
  ['a bar that is cut short', plot.cutAt(6, plot.bars({ x: [8], y: [5] }, { horizontal: true })), ['60,50 right']],
])('an arrowhead on the edge points at %s beyond the axis', (_, mark, expected) => {
  expect(arrowheads(mark)).toEqual(expected);
});

test('a line that runs out at a side, or has no end, has no arrowhead', () => {
  const lines = [plot.line({ x: [5, 15, 20], y: [5, 5, 30] }), plot.line({ x: [1, 3], y: [8, 12] }, { endless: true })];
  expect(lines.map((mark) => mark.draw(frame).shapes.length)).toEqual([1, 1]);
});

test('a nudge moves the ink and leaves the numbers', () => {
  const mark = plot.dots({ x: [2, 2], y: [5, 5] }, { nudge: (x, i) => x + i });
  expect(mark.draw(frame).shapes[0].at.map(({ x }) => x)).toEqual([20, 30]);
  expect(mark.columns().x).toEqual([2, 2]);
});
