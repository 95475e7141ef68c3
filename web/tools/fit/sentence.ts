// What the view on show says, in a sentence or two.
import { groupName } from '../../analysis/groups.ts';
import type { GroupFit, JointFit } from '../../analysis/report.ts';
import { DEFAULT_MODEL, hasLevels } from '../../analysis/models.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { estimateInWords } from '../../analysis/reporting/estimates.ts';
import { count, percent } from '../../words/format.ts';
import { classSentence } from './class.ts';
import type { Values } from './state.ts';
import { chosenView, MOST_PAIRS } from './views.ts';
import { whileWaiting } from './waiting.ts';

const MODEL_NAMES: Record<string, string> = {
  psychometric: t`A psychometric function`,
  detection: t`Signal detection`,
  rating: t`Signal detection with ratings`,
  sdt: t`Model 1`,
  trial: t`Model 2`,
  ideal: t`Model 3`,
};
const NAMES: Record<string, string> = {
  variance: t`Noise variance σ²`,
  threshold: t`Threshold`,
  dprime: t`Sensitivity d′`,
};

function ofView(view: string | undefined, fit: GroupFit): string {
  if (view === 'priors')
    return t`Before the data, the model thinks curves like these likely. They should cover all that you would believe.`;
  if (view === 'pairs' && (fit.pairs?.length ?? 0) > MOST_PAIRS)
    return t`These are the first ${MOST_PAIRS} pairs. The saved draws hold all the parameters.`;
  if (view === 'check' && fit.check)
    return t`Of experiments simulated from the fit, ${percent(fit.check.pValue)} stray from it as far as the data do.
      Near 0%, the model fails.`;
  const [name] = Object.keys(fit.parameters);
  return name ? `${NAMES[name] ?? t`The ${term(name)}`}: ${estimateInWords(fit, name)}.` : t`Every parameter is fixed.`;
}

function ofJointFit({ shared, population: [first], observers }: JointFit): string {
  const [name] = Object.keys(first?.parameters ?? {});
  const among = groupName(first?.condition ?? {});
  const common = Object.keys(shared).map(
    (one) => t`Shared ${term(one)}: ${estimateInWords({ parameters: shared }, one)}.`,
  );
  if (!first || !name) return sentences(...common);
  const estimate = estimateInWords(first, name);
  const pooled = among
    ? plural(observers)`Pooling ${count(observers)} [observer|observers], the population’s ${term(name)} where ${among}:
      ${estimate}.`
    : plural(observers)`Pooling ${count(observers)} [observer|observers], the population’s ${term(name)}: ${estimate}.`;
  return sentences(pooled, ...common);
}

/** Beside a joint fit, a heading says that its numbers are not from that. */
export const ofSeparateFit = (heading: string, { together }: Values) =>
  together ? t`${heading}, fitted alone` : heading;

function ofData({ fits, model = DEFAULT_MODEL, task }: Values, detail: GroupFit): string {
  const name = `${MODEL_NAMES[model] ?? model}${task ? ` (${term(task)})` : ''}`;
  const trials = fits.reduce((sum, { data }) => sum + data.trials, 0);
  if (fits.length > 1)
    return plural(trials)`${name}, on ${count(trials)} [trial|trials] in
      ${plural(fits.length)`${count(fits.length)} [group|groups]`}.`;
  return !hasLevels(model)
    ? plural(trials)`${name}, on ${count(trials)} [trial|trials].`
    : plural(trials)`${name}, on ${count(trials)} [trial|trials] at
      ${plural(detail.data.levels)`${count(detail.data.levels)} [level|levels]`}.`;
}

export function sentenceOf(values: Values): string {
  const { fits, detail, progress, together } = values;
  if (progress === undefined) return '';
  if (!detail) return whileWaiting(values);
  if (detail.run) return classSentence(values, detail, detail.run);
  const view = chosenView(values);
  if (view === 'joint' && together) return sentences(ofData(values, detail), ofJointFit(together));
  const whose = fits.length > 1 && t`In detail: ${ofSeparateFit(groupName(detail.group), values)}.`;
  return sentences(ofData(values, detail), whose, ofView(view, detail));
}
