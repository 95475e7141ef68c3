// The page hands a file's bytes to the same reader as the command line does.
import { expect, test } from 'vitest';
import { workbook } from '../../data/workbook.js';
import { openFigure, useBrowser } from '../pages.js';
import { dropFiles } from './fit-files.js';

const open = useBrowser();
const ROWS = [
  [1, 'left', 'left'],
  ['', 'right', 'left'],
  [2, 'left', 'left'],
  ['', 'right', 'right'],
];
const HEADER = ['level', 'location', 'response'];
const TEXT = [HEADER, ...ROWS.map(([level, ...rest]) => [level || 3, ...rest])]
  .map((row) => row.join('\t'))
  .join('\r\n');

test.each([
  ['UTF-16 text is fitted', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), /\b4 trials/],
  ['merged cells are fitted', workbook({ Data: [HEADER, ...ROWS] }, ['A2:A3', 'A4:A5']), /\b4 trials/],
  ['another encoding is named', Buffer.from(TEXT.replaceAll('left', 'früh'), 'latin1'), /encoding is not UTF-8/],
])('%s', async (_, content, shown) => {
  const { page, element } = await openFigure(open, 'fit');
  await dropFiles(page, { data: content });
  await expect.poll(() => element.getByText(shown).count()).toBeGreaterThan(0);
});
