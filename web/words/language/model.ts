// What is wrong with a model's text, or with the way that it fits its data.
import { plural, t } from '../index.ts';
import type { Wordings } from '../message.ts';

const SYNTAX: Wordings = {
  aStatement: t`a statement, such as y ~ dnorm(mu, tau)`,
  aValue: t`a number, a name or an expression`,
  aVariableName: t`the name of a variable`,
  commaOrBracket: (bracket) => t`an operator, a comma or "${bracket}"`,
  modelEndsEarly: (wanted) => t`The text ends where there should be ${wanted}.`,
  tokenUnexpected: (wanted, found) => t`Expected ${wanted}, but found "${found}".`,

  foreignCharacter: (character, code) =>
    t`The character "${character}" (${code}) can be used only in a comment. A name starts with a letter from a to z,
      and may go on with digits, dots and underscores.`,
  hiddenCharacter: (code) => t`There is a stray character here (${code}), which may not show. Delete it.`,
  lookalikeCharacter: (found, meant) => t`The language has no "${found}". Type "${meant}" in its place.`,
  quotationMark: (
    mark,
  ) => t`A model has no quoted text. For a word in a table, write the number that stands for it, as in
      resp[i] == 2. Otherwise delete the quotation mark ${mark}, and its partner.`,
  commentUnclosed: t`This comment is never closed. End it with */.`,

  bracketUnclosed: (opening, line, column, closing) =>
    t`The "${opening}" that opens at line ${line}, column ${column} is never closed. Add the missing "${closing}".`,
  bracketUnopened: (bracket) => t`This "${bracket}" closes nothing. Delete it, or add the bracket that opens it.`,
  braceUnopened: t`This brace closes nothing. Delete it, or add the brace that opens it.`,
  blockRepeated: (block) => t`There can be only one ${block} block. Put all its statements together.`,
  modelBlockMissing: t`The statements must stand inside a model block. Put "${'model {'}" before them and "${'}'}" after them.`,
  modelEmpty: t`The model has no statements. Add one, such as theta ~ dbeta(1, 1).`,
  textAfterModel: t`This stands after the end of the model block. Look above for a closing brace too many.`,
  varInBlock: t`A var line must stand before the data and model blocks. Move it to the top.`,

  argumentNamed: (name) =>
    t`Arguments can't be named, as they are in R. Delete "${name} =", and give the arguments in their order.`,
  arrowInBrackets: t`An arrow can't stand inside brackets. Close them first, or to compare with a negative number,
    leave a space: x < -1.`,
  arrowSplit: t`The arrow has a space in it, so it reads as "less than minus". Write <- with no space.`,
  censoringAsC: t`This language has no C(,). Give censored values as NA, and say where they lie with dinterval.`,
  comparisonsChained: t`Comparisons can't be chained. Join them with &&, as in a < b && b < c.`,
  counterDefined: (name) => t`${name} is this loop's counter, so it can't be defined too. Rename one of the two.`,
  distributionInArithmetic: t`A distribution can't be part of a sum or a product. Put the arithmetic in its arguments,
    or give the draw a name and compute from that with <-.`,
  distributionMissing: t`A distribution must follow ~, as in y ~ dnorm(mu, tau). To compute a value, use <-.`,
  equalsInBrackets: t`A single = can't stand inside brackets. Close them first, or to compare two values, write ==.`,
  expressionLeftOfArrow: t`Only a variable, or a link of one such as logit(p), can stand on the left of <-. Rearrange
    the equation.`,
  expressionLeftOfTilde: t`Only a variable can stand on the left of ~. Compute this expression in a data block, or
    transform the other way: z ~ dnorm(mu, tau), and then y <- exp(z).`,
  ifStatement: t`There is no if or else, since a model describes its variables and doesn't run in steps. Choose between
    values with ifelse(condition, a, b).`,
  indexedTwice: t`Indices go in one pair of brackets. Write x[i, j], not x[i][j].`,
  loopHeading: t`A loop must start like this: for (i in 1:N).`,
  loopWithoutBraces: t`A loop's statements must stand in braces, even if there is only one.`,
  operatorMissing: (before, after) =>
    t`Something is missing between "${before}" and "${after}". To multiply, write *. A new statement needs ~ or <-.`,
  rangesChained: t`A range has two ends and always steps by 1, as in 1:N. Multiply it to get other steps.`,
  relationMissing: t`This isn't a whole statement. Follow it with ~ and a distribution, or with <- and a value.`,
  resultIndexed: t`Only a variable can be indexed. Give this value a name with <-, and index that.`,
  stanSyntax: t`This looks like Stan, but the language here is that of JAGS. Leave out the types and the blocks of
    parameters, and define each unknown in the model block, as in mu ~ dnorm(0, 0.01).`,
  truncationForm: t`A truncation has two bounds in round brackets, and either may be blank: T(0, 1), T(0,) or T(, 1).`,
  truncationMisplaced: (name) => t`${name}(,) can only follow a distribution, once. To bound a value, use min or max.`,
  whileLoop: (word) => t`There is no ${word} loop, since the data must fix a model's size. Use for (i in 1:N).`,
};

