import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../../cli/run.js';
import { workbook } from '../../data/workbook.js';
import { RATINGS } from '../../engine/unlevelled.js';
import { accessibilityFaults, openFigure, settled, useBrowser } from '../pages.js';
import { dropFiles } from './fit-files.js';

const open = useBrowser();

const HEADER = ['level', 'correct', 'total'];
const countsOf = (correct) => correct.map((count, i) => [i + 1, count, 60]);
const [EASY, HARD] = [countsOf([31, 35, 44, 54, 58, 59, 60]), countsOf([29, 31, 34, 42, 52, 58, 59])];
const written = (rows, between = ',') => rows.map((row) => `${row.join(between)}\n`).join('');
const COUNTS = written([HEADER, ...EASY]);
const GROUPED = written([
  ['eye', ...HEADER],
  ...EASY.map((row) => ['<b>left', ...row]),
  ...HARD.map((row) => ['right', ...row]),
]);

const fromCommand = (text, ...options) => JSON.parse(cli(['fit', '-', '--json', ...options], text).stdout);
const parametersOf = ({ fits }) => fits.map(({ parameters }) => parameters);
const EXPECTED = parametersOf(fromCommand(COUNTS, '--task=2afc'));

/** The tool with some files in it, and its controls. Each action gives the values that result. */
async function openTool(files, query) {
  const { page, element } = await openFigure(open, 'fit', query);
  if (files) await dropFiles(page, files);
  const after = async (action) => {
    await action;
    return (await settled(element)).values;
  };
  const field = (label) => element.getByLabel(label, { exact: true });
  const button = (name) => element.getByRole('button', { name, exact: true });
  return {
    page,
    element,
    field,
    unfold: (words) => after(element.locator('summary', { hasText: words }).click()),
    press: (name) => after(button(name).click()),
    choose: (label, value) => after(field(label).selectOption(value)),
    tick: (label) => after(field(label).check()),
    type: (label, text) =>
      after(
        field(label)
          .fill(text)
          .then(() => page.keyboard.press('Enter')),
      ),
    async saved(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await download.path(), 'utf8');
    },
  };
}

test.each([
  ['CSV', { 'a.csv': COUNTS }],
  ['TSV', { 'a.tsv': written([HEADER, ...EASY], '\t') }],
  ['whitespace with no header', { 'a.dat': written(EASY, '  ') }],
  ['a workbook', { 'a.xlsx': workbook({ Data: [HEADER, ...EASY] }) }],
  ['several files', { 'a.csv': written([HEADER, ...EASY.slice(0, 3)]), 'b.csv': written([HEADER, ...EASY.slice(3)]) }],
])('counts dropped as %s give the numbers of the command line', async (_, files) => {
  const { press } = await openTool(files);
  expect(parametersOf(await press('One of 2'))).toEqual(EXPECTED);
});

test('so do they with a number of alternatives that is not in the list', async () => {
  const { type } = await openTool({ 'a.csv': COUNTS });
  expect(parametersOf(await type('Or one of this many', '20'))).toEqual(
    parametersOf(fromCommand(COUNTS, '--task=20afc')),
  );
});

test('so does a pasted table', async () => {
  const { unfold, field, press } = await openTool();
  await unfold('Paste a table');
  await field('Table').fill(COUNTS);
  await press('Fit this table');
  expect(parametersOf(await press('One of 2'))).toEqual(EXPECTED);
});

test('so do trials with words for answers, and the row left out is named', async () => {
  const trials = EASY.flatMap(([level, correct, total]) =>
    Array.from({ length: total }, (_, i) => [level, i < correct ? 'up' : 'down']),
  );
  const text = written([['level', 'response'], [1, ''], ...trials]);
  const { element, choose, press, type } = await openTool({ 'a.csv': text });
  await press('Yes or no');
  await choose('Response', 'response');
  const values = await type('Response value for yes', 'up');
  expect(parametersOf(values)).toEqual(parametersOf(fromCommand(text, '--task=yes-no', '--response=response=up')));
  expect(await element.locator('.figure').innerText()).toMatch(/Left out 1 row .*\(line 2\)/);
});

