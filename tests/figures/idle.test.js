// In every figure, a control is disabled just when moving it would change neither the picture nor the sentence.
import { expect, test } from 'vitest';
import { layoutOf, present } from '../../web/figures/figure.ts';
import { idlenessOf } from '../../web/figures/idle.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { publicEntries } from '../../web/figures/parameters.ts';
import { compose } from '../../web/plot/scene.ts';
import { measure } from '../plot/helpers.js';
import { otherValues, statesOf, valuesOf } from './sweep.js';

/** Their controls set up a trial, a run or a fit that is yet to be started. */
const WAITING = ['task', 'experiment', 'fit'];
/** These show only after a stream's first values, and the rest of it takes seconds. */
const LATE = {
  'mc-error': ['longest'],
  'joint-posterior': ['draws'],
  recovery: ['observers'],
  'simulated-likelihood': ['seed'],
  planner: ['seed'],
};
/** Ends of sliders at which another control stops working, or starts to. */
const TELLING_ENDS = {
  simulate: [{ first: 10, variance: 20 }],
  'grid-posterior': [{ levels: 1 }],
  identification: [{ frequency: 20 }],
  learning: [{ birds: 60 }],
  control: [{ litSteps: 0 }, { litSteps: 0, motorSd: 0 }],
  'response-distribution': [{ textureSd: 6 }],
};

async function lookAt(figure, parameters) {
  const values = await valuesOf(figure, parameters);
  const { panels, sentence } = present(figure, values, parameters);
  const { layers } = compose(panels, {
    layout: layoutOf(figure, parameters, values),
    width: 800,
    height: 500,
    measure,
  });
  return { values, look: JSON.stringify([sentence, layers]) };
}

test.each(FIGURES.filter(({ id }) => !WAITING.includes(id)))(
  '$id disables the controls that do nothing, and no others',
  async (figure) => {
    const states = statesOf(figure, ['choice', 'toggle'], TELLING_ENDS[figure.id]);
    const entries = publicEntries(figure.parameters).filter(([name]) => !LATE[figure.id]?.includes(name));
    for (const { change, parameters } of states) {
      const { values, look } = await lookAt(figure, parameters);
      for (const [name, parameter] of entries.filter(([name]) => !(name in change))) {
        let isIdle = true;
        for (const other of otherValues(parameter, parameters[name]))
          isIdle &&= (await lookAt(figure, { ...parameters, [name]: other })).look === look;
        const idleness = idlenessOf(figure.idle, name, { parameters, values }, () => false);
        expect.soft(idleness?.isIdle ?? false, `${name} at ${JSON.stringify(change)}`).toBe(isIdle);
      }
    }
  },
);

test('a disabled control does not give away a hidden parameter', () => {
  const figure = FIGURES.find(({ id }) => id === 'model-comparison');
  const isIdle = (hidden) =>
    idlenessOf(figure.idle, 'belief', { parameters: { truth: 'trial' } }, (name) => name === hidden).isIdle;
  expect([isIdle('seed'), isIdle('truth')]).toEqual([true, false]);
});