const NAMES: Wordings = {
  constantUnknown: (name) =>
    t`${name} has no built-in value. Write a number in its place, or give ${name} in the data.`,
  counterOutsideLoop: (name) =>
    t`${name} has no value here, outside the loop that counts with it. Move this statement into that loop.`,
  declaredTwice: (name) => t`${name} is declared twice. Delete one of the two.`,
  definedAfterDataBlock: (name) =>
    t`The data block uses ${name}, which only the model block defines. Define it in the data block, or give it in the
      data.`,
  definedInEmptyLoop: (name) =>
    t`${name} has no value, because it is defined only in a loop that never runs. Check that loop's bounds.`,
  densityWithoutValue: (name) =>
    t`To make a variable random, use ~ in place of <-. As a function, ${name} gives a density, and its first argument
      must be the value.`,
  distributionMisspelt: (name, nearest) => t`There is no distribution called ${name}. Did you mean ${nearest}?`,
  distributionUnknown: (name) =>
    t`There is no distribution called ${name}. The reference to the language lists those that there are.`,
  drawnByFunction: (name, distribution) =>
    t`There is no function called ${name}. To make a variable random, use ~, as in x ~ ${distribution}(…).`,
  functionAfterTilde: (name) => t`${name} is a function, not a distribution. To compute a value, use <- in place of ~.`,
  functionMisspelt: (name, nearest) => t`There is no function called ${name}. Did you mean ${nearest}?`,
  functionUnknown: (name) =>
    t`There is no function called ${name}. The reference to the language lists those that there are. If ${name} is an
      array, index it with square brackets.`,
  linkUnknown: (name) =>
    t`${name} can't stand on the left of <-. The links that can are log, logit, probit and cloglog. To index an array,
      use square brackets.`,
  normalMisnamed: (name) =>
    t`There is no distribution called ${name}. Did you mean dnorm? Its second argument is a precision, 1 / SD².`,
  remainderOperator: (name) =>
    t`There is no operator ${name}. For positive numbers, a whole quotient is trunc(a / b), and the remainder is
      a - b * trunc(a / b).`,
  studentMisnamed: (name) =>
    t`There is no distribution called ${name}. Use dt(mu, precision, degrees), which with 1 degree of freedom is a
      Cauchy distribution.`,
  variableMisspelt: (name, nearest) =>
    t`${name} is not in the data, and the model doesn't define it. Did you mean ${nearest}?`,
  variableUndefined: (name) =>
    t`${name} has no value. Give it in the data, give it a prior with ~, or compute it with <-.`,
};

