// What stands above a plot: its title, and its key if it has one.
import { boxAround, type Point } from './geometry.ts';
import type { Panel } from './panel.ts';
import type { Shape } from './shapes.ts';
import { fitted, FONTS, lineHeight, type Measure, wrapped } from './typography.ts';

const SWATCH = { width: 18, height: 10 };
const SWATCH_TO_LABEL = SWATCH.width + 6;
const ENTRY_GAP = 14;
const ROW = lineHeight(FONTS.title) + 2;

export function headerOf({ title, key, marks }: Panel, room: number, measure: Measure) {
  const titles = (title ? wrapped(title, FONTS.title, room, measure) : []).map((line) =>
    fitted(line, FONTS.title, room, measure),
  );
  let width = Math.max(0, ...titles.map(({ text, font }) => measure(text, font)));

  // Marks with one label share an entry: a line in its band, say.
  const labels = new Set(key ? marks.flatMap(({ label }) => label ?? []) : []);
  let [row, next] = [titles.length - 1, Infinity];
  const entries = [...labels].map((label) => {
    const line = fitted(label.replaceAll('\n', ' '), FONTS.tick, room - SWATCH_TO_LABEL, measure);
    const length = SWATCH_TO_LABEL + measure(line.text, line.font);
    if (next + length > room) [row, next] = [row + 1, 0];
    const entry = { line, row, offset: next, marks: marks.filter((mark) => mark.label === label) };
    width = Math.max(width, next + length);
    next += length + ENTRY_GAP;
    return entry;
  });

  const text = { kind: 'text', fill: 'ink', align: 'start' } as const;
  return {
    width,
    height: (row + 1) * ROW,
    shapes: ({ x, y }: Point): Shape[] => [
      ...titles.map((line, row) => ({ ...text, ...line, x, y: y + (row + 0.5) * ROW })),
      ...entries.flatMap(({ line, row, offset, marks }) => {
        const middle = y + (row + 0.5) * ROW;
        const box = boxAround({ x: x + offset + SWATCH.width / 2, y: middle }, SWATCH);
        const words = { ...text, ...line, x: x + offset + SWATCH_TO_LABEL, y: middle };
        return [...marks.flatMap((mark) => mark.swatch?.(box) ?? []), words];
      }),
    ],
  };
}