test('the command on show repeats a fit with groups, priors, a fixed value and a contrast', async () => {
  const { page, element, press, unfold, tick, choose, type, saved } = await openTool({ 'a.csv': GROUPED });
  await press('One of 2');
  for (const fold of ['Columns', 'Task and curve', 'Priors and fixed', 'Save and report']) await unfold(fold);
  await tick('eye');
  await choose('Sigmoid', 'logistic');
  await type('Fix ceiling at', '0.99');
  await type('Prior for threshold', 'normal(4,2)');
  await type('Level at performance (%)', '80');
  await type('Performance at level', '3.5');
  await unfold('Compare groups');
  const values = await choose('Compare two values of', 'eye');

  const [, , , ...options] = (await element.locator('code').textContent()).replaceAll("'", '').split(' ');
  const report = fromCommand(GROUPED, ...options);
  expect(report.fits[1]).toMatchObject({
    fixed: { ceiling: 0.99 },
    curve: { sigmoid: 'logistic', levelAt: [{ performance: 0.8 }] },
  });
  expect(parametersOf(values)).toEqual(parametersOf(report));
  expect(values.fits[1].performanceAt).toEqual(report.fits[1].performanceAt);
  expect(values.contrasts).toEqual(report.contrasts);
  expect((await choose('Group in detail', 'eye = right')).detail.parameters).toEqual(report.fits[1].parameters);

  for (const view of ['Overlaid', 'Side by side', 'All groups', 'Curve', 'Posteriors', 'Pairs', 'Check', 'Priors']) {
    expect(await press(view), view).toBeDefined();
  }
  expect(await saved('Save results (CSV)')).toContain(
    `right,separate,threshold,${report.fits[1].parameters.threshold.median},`,
  );
  const draws = report.fits.reduce((sum, { chains, drawsPerChain }) => sum + chains * drawsPerChain, 0);
  expect((await saved('Save draws (CSV)')).trim().split('\n')).toHaveLength(1 + draws);
  expect(await element.locator('b').count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a shared width and pooled observers give the numbers of the command line', async () => {
  const { element, press, unfold, tick, choose } = await openTool({ 'a.csv': GROUPED });
  await press('One of 2');
  await unfold('Columns');
  await tick('eye');
  await unfold('Compare groups');
  const options = ['--task=2afc', '--by=eye', '--share=width'];
  expect((await tick('width')).together.shared).toEqual(fromCommand(GROUPED, ...options).together.shared);
  const { together } = await choose('Pool the observers in', 'eye');
  expect(together.population).toEqual(fromCommand(GROUPED, ...options, '--pool=eye').together.population);
  expect(Object.keys(together.shared)).toEqual(['width', 'overdispersion']);
  expect(await element.getByRole('checkbox', { name: 'overdispersion', checked: true, disabled: true }).count()).toBe(
    1,
  );
});

test('a prior that cannot be read is refused, and its field stays to be mended', async () => {
  const { element, press, unfold, type } = await openTool({ 'a.csv': COUNTS });
  await press('One of 2');
  await unfold('Priors and fixed');
  await type('Prior for width', 'wide');
  expect(await element.getByRole('alert').textContent()).toContain('read the prior');
  expect(parametersOf(await type('Prior for width', ''))).toEqual(EXPECTED);
});

test('the sigmoids are ranked when their fold is opened, and then in the saved results and the command', async () => {
  const { element, press, unfold, saved } = await openTool({ 'a.csv': COUNTS });
  await press('One of 2');
  await unfold('predicts best');
  await element.locator('.ranking').waitFor();
  expect(await element.locator('.ranking tbody tr').count()).toBe(3);
  await unfold('Save and report');
  const results = await saved('Save results (CSV)');
  for (const { name, score } of fromCommand(COUNTS, '--task=2afc', '--rank').fits[0].ranking.standings) {
    expect(results).toContain(`\nranking,${name} leave-one-out score,${score},,,estimate,`);
  }
  expect(await element.locator('.quoted code').textContent()).toContain(' --rank ');
});

test('detection gets its ROC, with the numbers of the command line', async () => {
  const rows = (count, row) => Array.from({ length: count }, () => row);
  const text = written([
    ['stimulus', 'response'],
    ...rows(40, [1, 1]),
    ...rows(10, [1, 0]),
    ...rows(15, [0, 1]),
    ...rows(35, [0, 0]),
  ]);
  const { press } = await openTool({ 'a.csv': text }, 'model=detection');
  expect(parametersOf(await press('ROC'))).toEqual(parametersOf(fromCommand(text, '--model=detection')));
});

test('ratings get their ROC, with the numbers of the command line', async () => {
  const { press } = await openTool({ 'a.csv': RATINGS });
  const values = await press('ROC');
  expect(values.fits[0]).toMatchObject({ converged: true, data: { trials: 200 } });
  expect(parametersOf(values)).toEqual(parametersOf(fromCommand(RATINGS, '--model=rating')));
});

test('a staircase among another task’s rows is fitted once the advice to choose its column is taken', async () => {
  const text = written([
    ['level', 'correct', 'stair', 'total'],
    ...EASY.map(([level, correct, total]) => [level, '', correct, total]),
    ['', 1, '', 1],
  ]);
  const { element, choose, press } = await openTool({ 'a.csv': text });
  expect(await element.getByRole('alert').textContent()).toContain('choose another under “Columns and groups”');
  await choose('Correct, or yes', 'stair');
  expect(parametersOf(await press('One of 2'))).toEqual(EXPECTED);
});

test('two tools on one page keep their own fits and fields, even of the very same files', async () => {
  const { page, element: first, press } = await openTool({ 'a.csv': COUNTS });
  await press('One of 2');
  await first.evaluate((tool) => {
    const other = document.createElement('ideal-observer');
    other.id = 'other';
    other.setAttribute('figure', 'fit');
    other.parameters = { source: tool.parameters.source, model: 'sdt' };
    tool.after(other);
    other.start();
  });
  const second = page.locator('#other');
  expect((await settled(second)).values.model).toBe('sdt');
  await first.evaluate((tool) => (tool.requestUpdate(), tool.updateComplete));
  expect(parametersOf((await settled(first)).values)).toEqual(EXPECTED);
  const curveFolds = (tool) => tool.locator('summary', { hasText: 'Task and curve' }).count();
  expect([await curveFolds(first), await curveFolds(second)]).toEqual([1, 0]);
});
