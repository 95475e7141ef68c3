// What is reported of the experiment's runs, beyond what any fit has.
import type { ClassFit } from '../classes.ts';
import type { Report, ExperimentDetails } from '../report.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { count, significant } from '../../words/format.ts';
import { parameterRow, type Block, type Row } from './rows.ts';

const CRITERION = t`in SDs above the noise’s mean; higher favours no`;

export const EXPERIMENT_ROWS: Partial<Record<string, Pick<Row, 'label' | 'meaning'>>> = {
  efficiency: { label: t`efficiency`, meaning: t`the ideal’s threshold energy over this observer’s, at d′ = 1` },
  threshold: { meaning: t`the level at which d′ is 1, which is Model 2’s noise σ` },
  exponent: { label: t`exponent`, meaning: t`d′ grows as the level to this power; the ideal’s is 1` },
  bias: { meaning: t`in SDs of the noise; above 0 favours right, or second` },
  criterionSearch: { label: t`criterion, first block`, meaning: CRITERION },
  criterionEven: { label: t`criterion, even stakes`, meaning: CRITERION },
  criterionYes: { label: t`criterion, yes pays`, meaning: CRITERION },
  criterionNo: { label: t`criterion, no pays`, meaning: CRITERION },
};

export function splitRows({ split }: ExperimentDetails): Row[] {
  if (!split) return [];
  const { calculation, equivalentNoise } = split;
  const instead = calculation ? undefined : t`not determined`;
  return [
    {
      name: 'calculation efficiency',
      label: t`calculation efficiency`,
      meaning: t`from both noises: how well what gets past the noise is used`,
      value: calculation,
      instead,
    },
    {
      name: 'equivalent noise',
      label: t`equivalent noise`,
      meaning: t`from both noises: the observer’s own, as a variance in the stimulus`,
      value: equivalentNoise,
      instead: equivalentNoise?.eti[0] === 0 ? t`below ${significant(equivalentNoise.eti[1], 2)}` : instead,
    },
  ];
}

export const className = ({ task, noise }: Pick<ClassFit, 'task' | 'noise'>) =>
  t`The class: ${term(task)}, noise ${noise}`;

export const classSize = ({ people, runs }: ClassFit) =>
  plural(people)`${count(people)} [person|people] and ${plural(runs)`${count(runs)} [run|runs]`}`;

/** A person with one run has that run's own row. */
const pooledRows = ({ members }: ClassFit): Row[] =>
  members
    .filter(({ runs }) => runs.length > 1)
    .map(({ person, runs, efficiency }) => ({
      name: `efficiency of ${person}`,
      label: t`efficiency of ${person}`,
      meaning: plural(runs.length)`one person, from the trials of ${count(runs.length)} [run|runs]`,
      value: efficiency,
    }));

export const classBlocks = ({ classes = [] }: Pick<Report, 'classes'>): Block[] =>
  classes.map((one) => {
    const typical = parameterRow('typical efficiency', one.typical, t`of the median person, from ${classSize(one)}`);
    const spread = parameterRow('spread', one.spread, t`the factor that is one SD between people`);
    const rows = [{ ...typical, label: t`typical efficiency` }, { ...spread, label: t`spread` }, ...pooledRows(one)];
    return { title: className(one), rows };
  });

export const experimentMethods = ({ fits, classes = [] }: Report) =>
  sentences(
    t`Each run and noise was fitted alone, with Model 2 of Vincent (2015) in which d′ is a power of the level.
      Efficiency is the squared ratio of the ideal’s threshold to the observer’s, at d′ = 1.`,
    fits.some(({ run }) => run?.task === 'yes-no') &&
      t`Yes/no runs had a criterion for the first block, and one for each payoff.`,
    fits.some(({ run }) => run?.roc) &&
      t`ROCs came from the unequal-variance normal model of the held level’s ratings.`,
    fits.some(({ run }) => run?.split) &&
      t`Calculation efficiency and equivalent noise came from the line through the threshold energies in two noises.`,
    classes.length > 0 &&
      t`For a class, each person’s runs of one task in one noise were fitted as one, and log efficiency was taken to be
        normal across people, with a uniform prior on its mean and a half-normal(1) prior on its SD.`,
    ...classes.map((one) => t`The class for ${term(one.task)} in noise ${one.noise} had ${classSize(one)}.`),
  );
