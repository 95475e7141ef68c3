import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDataset } from '../../web/data/index.ts';

fc.configureGlobal({ seed: 1 });

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** The first group's cells, each as [level, location, correct, trials]. */
export const cellsOf = (content, choices) =>
  readDataset(content, choices).groups[0].cells.map((cell) => [cell.level, cell.location, cell.correct, cell.trials]);

export const notesOf = (content, choices) => readDataset(content, choices).notes.join('\n');

/** Single trials, as [level, location, response]. */
export const trials = fc.array(
  fc.tuple(fc.constantFrom(-2.5, 0, 1e-9, 0.25, 1, 2, 40), fc.constantFrom(1, 2), fc.constantFrom(1, 2)),
  { minLength: 1, maxLength: 60 },
);

/** What `cellsOf` should give for those trials. */
export function tally(rows) {
  const levels = [...new Set(rows.map(([level]) => level))].sort((a, b) => a - b);
  return levels
    .flatMap((level) =>
      [1, 2].map((location) => {
        const here = rows.filter((row) => row[0] === level && row[1] === location);
        return [level, location, here.filter((row) => row[2] === location).length, here.length];
      }),
    )
    .filter((cell) => cell[3] > 0);
}

/** A table written on one line, with a space between rows. `12*a,b` is twelve rows of `a,b`, and `~` is a space. */
export const repeated = (text) =>
  lines(
    ...text.split(/\s+/).flatMap((row) => {
      const [, times = 1, cells] = /^(?:(\d+)\*)?(.*)$/.exec(row);
      return Array(Number(times)).fill(cells.replaceAll('~', ' '));
    }),
  );

/** The first group's correct trials, or yeses, and all its trials. */
export const totalsOf = (content, choices) =>
  cellsOf(content, choices).reduce(([correct, trials], cell) => [correct + cell[2], trials + cell[3]], [0, 0]);

/** A test for each [name, table as `repeated` takes it, choices, totals]. */
export const testTotals = (cases) =>
  test.each(cases)('%s', (_, text, choices, totals) => expect(totalsOf(repeated(text), choices)).toEqual(totals));
