// Every number that a joint fit reports, with its definition.
import { groupName, type Labels } from '../groups.ts';
import type { Estimates, JointFit } from '../report.ts';
import { t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { contrastBlocks } from './quantities.ts';
import { parameterRow, type Block, type Row } from './rows.ts';

const rowsFor = (estimates: Estimates, meaning: string): Row[] =>
  Object.entries(estimates).map(([name, estimate]) => parameterRow(name, estimate, meaning));

const ofPopulation = (subject: string) => t`Population: ${subject}`;
const ofJointFit = (subject: string) => t`Joint fit: ${subject}`;

/** What concerns everyone comes first, and then a block for each group. */
export function blocksOf(joint: JointFit): Block[] {
  const { shared, population, groups, contrasts, pool, outliers } = joint;
  const ofPopulations = contrasts.filter(({ first }) => pool !== undefined && !(pool in first));
  const ofGroups = contrasts.filter((one) => !ofPopulations.includes(one));
  const outlying = new Map(outliers.map(({ group, parameters }) => [groupName(group), parameters]));
  const meaningOf = (group: Labels, name: string, apart: boolean) => {
    if (!pool) return t`this group’s own`;
    if (apart) return t`this observer’s, fitted alone`;
    return outlying.get(groupName(group))?.includes(name)
      ? t`this observer’s, far from the population`
      : t`this observer’s, drawn towards the population`;
  };
  const titleOf = (name: string, apart: boolean) =>
    !pool ? ofJointFit(name) : apart ? t`Set apart: ${name}` : t`Pooled: ${name}`;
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
    ...contrastBlocks(ofPopulations, ofPopulation),
    ...contrastBlocks(ofGroups, ofJointFit),
    ...groups.map(({ group, parameters, apart }) => ({
      title: titleOf(groupName(group), apart),
      group,
      rows: rowsFor(parameters, '').map((row) => ({ ...row, meaning: meaningOf(group, row.name, apart) })),
    })),
  ].filter(({ rows }) => rows.length > 0);
}
