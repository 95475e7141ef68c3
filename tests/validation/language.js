// Models in the modelling language, each with a structure that is easy to sample wrongly. The texts are in models/.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { range, sum } from './observers.js';
import { engine } from './repeats.js';

/**
 * Every model observes `y`. `parameters` and `discrete` are the elements to check, `derived` gives those that aren't
 * random nodes, and `censoredBy` names a variable that is 1 where `y` goes unseen.
 */
export const TEXT_MODELS = [
  {
    id: 'mixture',
    name: 'a mixture',
    design: { N: 30 },
    parameters: ['weight', 'centre', 'gap', 'spread'],
    discrete: ['upper[1]'],
  },
  { id: 'hierarchy', name: 'a hierarchy', design: { N: 8 }, parameters: ['centre', 'spread', 'ability[1]'] },
  {
    id: 'bound',
    name: 'truncation at an unknown bound',
    design: { N: 15 },
    parameters: ['lowest', 'centre', 'spread'],
  },
  { id: 'shapes', name: 'a truncated beta', design: { N: 20 }, parameters: ['a', 'b'], alsoGibbs: true },
  { id: 'jump', name: 'a change point', design: { N: 20 }, parameters: ['change', 'before', 'after'], alsoGibbs: true },
  {
    id: 'detection',
    name: 'detection, trial by trial',
    design: { N: 60, level: range(60).map((i) => i % 3) },
    parameters: ['dprime', 'criterion', 'lapse', 'seen[2]'],
  },
  {
    id: 'criteria',
    name: 'sorted criteria',
    design: { N: 40, stimulus: range(40).map((i) => 1 + (i % 2)) },
    parameters: ['dprime', 'criterion[1]', 'criterion[2]', 'criterion[3]'],
    derived: ({ unsorted }) => ({ criterion: unsorted.toSorted((a, b) => a - b) }),
  },
  {
    id: 'censoring',
    name: 'censoring',
    design: { N: 20, deadline: 1 },
    parameters: ['shape', 'rate'],
    censoredBy: 'late',
    alsoGibbs: true,
  },
].map((model) => {
  const file = fileURLToPath(new URL(`models/${model.id}.jags`, import.meta.url));
  return { ...model, file, text: readFileSync(file, 'utf8') };
});

export const mapValues = (named, change) =>
  Object.fromEntries(Object.entries(named).map(([name, value]) => [name, change(value)]));

// These models' data are all numbers and vectors.
const toDataSet = (named) =>
  mapValues(named, (value) => ({
    dimensions: Array.isArray(value) ? [value.length] : [],
    values: Float64Array.from([value].flat()),
  }));
const fromDataSet = (set) => mapValues(set, ({ values }) => (values.length === 1 ? values[0] : [...values]));

/** Runs a model forwards. Each random element is in either `data` or `unknowns`, and is NaN in the other. */
export async function simulated({ text, design, censoredBy }, seed) {
  const monitor = censoredBy ? ['y', censoredBy] : ['y'];
  const result = await engine.runForwards({ model: text, data: toDataSet(design), monitor, seed });
  const data = { ...design, ...fromDataSet(result.simulated) };
  const unknowns = fromDataSet(result.truth);
  if (!censoredBy) return { data, unknowns };
  const where = (censored) => data.y.map((y, i) => (data[censoredBy][i] === censored ? y : NaN));
  return { data: { ...data, y: where(0) }, unknowns: { ...unknowns, y: where(1) } };
}

function elementOf(variables, element) {
  const [name, index] = element.split(/[[\]]/);
  return index ? variables[name][index - 1] : variables[name];
}

async function simulateAndSample(model, run, random) {
  const { data, unknowns } = await simulated(model, random.seed());
  const monitor = [...model.parameters, ...(model.discrete ?? [])];
  const { draws } = await engine.sampleModel({
    model: model.text,
    data: toDataSet(data),
    monitor,
    ...run,
    seed: random.seed(),
    keepDraws: true,
  });
  const truths = { ...unknowns, ...model.derived?.(unknowns) };
  return {
    truth: Object.fromEntries(monitor.map((element) => [element, elementOf(truths, element)])),
    draws,
    score: sum(data[model.censoredBy ?? 'y']),
  };
}

/** For calibration.js. */
export const LANGUAGE_WORLDS = TEXT_MODELS.map((model) => ({
  name: `In the language: ${model.name}`,
  methods: model.alsoGibbs ? ['auto', 'gibbs'] : ['auto'],
  share: 0.2,
  fitted: (run, random) => simulateAndSample(model, run, random),
}));
