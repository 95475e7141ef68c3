import { expect, test } from 'vitest';
import { heightOf, widthOf } from '../../web/plot/geometry.ts';
import { handle, line, panel } from '../../web/plot/index.ts';
import { arrangementAt, cellsOf, naturalHeight } from '../../web/plot/layout.ts';
import { compose } from '../../web/plot/scene.ts';
import { bump, measure, sceneOf } from './helpers.js';

const layout = { wide: { areas: ['a a b', 'c . b'], heights: [200, 100] } };
const plain = (options) => panel({ x: {}, y: {}, marks: [line(bump(0))], ...options });

test('an area that is named twice spans both cells', () => {
  const { a, b, c } = Object.fromEntries(cellsOf(layout.wide, { left: 0, top: 0, right: 928, bottom: 310 }));
  expect(a).toEqual({ left: 0, top: 0, right: 614, bottom: 200 });
  expect(b).toEqual({ left: 628, top: 0, right: 928, bottom: 310 });
  expect(c).toEqual({ left: 0, top: 210, right: 300, bottom: 310 });
});

test('a narrow figure stacks its panels in reading order', () => {
  expect(arrangementAt(layout, 360)).toEqual({ areas: ['a', 'b', 'c'], heights: [200, 280, 100] });
});

test('stacked panels take the heights that their layout gives', () => {
  const stacked = [150, 300, 90];
  expect(arrangementAt({ ...layout, stacked }, 360)).toEqual({ areas: ['a', 'b', 'c'], heights: stacked });
});

test('a layout with no rows has no height', () => {
  expect(naturalHeight(arrangementAt({ wide: { areas: [], heights: [] } }, 360))).toBe(0);
});

test('plot areas line up along a row and down a column, whatever their titles and ticks', () => {
  const panels = { a: plain({ title: 'Titled' }), b: plain(), c: plain({ y: { label: 'Wide', domain: [0, 50_000] } }) };
  const { a, b, c } = Object.fromEntries(compose(panels, { layout, width: 900, height: 310, measure }).panels);
  expect(a.area.top).toBe(b.area.top);
  expect(a.area.left).toBe(c.area.left);
  expect(b.area.bottom).toBe(c.area.bottom);
});

test('a fixed aspect holds at any size', () => {
  for (const width of [240, 600, 1200]) {
    const { area } = sceneOf(plain({ aspect: 1.5 }), { width }).panels.get('only');
    expect(widthOf(area) / heightOf(area)).toBeCloseTo(1.5);
  }
});

test('axes hold still during a drag, and follow the marks after it', () => {
  const reaching = (end) => plain({ marks: [line({ x: [0, end], y: [0, end] }), handle({ x: 1 }, { dragX: 'a' })] });
  const previous = sceneOf(reaching(2));
  expect(sceneOf(reaching(9), { previous, holdAxes: true }).panels.get('only').x.domain).toEqual([0, 2]);
  expect(sceneOf(reaching(9), { previous }).panels.get('only').x.domain).toEqual([0, 9]);
});

test('a handle beyond the axis stays at the edge of the plot', () => {
  const [grip] = sceneOf(plain({ marks: [line(bump(0)), handle({ x: 99, y: 0.5 }, { dragX: 'a' })] })).handles;
  expect(grip.position.x).toBe(grip.area.right);
});
