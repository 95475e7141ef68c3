import { expect, test } from 'vitest';
import { modelNamed, modelNames, shapeOf } from '../../web/analysis/models.ts';
import { fit } from '../../dist/engine.node.js';
import { HELP } from '../../web/cli/help.ts';

test('the core describes the seven models of the manual, and the help lists them', () => {
  const names = ['psychometric', 'detection', 'rating', 'sdt', 'trial', 'ideal', 'experiment'];
  expect(modelNames()).toEqual(names);
  expect(HELP).toContain(names.join(', '));
  expect(HELP).toContain('simulate --model sdt|trial|ideal ');
});

test('only the models with a preference for one side need the location', () => {
  expect(modelNames(({ needsLocation }) => needsLocation)).toEqual(['trial', 'ideal']);
});

test('only the models of signal and noise have no levels', () => {
  expect(modelNames(({ hasLevels }) => !hasLevels)).toEqual(['detection', 'rating']);
});

test('models of the same data are rivals, and a model alone in its shape has none', () => {
  expect(modelNamed('trial').rivals).toEqual([{ model: 'sdt' }, { model: 'trial' }, { model: 'ideal' }]);
  expect(modelNamed('rating').rivals).toEqual([]);
});

test('the task changes how a file is read for a curve, and for no other model', () => {
  expect(['psychometric', 'detection'].map((model) => shapeOf(model, 'yes-no'))).toEqual(['yes-no', 'detection']);
});

test.each(['detection', 'rating', 'trial'])('the %s model refuses a task that it does not take', async (model) => {
  const cells = [1, 2].map((location) => ({ level: 1, correct: 7, trials: 10, location }));
  await expect(fit({ model, cells, curve: { task: '3afc' } })).rejects.toThrow('does not take the task "3afc"');
});
