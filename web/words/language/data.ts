// Why the core refuses a model's data file.
import { t } from '../index.ts';
import type { Wordings } from '../message.ts';

export const DATA_WORDS: Wordings = {
  dataUnexpected: (wanted, found) => t`The data should have ${wanted} here, not "${found}".`,
  dataEndEarly: (wanted) => t`The data end where they should have ${wanted}. Check that the file is complete.`,
  dataCell: t`a number, NA or END`,
  dataCommaOrBracket: t`a comma or a closing bracket`,
  dataIndex: t`a whole number from 1 up`,
  dataName: t`a variable's name`,
  dataSymbol: (symbol) => `"${symbol}"`,
  dataValue: t`a value`,

  dataArithmetic: (operator) =>
    t`A data file can't do arithmetic, such as "${operator}". Write the result, or compute it in the model's data block.`,
  dataBadArgument: (name) => t`${name}() doesn't take this argument in a data file. Check its name, or remove it.`,
  dataBadCount: t`This must be a count: a whole number, 0 or more.`,
  dataBadNumber: (text) => t`"${text}" isn't a number. Write numbers as 12, -0.5 or 1.5e-3, with commas between them.`,
  dataBadRange: t`A range needs one finite number on each side of the colon, as in 1:5.`,
  dataBadTimes: t`rep() needs one number of times, or one for each value.`,
  dataGivenTwice: (name) => t`The file gives ${name} twice. Remove one of them.`,
  dataHeadingClash: t`This heading repeats another, or has a different number of indices. Write them as y[,1] y[,2].`,
  dataIsText: (name) => t`${name} holds text, and a model needs numbers. Code it as 1, 2, …, or remove it.`,
  dataListInList: t`A list can't be inside another value. If these are starting values for several chains, keep one list.`,
  dataNameAsValue: (name) =>
    t`"${name}" isn't a value. Write a number, or NA for a missing one: a data file can't refer to a variable.`,
  dataNoArgument: (name) => t`${name}() needs some values as its first argument.`,
  dataOrderUnclear: t`This array could be R's, filled by columns, or WinBUGS's, filled by rows. For columns, write
    structure(c(…), dim = c(2, 3)). For rows, write structure(.Data = c(…), .Dim = c(2, 3)) in a list that has no name.`,
  dataQuoteOpen: t`This quote is never closed. Close it on the same line.`,
  dataRowShort: (values, columns) =>
    t`The table has ${values} values, which don't fill rows of ${columns}. Write NA for each missing value.`,
  dataTooDeep: (most) => t`The data's brackets are nested more than ${most} deep, which is the limit.`,
  dataTooLarge: (most) => t`The data would have more than ${most} values, which is the limit.`,
  dataTooManyDimensions: (most) => t`This array has more than ${most} dimensions, which is the limit.`,
  dataTooManyNames: (most) => t`The data have more than ${most} variables or columns, which is the limit.`,
  dataUnknownFunction: (name) =>
    t`A data file can't call ${name}(), only c, list, structure, matrix, array and rep. Run it in R, and save the
      result with dump().`,
  dataUnnamed: t`This value has no name. Write it as x <- c(1, 2), or as list(x = c(1, 2)).`,
  dataWrongLength: (size, given) =>
    t`The dimensions of this array need ${size} values, but it has ${given}. Write NA for each missing value.`,
};