const ARRAYS: Wordings = {
  sizeAsDeclared: (name, shape) => t`The var line makes ${name} ${shape}.`,
  sizeAsDefined: (name, shape) => t`The model defines ${name} as ${shape}.`,
  sizeInData: (name, shape) => t`The data give ${name} as ${shape}.`,

  arrayForScalarLaw: (name, shape, distribution) =>
    t`${name} is ${shape}, but ${distribution} gives a single number. Use a loop, with one ~ for each element.`,
  boundNotScalar: (shape) => t`A truncation's bound must be a single number, but this is ${shape}. Give it an index.`,
  counterValueWrong: (value) => t`A loop counts in whole numbers of up to two billion, so it can't take ${value}.`,
  dataMisshapen: (name, count) => t`The dimensions of ${name} in the data don't match its ${count} values.`,
  declaredSizeWrong: (name) => t`Each dimension of ${name} must be one whole number, which the data fix.`,
  declaredUnlikeData: (name, declared, given) =>
    t`The var line makes ${name} ${declared}, but the data give it as ${given}. Make the two agree.`,
  indexBelowOne: (element, index) =>
    t`There is no ${element}: indices count from 1, so ${index} is out of range. Check the loop's bounds, and add 1 to
      codes that count from 0.`,
  indexContinuous: (name) =>
    t`An index of ${name} must be a whole number, but this depends on a continuous unknown. Use a discrete distribution
      such as dcat, or round it.`,
  indexCountWrong: (name, given, needed, size) =>
    plural(Number(needed))`${name} needs ${needed} [index|indices], but here it has ${given}. ${size}`,
  indexCountsDiffer: (name, here, before) =>
    plural(Number(here))`${name} has ${here} [index|indices] here, but ${before} where it is first defined. Give it the
      same number everywhere.`,
  indexFractional: (element, index) =>
    t`There is no ${element}: an index must be a whole number, not ${index}. Use round or trunc.`,
  indexIsLabel: (reason, name) =>
    t`${reason} If ${name} holds labels, such as 101 and 102, renumber them from 1 with no gaps. A table does that for
      labels that start with a letter, such as S101.`,
  indexPastEnd: (element, size) =>
    t`${element} is out of range. ${size} Check the index, the loop's bounds and the size of the array.`,
  indexVectorUnknown: (name) =>
    t`A vector of indices of ${name} can't depend on unknowns. Use a loop, and look up one element at a time.`,
  leftIndexUnknown: (name) =>
    t`This index depends on an unknown, but the data must fix which element of ${name} is defined. Define every
      element, and use the unknown index on a right side.`,
  noValues: t`This has no values at all. A range such as 1:0 is empty, so check its ends.`,
  randomIndexBelowOne: (name, lowest, shift) =>
    t`This index of ${name} can be ${lowest}, which is out of range, since indices count from 1. Add ${shift} to it.`,
  randomIndexPastEnd: (name, highest, size) =>
    t`This index of ${name} can be ${highest}, which is out of range. ${size} Make the array longer, or narrow the
      index's distribution.`,
  rangeEndFractional: (value) => t`A range must end at whole numbers, not at ${value}. Use round or trunc.`,
  rangeEndNotScalar: (shape) =>
    t`The end of a range must be a single number, but this is ${shape}. Give it an index, or use its length.`,
  rangeEndUnknown: t`This depends on an unknown, but the data must fix a loop's bounds and a range's ends. Go up to the
    largest value that it can have, and switch off the rest with step or ifelse.`,
  sidesDiffer: (name, left, right) =>
    t`The dimensions don't match: ${name} is ${left}, but the right side gives ${right}. Check the indices on both
      sides.`,
};

const DEFINITIONS: Wordings = {
  inDefinition: (name, reason) => t`In the definition of ${name}: ${reason}`,
  onPass: (reason, counters) => t`${reason} This happens when ${counters}.`,

  computedAndRandom: (name) =>
    t`${name} is defined twice, once with <- and once with ~. To fit transformed data, move the <- statement and its loop
      into a data block, ${'data { … }'}, before the model. Otherwise give one of the two another name.`,
  computedButGiven: (name) =>
    t`${name} is computed with <-, but the data give it too. Take it out of the data, or use ~ if it was observed.`,
  counterMissingOnLeft: (name, counter) =>
    t`${name} is defined twice, since it is defined again on each pass of the loop over ${counter}. Index it by
      ${counter}, or move the statement out of that loop.`,
  definedTwice: (name, first, second) =>
    t`${name} is defined twice, on line ${first} and on line ${second}. A variable can't be changed once it is defined,
      so delete one of the two, or give it another name.`,
  definitionCycle: (path) =>
    t`These definitions form a cycle, in which each depends on the next: ${path}. Nothing can depend on itself, so give
      one of them another name or an earlier index.`,
  elementUndefined: (name) =>
    t`${name} has no value: the model defines other elements, but not this one. Check the bounds of the loop that
      defines them, or define this one too.`,
  indicesRepeat: (name) => t`${name} is defined twice, because this statement's indices repeat. Make them all differ.`,
  intervalNotationAmbiguous: t`I(,) is allowed only where the distribution's parameters are fixed, since in BUGS it
    can mean two things. To truncate, write T(,). For censored data, use dinterval.`,
  sizeCycle: (path) =>
    t`A loop's bounds or an array's size can't be found, because of a cycle in which each depends on the next: ${path}.
      Give the size in the data, or in a var line.`,
  valueIsNA: (name) =>
    t`${name} is missing (NA) in the data, but its value is needed here. Fill it in, leave out that case, or give it a
      prior with ~ so that it is estimated.`,
};

