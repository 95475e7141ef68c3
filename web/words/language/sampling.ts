// How a model was reduced and sampled, and why its answer may not be trusted.
import { fixed } from '../format.ts';
import { plural, t } from '../index.ts';
import type { Wordings } from '../message.ts';

const many = (count: string) => fixed(Number(count), 0);

const PLAN: Wordings = {
  planSolvedSums: (count, names) =>
    plural(Number(count))`Worked out ${many(count)} [value|values] of ${names} from the observed sums.`,
  planDrawnAfterwards: (count, names) =>
    plural(Number(count))`No data depend on ${many(count)} [value|values] of ${names}, so [it is|they are] drawn
      afterwards, and only if needed.`,
  planIntegratedCompared: (count, names) =>
    plural(Number(count))`Integrated out the ${many(count)} [value|values] of ${names}, which [matters|matter] only
      through comparisons.`,
  planIntegratedCensored: (count, names) =>
    plural(Number(count))`Integrated out the ${many(count)} censored [value|values] of ${names}.`,
  planConfined: (count, names) =>
    plural(Number(count))`Kept ${many(count)} [value|values] of ${names} within [its|their] observed interval.`,
  planOrdered: (count, names) =>
    t`Sampled the ${many(count)} values of ${names} in increasing order, since they are used only once sorted.`,
  planNonCentred: (count, names) =>
    plural(Number(count))`Non-centred ${many(count)} [value|values] of ${names}, as far as warm-up showed to be best.`,
  planSummedOut: (count, names) => plural(Number(count))`Summed out the ${many(count)} [value|values] of ${names}.`,
  planCollected: (count, terms) =>
    plural(Number(terms))`Collected the ${many(count)} observations and the priors into ${many(terms)} [term|terms].`,
  planParts: (count) => t`Split the model into ${many(count)} independent parts, and sampled each alone.`,
  planLeftOut: (count, names) =>
    plural(Number(count))`Left out ${many(count)} [value|values] of ${names}, on which nothing monitored depends.`,
  planIndependence: (count, names) =>
    plural(Number(count))`Sampled ${many(count)} [value|values] of ${names} with the independence sampler.`,
  planNuts: (count, names) => plural(Number(count))`Sampled ${many(count)} [value|values] of ${names} with NUTS.`,
  planJumps: (count, names) =>
    plural(Number(count))`Sampled ${many(count)} [value|values] of ${names} by slices, since the density jumps as
      [it changes|they change].`,
  planSingly: (count, names) =>
    plural(Number(count))`Updated ${many(count)} [value|values] of ${names} one at a time, by Gibbs or slice steps.`,
  planRestarted: (count) =>
    plural(Number(count))`Restarted ${count} [chain|chains] that had stuck where the posterior has next to no mass.`,
  planRetriedCarefully: t`The first attempt diverged or mixed poorly, so this one took shorter steps.`,
  planRetriedWithoutGradients: t`NUTS diverged even with short steps, so this attempt used no gradients.`,
};

