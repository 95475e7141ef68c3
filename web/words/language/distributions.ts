// What the modelling language's distributions and functions say, by the identifiers that the core gives them.
import { t } from '../index.ts';
import type { Wordings } from '../message.ts';

/** What a parameter is called, as in "dnorm's precision". */
const ROLES: Wordings = {
  roleBias: t`starting point`,
  roleCentre: t`centre`,
  roleChance: t`probability`,
  roleConcentration: t`concentration`,
  roleCovarianceMatrix: t`covariance matrix`,
  roleCutpoints: t`cutpoints`,
  roleDelay: t`non-decision time`,
  roleDigits: t`number of decimal places`,
  roleDrawn: t`number drawn`,
  roleDrift: t`drift rate`,
  roleFirstFreedom: t`first degrees of freedom`,
  roleFirstGroup: t`size of the first group`,
  roleFirstShape: t`first shape`,
  roleFreedom: t`degrees of freedom`,
  roleLogMean: t`mean of the logarithm`,
  roleLowerEnd: t`lower end`,
  roleMean: t`mean`,
  roleNoncentrality: t`noncentrality`,
  roleOddsRatio: t`odds ratio`,
  rolePower: t`power`,
  rolePrecision: t`precision`,
  rolePrecisionMatrix: t`precision matrix`,
  roleRate: t`rate`,
  roleScaleMatrix: t`inverse scale matrix`,
  roleSecondFreedom: t`second degrees of freedom`,
  roleSecondGroup: t`size of the second group`,
  roleSecondShape: t`second shape`,
  roleSeparation: t`boundary separation`,
  roleShape: t`shape`,
  roleSize: t`size`,
  roleTerms: t`terms`,
  roleTrials: t`number of trials`,
  roleUpperEnd: t`upper end`,
  roleValue: t`value`,
  roleWeights: t`weights`,
};

/** What can follow "must be". */
const REQUIREMENTS: Wordings = {
  domainChance: t`from 0 to 1`,
  domainCount: t`a whole number from 0 up`,
  domainFraction: t`strictly between 0 and 1`,
  domainNonNegative: t`0 or more`,
  domainPositive: t`above 0`,
  domainPositiveChance: t`above 0 and at most 1`,
  domainPositiveDefinite: t`symmetric and positive definite`,
  domainReal: t`any number`,
  domainWhole: t`a whole number`,
  extentArray: (lengths) => t`a ${lengths} array`,
  extentScalar: t`a single number`,
  extentVector: (length) => t`a vector of length ${length}`,
};

const ARGUMENTS: Wordings = {
  argumentEmpty: (name) => t`${name} needs at least one value, but was given an empty range.`,
  argumentsDiffer: (name, first, second) =>
    t`${name} needs arguments of the same size, but one is ${first} and another is ${second}. Check their indices.`,
  cannotTruncate: (name) => t`${name} can't be truncated. Remove the bounds.`,
  drawnTooMany: (drawn, total) => t`dhyper can't draw ${drawn} from two groups that hold ${total} in all.`,
  firstArgumentDimensions: (name, needed, given) =>
    t`The first argument of ${name} must be ${needed}, but is ${given}.`,
  groupsTooLarge: (most) => t`dhyper's two groups can hold at most ${most} in all. For larger ones, use dbin.`,
  matrixNotPositiveDefinite: (name) =>
    t`${name} needs a positive definite matrix, and this one isn't. Check that its diagonal is above 0, and that it
      implies no correlation of 1 or more.`,
  matrixNotSymmetric: (name, row, column) =>
    t`${name} needs a symmetric matrix, but elements [${row}, ${column}] and [${column}, ${row}] differ.`,
  matrixTooLarge: (name, rows, ofData, ofUnknowns) =>
    t`${name} can't take a matrix of ${rows} rows. The limit is ${ofData} for data, and ${ofUnknowns} for a matrix that
      depends on unknowns.`,
  needsArguments: (name) => t`${name} needs at least one argument.`,
  needsMatrix: (name, given) => t`${name} needs a vector or a matrix, but was given ${given}.`,
  needsSquareMatrix: (name, given) => t`${name} needs a square matrix, but was given ${given}.`,
  parameterDimensions: (name, role, needed, given) =>
    t`${name}'s ${role} must be ${needed}, not ${given}. Check the indices.`,
  parameterEmpty: (name, role) => t`${name}'s ${role} can't be an empty range.`,
  parameterInvalid: (name, role, domain, value, usage) =>
    t`${name}'s ${role} must be ${domain}, not ${value}. It is written ${usage}.`,
  parameterNotDiscrete: (name, role) =>
    t`${name}'s ${role} must be a whole number, but depends on a continuous unknown. Give that a discrete distribution,
      or use round().`,
  parameterNotFinite: (name, role) =>
    t`${name}'s ${role} must be a finite number. Look for a division by 0, or the logarithm or root of a negative
      number.`,
  pointsNotRising: (earlier, later) =>
    t`The second argument of interp.lin must rise, but its element ${later} is not above element ${earlier}.`,
  productMismatch: (left, right) =>
    t`%*% can't multiply ${left} by ${right}. The first must have as many columns as the second has rows.`,
  productTooLarge: (count, most) => t`This %*% takes ${count} multiplications, and the limit is ${most}.`,
  repeatsMismatch: (length, given) =>
    t`rep needs one count, or one for each of its ${length} values, but was given ${given}.`,
  repeatsNotCount: (count) => t`rep can't repeat a value ${count} times. Give a whole number from 0 up.`,
  repeatsUnknown: t`rep's counts set the length of its result, so they can't depend on an unknown.`,
  resultTooLarge: (name, size, most) => t`${name} would make ${size} values here, and the limit is ${most}.`,
  sampleTooIntricate: (most) => t`dsample's size times its number of weights can be at most ${most}.`,
  sampleTooLarge: (size, items) => t`dsample can't take ${size} from only ${items}.`,
  sdNeedsTwo: t`sd needs at least two values.`,
  sortingNotNumber: (name) =>
    t`${name} was given a value that is not a number. Look for 0 / 0, or the logarithm of a negative number.`,
  tooManyToSort: (name, most, count) => t`${name} can take at most ${most} values if any is unknown, not ${count}.`,
  truncationLeavesNothing: (name, values) => t`These bounds leave none of ${name}'s values, which are ${values}.`,
  truncationNotNumber: t`One of these bounds is not a number. Look for 0 / 0, or the logarithm of a negative number.`,
  truncationOffCircle: (name) =>
    t`${name}'s values run from 0 to 2π, and a bound here can lie outside that. To keep an arc around 0, add π to the
      mean, the bounds and the angles.`,
  truncationReversed: (lower, upper) => t`The lower bound, ${lower}, is above the upper bound, ${upper}. Swap them.`,
  uniformEndsReversed: (lower, upper) => t`dunif's lower end, ${lower}, must be below its upper end, ${upper}.`,
  weightsAllZero: (name) => t`${name}'s weights are all 0. At least one must be above 0.`,
  wishartTooFewDegrees: (rows, given) =>
    t`dwish has too few degrees of freedom, ${given}, for a matrix of ${rows} rows. Give it at least ${rows}.`,
  wrongArgumentCount: (name, needed, given, usage) =>
    t`The number of arguments to ${name} must be ${needed}, not ${given}. It is written ${usage}.`,
};