const REQUESTS: Wordings = {
  predictedNotRandom: (name) => t`${name} can't be predicted, since it isn't on the left of a ~. Monitor it instead.`,
  predictionNameTaken: (name) => t`The predictions would be called ${name}, a name that the model uses. Rename that.`,
  requestedAbsent: (name) => t`The model has no variable called ${name}.`,
  requestedMisspelt: (name, nearest) => t`The model has no variable called ${name}. Did you mean ${nearest}?`,
  sliceMalformed: (slice) => t`"${slice}" isn't a variable or a slice of one. Write it as b, b[2] or b[1,2:5].`,
  sliceOutside: (slice, name, shape) => t`There is no ${slice}, since ${name} is ${shape}.`,
  sliceWithoutValues: (slice) => t`Neither the model nor the data give ${slice} a value.`,
};

const LIMITS: Wordings = {
  modelTextTooLong: t`The model's text is past the limit of 1 MB. Put its numbers in the data, and use loops.`,
  nestedTooDeeply: (limit) => t`This is nested past the limit of ${limit} deep. Give some of its parts names with <-.`,
  tooManyNodes: t`The model expands past the limit of 5,000,000 nodes, counting the elements of arrays and the passes
    of loops. Check this size, or use fewer data.`,
  tooManySteps: t`Expanding the model takes more than the limit of 200,000,000 steps. Look for work on a long array
    that is repeated on each pass of a loop. A running total can add one term to the last: s[i] <- s[i-1] + x[i].`,
  tooManyUnknowns: t`The model is past the limit of 100,000 unknowns. Check that the observed variables are in the
    data, or use fewer trials.`,
};

const WARNINGS: Wordings = {
  anglesInDegrees: (distribution, value) =>
    t`${distribution} takes radians, but an observed angle is ${value}. If the angles are in degrees, multiply them by
      3.14159 / 180 in a data block.`,
  counterIndexed: (name) =>
    t`Here ${name} is the loop's counter, so its index is ignored. To use an array called ${name}, rename the counter.`,
  dataInOwnModel: (name) =>
    t`The distribution of ${name} depends on ${name} itself, so this statement takes its data as constants. JAGS
      allows that only in a data block.`,
  dataUnused: (names) => t`These data are unused, since the model never names them: ${names}.`,
  dataUnusedButNear: (unused, name, nearest) => t`${unused} If ${name} is meant to be ${nearest}, rename one of them.`,
  deviationAsPrecision: (distribution, name) =>
    t`The second argument of ${distribution} is a precision, but this looks like a standard deviation (SD). If it is
      one, write 1 / ${name}^2.`,
  narrowPrior: (distribution, precision, sd) =>
    t`The second argument of ${distribution} is a precision, so ${precision} gives a narrow prior, with an SD of ${sd}.
      For an SD of ${precision}, write 1 / ${precision}^2.`,
  randomIndexUnbounded: (name, extent) =>
    t`This index has no bound, but ${name} has only indices from 1 to ${extent} there. Other values count as
      impossible. To say so in the model, truncate the distribution with T(,).`,
  varianceAsPrecision: (distribution, name) =>
    t`The second argument of ${distribution} is a precision, but this looks like a variance. If it is one, write
      1 / ${name}.`,
};

export const MODEL_WORDS: Wordings = {
  ...SYNTAX,
  ...NAMES,
  ...ARRAYS,
  ...DEFINITIONS,
  ...REQUESTS,
  ...LIMITS,
  ...WARNINGS,
};
