import { expect, test } from 'vitest';
import { engineFor, fitFile } from '../../dist/engine.node.js';
import { fitJoint } from '../../web/analysis/joint.ts';
import { drawsCsv } from '../../web/analysis/reporting/tables.ts';
import { blocksOf } from '../../web/analysis/reporting/joint-blocks.ts';
import { methodsSentence } from '../../web/analysis/reporting/joint-methods.ts';
import { jointPicture } from '../../web/tools/fit/joint-panels.ts';
import { simulatedStudy } from '../bench/observers.js';

const engine = engineFor();
const request = { model: 'psychometric', curve: { task: '2afc', axis: 'linear' } };

test('pooling recovers the difference between paired conditions, more tightly than either mean', async () => {
  const joint = await fitJoint(
    engine,
    simulatedStudy(6),
    { ...request, fix: { overdispersion: 0 } },
    { pool: 'Observer' },
  );
  const { first, difference } = joint.contrasts.find(({ parameter }) => parameter === 'threshold');
  const [low, high] = difference.eti;
  const mean = joint.population[0].parameters.threshold.eti;
  expect(joint.warnings).toEqual([]);
  expect(first).toEqual({ condition: 'b' });
  expect([low < 0.5, high > 0.5, high - low < mean[1] - mean[0]]).toEqual([true, true, true]);
  expect(blocksOf(joint)).toHaveLength(2 + 1 + 12);
  expect(methodsSentence(joint, 'psychometric')).not.toMatch(/NaN|undefined/);
  const { panels, layout } = jointPicture(joint, []);
  expect(Object.keys(panels)).toEqual(layout.narrow.areas);
}, 60_000);

test('a short run gives no estimates, and its draws can still be written', async () => {
  const short = { ...request, draws: 10, chains: 2, include: ['draws'] };
  const joint = await fitJoint(engine, simulatedStudy(1), short, { share: ['width', 'ceiling'] });
  expect(joint.warnings.join()).toMatch(/not converged/);
  expect(blocksOf(joint).flatMap(({ rows }) => rows.filter(({ instead }) => !instead))).toEqual([]);
  expect([...drawsCsv(joint.draws)].join('').trim().split('\n')).toHaveLength(1 + 3 * 20);
});

test('a group that cannot be fitted is named, and so is a column that does not group', async () => {
  const study = simulatedStudy(2);
  await expect(fitJoint(engine, study, request, { pool: 'monkey' })).rejects.toThrow(/"monkey", group by/);
  study.groups[3].cells.length = 1;
  await expect(fitJoint(engine, study, request, { pool: 'observer' })).rejects.toThrow(/observer = 2, condition = b/);
});

const COUNTS = [31, 35, 44, 54, 58].map((correct, i) => `${i + 1},${correct},60`);
const TWO_EYES = [
  'Which eye,level,correct,total',
  ...['left', 'right'].flatMap((eye) => COUNTS.map((row) => `${eye},${row}`)),
].join('\n');
const BY_EYE = { task: '2afc', draws: 100, columns: { by: ['1'] } };

test.each([
  [{ share: ['widht'] }, /no free parameter "widht"/],
  [{ pool: 'level' }, /"level", group by/],
  [{ share: ['width'], contrast: { column: 'which eye', first: 'left', second: 'both' } }, /No group has "both"/],
])('%j is refused before any group is fitted', async (joining, message) => {
  const progress = [];
  const fitting = fitFile(TWO_EYES, { ...BY_EYE, ...joining }, { onProgress: (done) => progress.push(done) });
  await expect(fitting).rejects.toThrow(message);
  expect(progress).toEqual([]);
});

test('a group that the model refuses is left out of the joint fit', async () => {
  const { unfitted, together } = await fitFile(`${TWO_EYES}\nboth,-1,30,60\nboth,2,40,60`, {
    ...BY_EYE,
    axis: 'log',
    share: ['width'],
  });
  expect([unfitted.length, together.groups.length]).toEqual([1, 2]);
});

test.each(['1', 'which_eye'])('a column that groups as "%s" also pools and contrasts by that name', async (column) => {
  const named = { ...BY_EYE, columns: { by: [column] } };
  expect((await fitFile(TWO_EYES, { ...named, pool: column })).together.pool).toBe('Which eye');
  const { contrasts } = await fitFile(TWO_EYES, { ...named, contrast: { column, first: 'left', second: 'right' } });
  expect(contrasts[0].first).toEqual({ 'Which eye': 'left' });
});

test('files are contrasted by the column that names them', async () => {
  const files = ['a', 'b'].map((name) => ({ name, content: ['level,correct,total', ...COUNTS].join('\n') }));
  const contrast = { column: 'file', first: 'a', second: 'b' };
  const { contrasts } = await fitFile(files, { ...BY_EYE, columns: { by: ['file'] }, contrast });
  expect(contrasts[0].second).toEqual({ file: 'b' });
});
