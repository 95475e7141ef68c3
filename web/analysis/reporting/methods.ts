// A paragraph for a paper's methods section.
import manifest from '../../../package.json' with { type: 'json' };
import type { GroupFit, Report } from '../report.ts';
import { samplingMethods } from '../sampling.ts';
import { either, listed, plural, sentences, t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { count } from '../../words/format.ts';
import { groupsLeftOut, rowsLeftOut, type Reading } from './exclusions.ts';
import { methodsSentence } from './joint-methods.ts';
import { shortened } from './estimates.ts';
import { experimentMethods } from './experiment-runs.ts';

const MODELS: Record<string, string> = {
  sdt: t`Model 1 of Vincent (2015), in which the chance of a correct answer is Φ(Δμ/√(2σ²))`,
  trial: t`Model 2 of Vincent (2015), the max rule with a bias and lapses`,
  ideal: t`Model 3 of Vincent (2015), a Bayesian observer with a prior belief about location, and lapses`,
  detection: t`the equal-variance normal model of signal detection`,
  rating: t`the unequal-variance normal model of signal detection, with ordered criteria`,
};

const MOST_PRIORS_LISTED = 4;

const distinct = (items: string[]) => [...new Set(items)];

function modelOf({ model, task, fits }: Report): string {
  const curve = fits[0]?.curve;
  if (fits[0]?.roc?.twoIntervals) return t`${MODELS[model] ?? ''}, for two intervals, with d′ that of one interval`;
  if (!curve) return MODELS[model] ?? t`the ${term(model)} model`;
  const scatter = fits.some(({ parameters }) => parameters.overdispersion)
    ? t`beta-binomial counts (Schütt, Harmeling, Macke and Wichmann, 2016)`
    : t`binomial counts`;
  const directions = either(distinct(fits.map((fit) => term(fit.curve?.direction ?? ''))));
  const axis = curve.axis === 'log' ? t`logarithmic` : t`linear`;
  return t`a ${directions} ${term(curve.sigmoid)} psychometric function for a ${term(task ?? '')} task, on a ${axis}
    axis, with ${scatter}. Its threshold is the midpoint between floor and ceiling, and its width runs from 5% to 95% of
    that rise`;
}

function priorsOf(fits: GroupFit[]): string {
  const names = distinct(fits.flatMap(({ parameters }) => Object.keys(parameters)));
  const priors = names.map((name) => {
    const all = fits.flatMap(({ parameters }) => parameters[name]?.prior ?? []).map((prior) => shortened(prior));
    const [first = '', ...others] = distinct(all);
    if (others.length === 0) return `${term(name)} ~ ${first}`;
    if (others.length >= MOST_PRIORS_LISTED)
      return t`${term(name)} ~ ${first} (in the first group, and set from each group’s own levels)`;
    const inGroups = (prior: string) => {
      const groups = all.filter((one) => one === prior).length;
      return plural(groups)`${prior} in ${count(groups)} [group|groups]`;
    };
    return `${term(name)} ~ ${either([first, ...others].map(inGroups))}`;
  });
  const held = Object.entries(fits[0]?.fixed ?? {}).map(
    ([name, value]) => t`The ${term(name)} was fixed at ${shortened(String(value))}.`,
  );
  return sentences(
    fits.some(({ parameters }) => Object.values(parameters).some(({ prior }) => prior.includes('normal')))
      ? t`The priors were ${listed(priors)}, where a normal’s second argument is its standard deviation.`
      : t`The priors were ${listed(priors)}.`,
    fits[0]?.curve?.pse && t`Default priors on the floor and ceiling follow whether the data reach them.`,
    ...held,
  );
}

export function methodsOf(report: Report, reading: Reading, seed = 1): string {
  const { fits } = report;
  const total = fits.reduce((sum, { data }) => sum + data.trials, 0);
  const trials = plural(total)`${count(total)} [trial|trials]`;
  const doubted = fits.filter(({ warnings }) => warnings.length > 0).length;
  const classFits = (report.classes ?? []).map((one) => ({ ...one, parameters: [one.typical, one.spread] }));
  return sentences(
    fits.length > 1
      ? plural(fits.length)`We used ideal-observer ${manifest.version} to fit ${trials}, separately for each of
        ${count(fits.length)} [group|groups], with ${modelOf(report)}.`
      : t`We used ideal-observer ${manifest.version} to fit ${trials} with ${modelOf(report)}.`,
    rowsLeftOut(reading),
    groupsLeftOut(report),
    fits[0]?.run && experimentMethods(report),
    priorsOf(fits),
    samplingMethods([...fits, ...classFits], seed),
    report.together && methodsSentence(report.together, report.model),
    t`We report posterior medians with 95% equal-tailed credible intervals.`,
    doubted > 0 && plural(doubted)`The software gave a warning for ${count(doubted)} [fit|fits].`,
  );
}
