// What holds for the table of numbers of every lesson's figure.
import { describe, expect, test } from 'vitest';
import { present } from '../../web/figures/figure.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { defaultsOf } from '../../web/figures/parameters.ts';
import { tablesOf } from '../../web/plot/table.ts';
import { valuesOf } from './sweep.js';

/** Series that `draw` works out: published data, counts as proportions, errors, and the ends of lines and regions. */
const DERIVED = {
  'three-uses': ['Fit'],
  'decision-space': ['Boundary', 'Signal at 1, errors', 'Signal at 2, errors'],
  'joint-posterior': ['95%, having seen each answer'],
  efficiency: ['Ideal, simulated', 'Wasteful, simulated'],
  'quantum-efficiency': ['Observer S.S.'],
  overdispersion: ['Blocks'],
};
/** Marks that have a label but no numbers: lines of reference, and lines through points that are listed. */
const GUIDES = ['R = s', 'Chance', 'Guessing', 'Mode', 'Mean'];

const numbersIn = (value) => (typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [value]);

describe.each(FIGURES.filter(({ id }) => id !== 'fit' && id !== 'experiment'))('$id', (figure) => {
  test('lists only its values, its parameters and whole numbers, and lists each mark that it labels', async () => {
    const parameters = defaultsOf(figure.parameters);
    const values = await valuesOf(figure, parameters);
    const { panels } = present(figure, values, parameters, () => false);
    const known = new Set(numbersIn([values, parameters]));
    const isStray = (cell) => typeof cell === 'number' && !Number.isInteger(cell) && !known.has(cell);
    const strays = tablesOf(panels).filter(({ columns, length, cell }) =>
      columns.some((column) => Array.from({ length }, (_, row) => cell(column, row)).some(isStray)),
    );
    expect(strays.map(({ series }) => series)).toEqual(DERIVED[figure.id] ?? []);
    const marks = Object.values(panels).flatMap((panel) => panel?.marks ?? []);
    expect(marks.filter(({ label, columns }) => label && !columns && !GUIDES.includes(label))).toEqual([]);
  });
});