/** Data that the model makes impossible. Each follows "In y[3]:". */
const OBSERVATIONS: Wordings = {
  categoryHasNoWeight: (value) => t`This is ${value}, but dcat's weight for that category is 0.`,
  categoryOutOfRange: (count, value) =>
    t`dcat's values run from 1 to ${count}, its number of weights, but this is ${value}.`,
  categoryZero: (count) => t`dcat's values run from 1 to ${count}, but this is 0. Add 1 to codes that start at 0.`,
  countsDontAddUp: (total, name, needed) => t`These add up to ${total}, but ${name}'s second argument is ${needed}.`,
  elementHasNoWeight: (element, count) => t`Element ${element} is ${count}, but its weight is 0, so it must be 0 too.`,
  elementNotBinary: (element, value) => t`dsample gives 0 or 1 for each element, but element ${element} is ${value}.`,
  elementNotCount: (element, value) =>
    t`dmulti gives counts, which are whole numbers from 0 up, but element ${element} is ${value}.`,
  intervalImpossible: (value, lower, upper) =>
    t`A value of ${value} says that the first argument is above ${lower} and at most ${upper}, which it can't be. If that
      argument was censored, give it as NA.`,
  intervalOutOfRange: (count, value) =>
    t`dinterval gives a whole number from 0 to ${count}, its number of cutpoints, but this is ${value}.`,
  observedAboveSupport: (value, name, most) => t`${value} is above ${most}, the most that ${name} can give here.`,
  observedAboveTrials: (value, name, trials) => t`${value} is more than ${name}'s number of trials, ${trials}.`,
  observedAboveTruncation: (value, bound) => t`${value} is above the upper bound, ${bound}. Move or remove the bound.`,
  observedAtEnd: (value, name) =>
    t`${name} never gives exactly ${value}. If this value was rounded, move it slightly inside the range.`,
  observedBelowSupport: (value, name, least) => t`${value} is below ${least}, the least that ${name} can give here.`,
  observedBelowTruncation: (value, bound) => t`${value} is below the lower bound, ${bound}. Move or remove the bound.`,
  observedDisagrees: (value, computed) => t`This is ${value}, but its arguments make it ${computed}.`,
  observedHasNoChance: (value, name) => t`With these parameters, ${name} never gives ${value}.`,
  observedNotBinary: (value) =>
    t`dbern gives 0 or 1, but this is ${value}. If the codes are 1 and 2, subtract 1 in a data block before the model, as
      in ${'data { y <- resp - 1 }'}, and fit y. For a count use dbin, and for a category dcat.`,
  observedNotFinite: (name) => t`${name} gives only finite numbers. If this value is missing, give it as NA.`,
  observedNotRounded: (value, unit) => t`dround gives multiples of ${unit} here, and ${value} isn't one.`,
  observedNotWhole: (value, name) => t`${value} is not a whole number, and ${name} gives only those.`,
  observedTooSoon: (value, delay) =>
    t`A response time of ${value} is no longer than dwiener's non-decision time, ${delay}. Check the units, or remove
      responses this fast.`,
  partlyObserved: (name) => t`${name} must be observed whole or not at all, but some of these values are missing.`,
  shareNotPositive: (element, share) => t`ddirch gives shares above 0, but element ${element} is ${share}.`,
  sharesDontAddUp: (total) => t`ddirch gives shares that add up to 1, but these add up to ${total}.`,
};

export const DISTRIBUTION_WORDS: Wordings = { ...ROLES, ...REQUIREMENTS, ...ARGUMENTS, ...OBSERVATIONS };
