// Why the core refuses a request, by the identifier that it gives to `require` or `refuse`.
import { t } from './index.ts';
import type { Wordings } from './message.ts';

export const REFUSALS: Wordings = {
  outOfRange: (quantity, low, high, value) => t`${quantity} must be from ${low} to ${high}, not ${value}.`,
  tooFarFromZero: (quantity, value) => t`${quantity} can't be as far from 0 as ${value}.`,
  notPositive: (quantity, value) => t`${quantity} must be above 0, not ${value}.`,
  wrongType: (field, type, value) => t`"${field}" must be ${type}, not ${value}.`,

  allParametersFixed: t`Every parameter is fixed, so there is nothing to fit together.`,
  biasNotFinite: (bias) => t`The bias must be finite, not ${bias}.`,
  candidatesAlike: t`The candidate levels must differ.`,
  ceilingBelowFloor: (floor) => t`The ceiling must be above ${floor}, the floor.`,
  ceilingPriorBelowFloor: t`The ceiling's prior must lie above the floor's.`,
  chainOutOfReach: t`The chain never came within the reach.`,
  chanceMissing: t`Each state needs a chance for every observation.`,
  contrastWithoutDraws: t`A contrast needs draws from both fits.`,
  countsNotWhole: (level, correct, trials) =>
    t`Counts must be whole numbers from 0 to 10¹⁵, but level ${level} has ${correct} correct of ${trials} trials.`,
  dataImpossible: t`The model gives these data no chance at all. Check the fixed values and the priors.`,
  fixedWithPrior: (name) => t`The ${name} is both fixed and given a prior. Choose one.`,
  frequencyMissing: t`Each pattern needs a frequency.`,
  groupRefused: (group, reason) => t`The groups can't be fitted together, because of ${group}. ${reason}`,
  groupsImpossible: t`The model gives these groups no chance together. Check the fixed values and the priors.`,
  groupsOpposed: (group) =>
    t`The groups can't be fitted together, because some of their curves rise and others fall. Check the coding of
      ${group}.`,
  groupsRiseAndFall: t`The groups can't be fitted together, because the data of most both rise and fall.`,
  impossibleOnGrid: t`The model gives these data no chance anywhere on the grid.`,
  intervalReversed: (low, high) => t`An interval can't run from ${low} to ${high}.`,
  experimentNeedsRuns: t`The experiment model fits the files that the lab saves. Give those to fitFile.`,
  levelNeverShown: (level) => t`This task never shows a level of ${level}.`,
  levelTooExtreme: (level) => t`A level of ${level} is past the limits of 1e-50 to 1e50. Use other units.`,
  likelihoodRowMissing: t`The likelihood needs a row for each state.`,
  locationMissing: (model) =>
    t`The ${model} model needs the signal's location on every trial, to tell a preference for one side from noise.
      Give the location, or use the sdt model.`,
  lossMissing: t`Each action needs a loss for every state.`,
  mapSideNotDivisor: (whole, side) => t`A map's side must divide ${whole}, and ${side} doesn't.`,
  modelNotFitted: (model) => t`The ${model} model could not be fitted.`,
  loguniformReversed: (low, high) => t`A loguniform prior must run from low to high, not from ${low} to ${high}.`,
  modelWithoutLevels: t`This model has no levels to give a performance at.`,
  moreCorrectThanTrials: (correct, trials, level) =>
    t`There are more correct (${correct}) than trials (${trials}) at level ${level}.`,
  negativeIntensity: (level) =>
    t`An intensity can't be ${level}: these models need the signal's size, 0 or more, with its side given as the
      location.`,
  negativeOnLogAxis: (level) => t`A logarithmic axis can't hold the level ${level}.`,
  neitherCausePossible: t`Neither cause could have made this observation.`,
  noSignal: t`Every intensity is 0, so there is no signal to measure the observer by.`,
  noTrials: t`There are no trials to fit.`,
  noisesOutOfOrder: t`Give the weaker noise first.`,
  notFinite: (quantity, value) => t`${quantity} must be a finite number, not ${value}.`,
  notNormalised: (quantity, total) => t`${quantity} must add up to 1, not ${total}.`,
  notProbability: (quantity, value) => t`${quantity} must be above 0 and below 1, not ${value}.`,
  nothingToCompare: (model) => t`The ${model} model needs a free parameter to be compared.`,
  observationImpossible: t`Every observation must be possible in some state.`,
  overdispersionTooHigh: t`The overdispersion must be below 1.`,
  patternSizesDiffer: t`The patterns must all have the same number of pixels.`,
  performanceOutOfRange: (performance) => t`A performance must be between 0 and 1, not ${performance}.`,
  priorWithoutMass: (prior, low, high) => t`The prior ${prior} has no mass between ${low} and ${high}.`,
  proportionSeenMissing: t`Each strength of flash needs one proportion seen.`,
  signalAlwaysShown: t`Every trial had the signal. Telling sensitivity from eagerness needs trials of both kinds.`,
  signalNeverShown: t`Every trial lacked the signal. Telling sensitivity from eagerness needs trials of both kinds.`,
  singleLevel: t`The data have a single level, and a curve needs two or more. Test further levels, from guessing to easy.`,
  staircaseTargetOutOfRange: (target) =>
    t`This staircase seeks a performance of ${target}, which is not between the floor and the ceiling.`,
  startRuledOut: (start) => t`A chain can't start at ${start}, which the prior rules out.`,
  stimulusMissing: t`This model needs to know, for every trial, whether the signal was shown.`,
  taskNotTaken: (model, task) => t`The ${model} model does not take the task "${task}".`,
  taskMissing: t`The psychometric model needs the task: 2afc, 3afc and so on, or yes-no.`,
  tiedFloorSet: t`A tied floor follows the ceiling, so set the ceiling instead.`,
  tiedWithoutYesNo: t`The floor can be tied to the ceiling only in a yes-no task.`,
  tooFewDraws: (draws) => t`A chain needs at least 8 draws, not ${draws}.`,
  tooFewGroups: t`Fitting together needs two or more groups. Say which columns to group by, and keep two groups' rows.`,
  tooFewObservers: t`Pooling needs two or more observers.`,
  tooFewRatings: (count) =>
    t`Only ${count} of the ratings were used, and an ROC's shape needs 3 or more. Use the detection model.`,
  tooFewRepeats: t`It takes two repeats or more to measure their spread.`,
  tooFewTrialsPerLevel: (trials) => t`The trials at each level must be 1 or more, not ${trials}.`,
  tooManyDraws: (chains, draws) =>
    t`${chains} chains of ${draws} draws are past the limit of 10,000,000 draws in a fit.`,
  tooManyEntries: (quantity, limit) => t`${quantity} may have at most ${limit} entries.`,
  tooManyGridDimensions: (count) =>
    t`A grid can cover at most 3 parameters, and this fit has ${count}. Fix some, or use another method.`,
  tooManyGroups: (count) => t`There are ${count} groups, past the limit of 400 that can be fitted together.`,
  tooManyJointCells: (count) =>
    t`The groups have ${count} levels or blocks in all, past the limit of 20,000 that can be fitted together. Round
      the levels.`,
  tooManyLevels: (count) => t`There are ${count} distinct levels, past the limit of 100,000.`,
  tooManyRatings: (count) => t`There are ${count} different ratings, past the limit of 12. Group them into fewer.`,
  tooManyRows: (trials) => t`${trials} trials are past the limit of 2,000,000 rows. Ask for counts instead.`,
  tooManySimulatedTrials: (trials) => t`${trials} trials are past the limit of 1,000,000,000 in a simulation.`,
  uniformReversed: (low, high) => t`A uniform prior must run from low to high, not from ${low} to ${high}.`,
  unknownLabTask: (task) => t`The task must be 2afc, yes-no or tone, not "${task}".`,
  unknownLocation: (location) => t`A location must be 1 or 2, not ${location}.`,
  unknownMethod: (method) => t`There is no method "${method}". The methods are: auto, grid, metropolis, nuts.`,
  unknownModel: (name, known) => t`There is no model "${name}" for this. The models are: ${known}.`,
  unknownParameter: (name, known) => t`This model has no parameter "${name}". It has: ${known}.`,
  unknownSharedParameter: (name, known) => t`There is no free parameter "${name}" to share. There are: ${known}.`,
  unknownTask: (task) => t`There is no task "${task}". Use 2afc, 3afc and so on, or yes-no.`,
  unreadablePrior: (prior, others, last) => t`Can't read the prior "${prior}". Write ${others} or ${last}.`,
};
