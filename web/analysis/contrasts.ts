// Differences and ratios between separately fitted groups.
import { findLabel } from '../data/index.ts';
import type { FitResult } from '../engine/generated/core.js';
import { t } from '../words/index.ts';
import { ratingOfGap } from '../words/terms.ts';
import type { Comparison } from './analysis.ts';
import type { Engine, ResultOf } from '../engine/engine.ts';
import { groupingColumn, type Grouped, type Labels } from './groups.ts';

type Fitted = Pick<FitResult, 'parameters' | 'draws'> & { group: Labels };

export interface Contrast extends ResultOf<'contrast'> {
  parameter: string;
  first: Labels;
  second: Labels;
  /** False where either side is no estimate, so that the contrast is none either. */
  trusted: boolean;
}

function pairsFor(dataset: Grouped, { column, first, second }: Comparison, groups: Labels[]) {
  const header = groupingColumn(dataset, column);
  if (!header) throw new Error(t`To compare values of "${column}", group by that column too.`);
  const labels = groups.map((group) => group[header] ?? '');
  const labelFor = (value: string) => {
    const label = findLabel(value, labels, header);
    if (label === undefined) throw new Error(t`No group has "${value}" under "${header}".`);
    return label;
  };
  const [one, other] = [labelFor(first), labelFor(second)];
  if (one === other) throw new Error(t`Compare two different values of "${header}", not "${first}" with itself.`);
  const withLabel = (label: string) => groups.filter((group) => group[header] === label);
  const restOf = (group: Labels) => JSON.stringify({ ...group, [header]: '' });
  const partners = new Map(withLabel(other).map((group) => [restOf(group), group]));
  const pairs = withLabel(one).flatMap((group): [Labels, Labels][] => {
    const partner = partners.get(restOf(group));
    return partner ? [[group, partner]] : [];
  });
  if (pairs.length === 0)
    throw new Error(t`No two groups differ only in having "${first}" and "${second}" under "${header}".`);
  return pairs;
}

/** The pairs to compare among the groups, or among conditions. Refuses a column or a value that they don't have. */
export function pairsOf(
  dataset: Grouped,
  contrast: Comparison | Comparison[],
  groups = dataset.groups.map(({ group }) => group),
): [Labels, Labels][] {
  const pairs = [contrast].flat().flatMap((comparison) => pairsFor(dataset, comparison, groups));
  return [...new Map(pairs.map((pair) => [JSON.stringify(pair), pair])).values()];
}

export async function contrastsOf(engine: Engine, fits: Fitted[], pairs: [Labels, Labels][]): Promise<Contrast[]> {
  const contrasts: Contrast[] = [];
  for (const [first, second] of pairs) {
    const [a, b] = [first, second].map((labels) => fits.find(({ group }) => group === labels));
    for (const [parameter, draws] of Object.entries(a?.draws ?? {})) {
      const others = b?.draws?.[parameter];
      // Gaps are numbered among the ratings that each group used, so one name may mean two things.
      if (!others || ratingOfGap(parameter)) continue;
      const trusted = [a, b].every((fit) => fit?.parameters[parameter]?.status === 'estimate');
      const found = await engine.contrast({ first: draws, second: others });
      contrasts.push({ parameter, first, second, trusted, ...found });
    }
  }
  return contrasts;
}
