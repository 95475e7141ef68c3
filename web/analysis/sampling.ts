// How a fit's run went, in words. Every kind of fit gets this warning and these sentences from here.
import type { Estimate, FitResult } from '../engine/generated/core.js';
import { count, fixed } from '../words/format.ts';
import { listed, plural, sentences, t } from '../words/index.ts';
import { term } from '../words/terms.ts';

export type Sampling = ReturnType<typeof samplingOf>;
type Sampled = Sampling & { parameters: Record<string, Estimate> | Estimate[] };

export function samplingOf(fit: FitResult) {
  const { method, chains, drawsPerChain, divergences, maxDepthHits, converged } = fit;
  return { method, chains, drawsPerChain, divergences, maxDepthHits, converged };
}

/** The lesser of the bulk and tail effective sample sizes; NaN for a grid. */
export const leastEss = ({ essBulk = NaN, essTail = NaN }: Estimate) => Math.min(essBulk, essTail);

const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b));
const largestRhat = (estimates: Estimate[]) => estimates.reduce((most, { rhat = NaN }) => Math.max(most, rhat), 0);

function nutsSigns(fits: Sampling[]): string[] {
  const total = (name: 'divergences' | 'maxDepthHits') => fits.reduce((sum, fit) => sum + fit[name], 0);
  const [diverged, cut] = [total('divergences'), total('maxDepthHits')];
  return [
    diverged > 0 && plural(diverged)`${count(diverged)} [divergent step|divergent steps]`,
    cut > 0 && plural(cut)`${count(cut)} [step|steps] cut short at the greatest tree depth`,
  ].filter((sign) => sign !== false);
}

export function convergenceWarnings(fit: FitResult): string[] {
  if (fit.converged) return [];
  if (fit.method === 'grid')
    return [t`The grid has not converged: it is too coarse for this posterior's shape. Use the auto method.`];
  const estimates = Object.values(fit.parameters);
  const ofEach = Object.entries(fit.parameters).map(
    ([name, one]) =>
      t`${term(name)}: R̂ ${fixed(one.rhat ?? NaN, 3)}, effective sample size ${Math.round(leastEss(one))}`,
  );
  const ofAll = t`largest R̂ ${fixed(largestRhat(estimates), 3)}; ${Math.round(least(estimates.map(leastEss)))} effective
    draws at least`;
  const signs = [...(fit.joint ? [ofAll] : ofEach), ...nutsSigns([fit])].join('; ');
  return [
    fit.joint
      ? t`The joint fit's chains have not converged (${signs}), so its numbers are not estimates. Take more draws, or
        share or fix a parameter that the data say little about.`
      : t`The chains have not converged (${signs}), so these numbers are not estimates. Take more draws, try another
        method, or fix a parameter that the data say little about.`,
  ];
}

const METHODS: Record<string, string> = {
  independence: t`an adaptive independence Metropolis-Hastings sampler`,
  metropolis: t`random-walk Metropolis-Hastings`,
  nuts: t`the No-U-Turn sampler`,
  grid: t`a refined grid`,
};

/** For a paper's methods section. */
export function samplingMethods(fits: Sampled[], seed: number): string {
  const methods = listed([...new Set(fits.map(({ method }) => METHODS[method] ?? method))]);
  const sampled = fits.filter(({ method }) => method !== 'grid');
  const estimates = sampled.flatMap(({ parameters }) => Object.values(parameters));
  if (estimates.length === 0) return t`Posteriors were computed with ${methods}.`;
  const chains = sampled[0]?.chains ?? 0;
  const signs = nutsSigns(sampled);
  return sentences(
    plural(chains)`Posteriors were computed with ${methods} (${count(chains)} [chain|chains] of at least
      ${count(least(sampled.map((fit) => fit.drawsPerChain)))} draws, seed ${seed}). The largest R̂ was
      ${fixed(largestRhat(estimates), 3)} and the least effective sample size ${count(least(estimates.map(leastEss)))}.`,
    signs.length > 0 && t`The sampler reported ${listed(signs)}.`,
  );
}
