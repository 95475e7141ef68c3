// The data that go with the JAGS and Stan programs in web/lessons/code/, and a file to try the fitting tool on.
import { toCsv } from '../../data/index.ts';
import type { CellInput } from '../../engine/generated/core.js';
import { engineFor } from '../../engine/node.ts';
import { cellsOf, VINCENT_COUNTS, VINCENT_LEVELS } from '../../figures/common/vincent.ts';

type Variables = Record<string, number | number[]>;

const simulate = (model: string, parameters: Record<string, number>) =>
  engineFor().simulate({ model, parameters, levels: VINCENT_LEVELS, seed: 2015, keepTrials: true });

const [trial, ideal] = await Promise.all([
  simulate('trial', { variance: 1, bias: 0, lapse: 0.01 }),
  simulate('ideal', { variance: 1, belief: 0.75, lapse: 0.01 }),
]);

/** Each model's data, as the core takes them. */
export const CELLS = { sdt: cellsOf(VINCENT_COUNTS), trial: trial.cells, ideal: ideal.cells };

export const cellVariables = (cells: CellInput[]): Variables => ({
  C: cells.length,
  intensity: cells.map(({ level }) => level),
  ...(cells.every(({ location }) => location) && { side: cells.map(({ location }) => (location === 1 ? 1 : -1)) }),
  trials: cells.map(({ trials }) => trials),
  correct: cells.map(({ correct }) => correct),
});

export function trialVariables({ trials }: typeof trial): Variables {
  const { level = [], location = [], response = [] } = trials ?? {};
  return { N: level.length, intensity: [...level], location: [...location], response: [...response] };
}

function asCsv({ trials }: typeof trial): string {
  const { level = [], location = [], response = [] } = trials ?? {};
  const rows = Array.from(level, (intensity, i) => [intensity, location[i] ?? NaN, response[i] ?? NaN]);
  return toCsv([['intensity', 'location', 'response'], ...rows]);
}

/** R's dump format, which JAGS reads. */
export const asRDump = (variables: Variables) =>
  Object.entries(variables)
    .map(([name, value]) => `${name} <- ${Array.isArray(value) ? `c(${value.join(', ')})` : value}\n`)
    .join('');

/** The text of each file, by its name. */
export const DATASETS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(CELLS).flatMap(([model, cells]): [string, string][] => [
    [`${model}.json`, `${JSON.stringify(cellVariables(cells))}\n`],
    [`${model}.data.R`, asRDump(cellVariables(cells))],
  ]),
  ['trials.csv', asCsv(trial)],
  ['trial-by-trial.data.R', asRDump(trialVariables(trial))],
]);
