import { expect, test } from 'vitest';
import { fitFile } from '../../dist/engine.node.js';
import { DETECTION, RATINGS, TILTED } from './unlevelled.js';

test.each([
  ['rating', RATINGS],
  ['detection', DETECTION],
  ['detection', 'hits,misses,false_alarms,correct_rejections\n70,30,10,90'],
])('a file with no levels gets the %s model, and a note says so', async (model, csv) => {
  const [chosen, named] = await Promise.all([fitFile(csv), fitFile(csv, { model })]);
  expect(chosen.fits[0].parameters).toEqual(named.fits[0].parameters);
  expect(chosen.notes).toEqual([expect.stringContaining(`Chose the ${model} model`), ...named.notes]);
});

test('a column that might be the level is not added up over unasked', async () => {
  await expect(fitFile(TILTED)).rejects.toThrow(/Name the level column.*choose the detection model/);
  expect((await fitFile(TILTED, { columns: { by: ['tilt'] } })).model).toBe('detection');
  expect((await fitFile(TILTED, { columns: { where: ['tilt=1'] } })).model).toBe('detection');
});

test('an option of the curve keeps the psychometric model, whose refusal names the other', async () => {
  await expect(fitFile(RATINGS, { sigmoid: 'logistic' })).rejects.toThrow('choose the rating model');
});

test('confidence with no stimulus is no file of ratings, so the level is asked for', async () => {
  await expect(fitFile('tilt,correct,confidence\n1,1,2\n2,0,1\n')).rejects.toThrow('Name the level column');
});

test('ratings at several levels get a curve', async () => {
  expect((await fitFile(RATINGS.replace('rt', 'level'), { task: '2afc' })).model).toBe('psychometric');
});

test('a file of yeses is asked for its task, and not for a correct column', async () => {
  await expect(fitFile('level,yes,total\n1,2,20\n2,9,20\n3,18,20')).rejects.toThrow('Say what the task was');
});

test('a task that the locations contradict is fitted, with a note', async () => {
  const rows = [1, 2, 3].flatMap((level) => ['1,1', '2,2', '1,1', '2,1'].map((answer) => `${level},${answer}`));
  const notesFor = async (task) => (await fitFile(['level,side,response', ...rows].join('\n'), { task })).notes.join();
  expect(await notesFor('3afc')).toContain('but the signal has 2 locations');
  expect(await notesFor('2afc')).not.toContain('but the signal');
});