const DOUBTS: Wordings = {
  chainsUnmixed: (name, rhat, draws) =>
    t`The chains have not converged on ${name} (R̂ ${rhat}, ${draws} effective draws), so the numbers are not
      estimates. Take more draws. If that doesn't help, check that the data can tell ${name} from the other unknowns,
      and narrow any very vague prior.`,
  chainsApart: (name) =>
    t`The chains found separate modes, with different values of ${name}, and don't travel between them. If the modes
      differ only in their labels or signs, put the components in order or fix a sign. Otherwise use a prior that rules
      out the modes that make no sense.`,
  drawsDiverged: (count, draws, name) =>
    t`${many(count)} of ${many(draws)} draws diverged, so the chains may have missed part of the posterior, and
      ${name} is the least well explored. Keep scales away from 0 with their priors, or try the gibbs method.`,
  troubleElsewhere: (trouble) => t`There is trouble in an unknown that isn't monitored. ${trouble}`,
  separatePeaks: (name, valley) =>
    t`The posterior of ${name} has separate modes, on either side of ${valley}, so its mean and intervals mislead. Look
      at its draws, or use a prior that rules out the mode that makes no sense.`,
  usedOnlySorted: (name) =>
    t`The model uses ${name} only in sorted order, so its elements take each other's places and mean nothing alone. Read
      the sorted variable instead.`,
  limitedByPriorEnd: (name, end) =>
    t`The posterior of ${name} runs up to ${end}, the end of its prior, so that end helps to set the answer. Widen the
      prior to see whether the answer moves. If it does, the data don't limit ${name}: collect more, or use a prior that
      you can defend.`,
  limitedByPriorWidth: (name) =>
    t`The data don't limit ${name}, so its answer is set by how far its vague prior reaches. Collect data that bear on
      it, or use a prior that you can defend.`,
  farOutInPrior: (name, sd) =>
    t`The posterior of ${name} lies far out in its prior, whose SD of ${sd} is not vague on this scale and pulls on the
      answer. Widen the prior, or rescale the data.`,
  drawsUndefined: (name) =>
    t`Some draws of ${name} are not numbers. Look for a logarithm or a root of a negative value, an index out of range,
      or a parameter that its distribution doesn't allow.`,
  looDoubtful: (count, name) =>
    plural(Number(count))`${many(count)} [observation sways|observations sway] the fit too much to be left out by
      reweighting (Pareto k above 0.7; the worst is ${name}), so the leave-one-out score is probably too good.`,
  looImpossible: (name) =>
    t`There is no leave-one-out score, because the unknowns that were sampled fix ${name} exactly, and no draw shows how
      else it might have come out. Write its chance as a formula, or leave the method as auto, which integrates out
      linear noise and censored values.`,
  predictionRepeats: (name) =>
    t`${name} is the same in every draw. If its parents fix it, as a trial's own noise fixes the response, it only
      repeats the data. To predict a new trial, add a copy of that noise and response to the model, with no data.`,
  initsUnused: (names) =>
    t`The starting values of ${names} were not used, since nothing of that name is sampled directly. Check the spelling,
      or leave them out.`,
};

const REFUSED: Wordings = {
  unknownSampler: (method) => t`There is no method "${method}" for a model. Use auto, nuts or gibbs.`,
  likelihoodLeftOut: t`A run of the prior alone has no likelihood to report or to score. Ask for one or the other.`,
  nothingUnknown: t`The data give every random variable, so there is nothing to infer. Leave the unknowns out of the
    data, or monitor a computed variable.`,
  nothingObserved: t`No random variable has data, so there is no likelihood to report or to score.`,
  nothingToSimulate: t`The model has no random variable to simulate. Add one with ~, or monitor a computed variable.`,
  modelTooIntricate: t`The model's formulas need more than 8,000,000 operations, which is the limit. Use fewer data, or
    add up trials that share their conditions.`,
  tooManyNumbers: (draws, columns, limit) =>
    t`${many(draws)} draws of ${many(columns)} values are past the limit of ${many(limit)} numbers. Monitor fewer
      values, or take fewer draws.`,
  initsWrongSize: (name, given, size) =>
    plural(
      Number(size),
    )`${name} has ${size} [element|elements], but its starting values have ${given}. Give one for each, with NA for any to skip.`,
  initOutsideSupport: (name, value, distribution) =>
    t`${name} can't start at ${value}, which its ${distribution} doesn't allow. Change that starting value, or leave it
      out.`,

  nodeImpossible: (name, cause) =>
    t`The model makes ${name} impossible, at every value of the unknowns that was tried. At the last: ${cause} Check
      the data, and that the priors allow values which could have given them.`,
  outsideObservedInterval: (value, lower, upper) =>
    t`The value is ${value}, but the data say that it is above ${lower} and at most ${upper}.`,
  sumUnmet: (sum, observed) => t`The sum is ${sum}, but the data say that it is ${observed}.`,
  parameterUndefined: (law) =>
    t`A parameter of ${law} is not a number, as after a logarithm of a negative value or an index out of range.`,
  noChanceUnder: (value, law) => t`${law} gives ${value} no chance.`,
  sumOutOfReach: (name, value) =>
    t`${name} is observed to be ${value}, but no values of its terms were found that add up to that. Check the data,
      and the ranges that the terms' distributions allow.`,
  noStartFound: t`No values of the unknowns were found at which the data are possible. Give starting values that are.`,
  cannotDraw: (name, law) =>
    t`${name} can't be drawn from ${law}, whose parameters are invalid or too extreme. Set the unknowns that it depends
      on to sensible values, or give them less vague priors.`,
};

export const SAMPLING_WORDS: Wordings = { ...PLAN, ...DOUBTS, ...REFUSED };
