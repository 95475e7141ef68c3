// Every number that a joint fit reports, with its definition.
import type { Contrast } from '../contrasts.ts';
import { groupName, type Labels } from '../groups.ts';
import type { JointFit } from '../report.ts';
import { inPlaceOfEstimate, type Estimate } from '../verdicts.ts';
import { t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { contrastBlocks } from './quantities.ts';
import type { Block, Row } from './rows.ts';

const rowsFor = (estimates: Record<string, Estimate>, meaning: string): Row[] =>
  Object.entries(estimates).map(([name, estimate]) => ({
    name,
    meaning,
    value: estimate,
    instead: inPlaceOfEstimate(name, estimate),
    estimate,
  }));

const ofPopulation = (subject: string) => t`Population: ${subject}`;
const ofJointFit = (subject: string) => t`Joint fit: ${subject}`;

/** What concerns everyone comes first, and then a block for each group. */
export function blocksOf(joint: JointFit): Block[] {
  const { shared, population, groups, contrasts, pool, outliers } = joint;
  const isOfPopulations = ({ first }: Contrast) => pool !== undefined && !(pool in first);
  const outlying = new Map(outliers.map(({ group, parameters }) => [groupName(group), parameters]));
  const meaningOf = (group: Labels, name: string, apart: boolean) => {
    if (!pool) return t`this group’s own`;
    if (apart) return t`this observer’s, fitted alone`;
    return outlying.get(groupName(group))?.includes(name)
      ? t`this observer’s, far from the population`
      : t`this observer’s, drawn towards the population`;
  };
  return [
    { title: t`Shared by all groups`, rows: rowsFor(shared, t`one value for every group`) },
    ...population.map(({ condition, parameters, spread }) => ({
      title: groupName(condition) ? ofPopulation(groupName(condition)) : t`Population`,
      rows: [
        ...rowsFor(parameters, t`of the population’s median observer`),
        ...rowsFor(spread, t`between observers: half the range of their middle 68%`).map((row) => ({
          ...row,
          name: `${row.name} SD`,
          label: t`${term(row.name)} SD`,
        })),
      ],
    })),
    ...contrastBlocks(contrasts.filter(isOfPopulations), ofPopulation),
    ...contrastBlocks(
      contrasts.filter((one) => !isOfPopulations(one)),
      ofJointFit,
    ),
    ...groups.map(({ group, parameters, apart }) => ({
      title: !pool
        ? ofJointFit(groupName(group))
        : apart
          ? t`Set apart: ${groupName(group)}`
          : t`Pooled: ${groupName(group)}`,
      group,
      rows: rowsFor(parameters, '').map((row) => ({ ...row, meaning: meaningOf(group, row.name, apart) })),
    })),
  ].filter(({ rows }) => rows.length > 0);
}
