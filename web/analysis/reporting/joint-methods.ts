// What a paper's methods section should say of a joint fit.
import { estimatesIn, outlierNames } from '../joint-verdicts.ts';
import { modelNamed } from '../models.ts';
import { samplingMethods } from '../sampling.ts';
import type { JointFit } from '../report.ts';
import { listed, plural, sentences, t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { count } from '../../words/format.ts';
import { shortened } from './estimates.ts';

function poolingOf(joint: JointFit, model: string): string {
  const { observers, population, interacting, cohorts } = joint;
  const { kept, apart } = outlierNames(joint);
  const names = Object.keys(population[0]?.parameters ?? {});
  if (names.length === 0) return '';
  const scales = new Map(modelNamed(model).parameters.map(({ name, populationScale }) => [name, populationScale]));
  const named = (scale?: number) => listed(names.filter((name) => scales.get(name) === scale).map(term));
  const normal = (scale?: number) =>
    scale !== undefined &&
    t`For the ${named(scale)}, the effects were normal, and their SD had a half-normal prior with a scale of ${scale}.`;
  const heavy = named();
  const means =
    population.length > 1 ? t`a mean for each of ${count(population.length)} conditions` : t`a population mean`;
  return sentences(
    plural(observers)`The ${listed(names.map(term))} of ${count(observers)} [observer|observers] were pooled
      hierarchically.`,
    t`On its unbounded scale (linear, logarithmic or logit), each had ${means}, with the parameter’s prior, and an
      effect of each observer.`,
    cohorts < population.length && t`An observer kept that effect in all their conditions.`,
    cohorts > 1 && t`Conditions with no observers in common each had their own scale for those effects.`,
    heavy &&
      t`For the ${heavy}, the effects followed Student’s t with 4 degrees of freedom, whose scale had a half-normal
        prior as wide as the parameter’s own.`,
    ...[...new Set(names.map((name) => scales.get(name)))].map(normal),
    interacting.length > 0 &&
      t`For the ${listed(interacting.map(term))}, each observer had a further effect of the same kind in each condition,
        whose scale was that condition’s own and had a prior half as wide.`,
    kept && t`These outliers were kept in the population: ${kept}.`,
    apart &&
      t`These were left out of the population and fitted alone, because their data set only a bound under its model and
        rejected every value within three SDs of the other observers’: ${apart}.`,
  );
}

function priorsOf({ shared, population, groups }: JointFit): string {
  const priors = Object.entries({ ...(population[0] ?? groups[0])?.parameters, ...shared }).map(
    ([name, { prior }]) => `${term(name)} ~ ${shortened(prior)}`,
  );
  return t`One set of priors served all the groups: ${listed(priors)}.`;
}

export function methodsSentence(joint: JointFit, model: string): string {
  const { shared, seed, converged } = joint;
  const groups = joint.groups.filter(({ apart }) => !apart);
  const names = Object.keys(shared);
  return sentences(
    names.length > 0
      ? plural(groups.length)`We also fitted ${count(groups.length)} [group|groups] in one model, with one
        ${listed(names.map(term))} for all.`
      : plural(groups.length)`We also fitted ${count(groups.length)} [group|groups] in one model.`,
    poolingOf(joint, model),
    priorsOf(joint),
    samplingMethods([{ ...joint, parameters: estimatesIn(joint) }], seed),
    !converged && t`That model did not converge.`,
  );
}
