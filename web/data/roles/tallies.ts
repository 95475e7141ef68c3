// A row may stand for many trials that went the same way, as R's table() and count() and a pivot table write them.
import { t } from '../../words/index.ts';
import { isYesOrNo } from '../answers/binary.ts';
import type { Source } from '../answers/source.ts';
import { namesTally } from '../common/header-names.ts';
import { quoteAll } from '../common/quoting.ts';
import { groupBy, RARE } from '../common/shares.ts';
import { isDetection, type Shape } from '../common/types.ts';
import { canonical, isNumber, toNumber } from '../common/values.ts';
import type { Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import type { Roles, Sources } from './forms.ts';

/** A class number from 0 for each row in use. Rows that agree in the chosen columns have the same number. */
type Classes = Int32Array;

const countOf = (classes: Classes): number => classes.reduce((most, one) => Math.max(most, one + 1), 0);

function divided(selection: Selection, classes: Classes, column: Column): Classes {
  const [values, numbers] = [new Map<string, number>(), new Map<number, number>()];
  const numberIn = <Key>(seen: Map<Key, number>, key: Key) => seen.get(key) ?? seen.set(key, seen.size).size - 1;
  const value = selection.read(column, (text) => numberIn(values, canonical(text)));
  return classes.map((one, index) => numberIn(numbers, one * values.size + value(selection.rows[index] ?? 0)));
}

const classesOf = (selection: Selection, columns: Column[], start: Classes = new Int32Array(selection.rows.length)) =>
  columns.reduce((classes, column) => divided(selection, classes, column), start);

/** Whether a column is mostly whole numbers that aren't row numbers. Other values are refused later. */
function mayCount(selection: Selection, column: Column): boolean {
  const values = selection.categories(column);
  const numbers = values.map(toNumber).filter((n) => Number.isInteger(n) && n >= 0);
  if (numbers.length <= values.length / 2 || !numbers.some((n) => n > 1)) return false;
  const number = selection.read(column, toNumber);
  const steps = selection.rows.filter((row, index) => number(row) === number(selection.rows[index - 1] ?? row) + 1);
  if (steps.length > (1 - RARE) * selection.rows.length) return false;
  return numbers.length < selection.rows.length || numbers.some((n) => n > numbers.length);
}

/**
 * A tally lists each answer to a stimulus once, or once for each observer, with counts that differ. Single trials
 * repeat their answers unevenly. `paired` is the share of rows whose stimulus has another answer too.
 */
function shapeOfTally(selection: Selection, count: Column, conditions: Column[], answers: Column[]) {
  const stimuli = classesOf(selection, conditions);
  const kinds = classesOf(selection, answers, stimuli);
  const [sizes, answersTo] = [new Int32Array(countOf(kinds)), new Int32Array(countOf(stimuli))];
  for (const [index, kind] of kinds.entries()) {
    const stimulus = stimuli[index] ?? 0;
    if (!sizes[kind]) answersTo[stimulus] = (answersTo[stimulus] ?? 0) + 1;
    sizes[kind] = (sizes[kind] ?? 0) + 1;
  }
  return {
    isEven: sizes.every((size) => size === sizes[0]),
    isOnce: sizes.length === kinds.length,
    paired: stimuli.filter((stimulus) => (answersTo[stimulus] ?? 0) > 1).length / kinds.length,
    differs: countOf(divided(selection, stimuli, count)) > answersTo.length,
  };
}

/** Columns such as the observer, which a tally may be divided by though the fit is not. */
function otherFactors(selection: Selection, used: Column[], count: Column): Column[] {
  const kinds = classesOf(selection, used);
  return selection.table.columns.filter(
    (column) =>
      ![count, ...used].some(({ header }) => header === column.header) &&
      selection.categories(column).length <= selection.rows.length / 2 &&
      countOf(divided(selection, kinds, column)) > countOf(kinds),
  );
}

function judgeTally(selection: Selection, count: Column, conditions: Column[], answers: Column[], shape: Shape) {
  if (!mayCount(selection, count)) return 'no';
  const isTally = ({ isEven, paired, differs }: ReturnType<typeof shapeOfTally>) => isEven && paired >= 0.5 && differs;
  const plain = shapeOfTally(selection, count, conditions, answers);
  if (isTally(plain)) return 'yes';
  if (plain.isOnce) return isDetection(shape) ? 'likely' : plain.differs && plain.paired > 0.15 ? 'perhaps' : 'no';
  const others = otherFactors(selection, [...conditions, ...answers], count);
  const isTallyBy = (more: Column[]) => isTally(shapeOfTally(selection, count, [...conditions, ...more], answers));
  return others.some((other) => isTallyBy([other])) || isTallyBy(others) ? 'yes' : 'no';
}

const columnsOf = (...sources: (Source | undefined)[]): Column[] => sources.flatMap((source) => source?.column ?? []);

/** Beside a total, 1 and 0 may be counts of right answers, or may say how all of the row's trials went. */
function settleScores(selection: Selection, roles: Roles & { form: 'counts' }, by: Column[], shape: Shape): Roles {
  const { level, stimulus, correct, total } = roles;
  const scores = selection.categories(correct.column);
  if (!scores.every(isYesOrNo)) return roles;
  const verdict = judgeTally(selection, total.column, [...columnsOf(level, stimulus), ...by], [correct.column], shape);
  const isLarge = () => selection.categories(total.column).some((text) => toNumber(text) > 2);
  const isTally = !scores.every(isNumber) || ((verdict === 'yes' || verdict === 'perhaps') && isLarge());
  return isTally ? noted(selection, { ...roles, form: 'trials' }, total) : roles;
}

function noted(selection: Selection, roles: Exclude<Roles, { form: 'pairs' | 'outcomes' }>, total: Source): Roles {
  selection.notes.push(t`Took ${total.column.quoted} as the number of trials that each row stands for.`);
  return { ...roles, total };
}

/** The roles, with the column that counts each row's trials if there is one. */
export function settleTally(selection: Selection, roles: Roles, by: Column[], shape: Shape): Roles {
  if (roles.form === 'counts') return settleScores(selection, roles, by, shape);
  if (roles.form === 'pairs' || roles.form === 'outcomes' || roles.total) return roles;
  const { level, stimulus, response, correct, confidence }: Sources = roles;
  const [conditions, answers] = [[...columnsOf(level, stimulus), ...by], columnsOf(response, correct, confidence)];
  const isFree = ({ header }: Column) => ![...conditions, ...answers].some((used) => used.header === header);
  const counts = selection.table.columns.filter((column) => namesTally(column.header) && isFree(column));
  const verdicts = groupBy(counts, (count) => judgeTally(selection, count, conditions, answers, shape));
  const headersOf = (columns: Column[] = []) => quoteAll(columns.map(({ header }) => header));

  const likeliest = verdicts.get('yes') ?? verdicts.get('likely') ?? [];
  const [column, rival] = likeliest;
  if (column && !rival) return noted(selection, roles, { column });
  if (column || verdicts.has('perhaps')) {
    throw new Error(
      t`Each row may stand for several trials, counted in ${headersOf(column ? likeliest : verdicts.get('perhaps'))}. If
        so, name the total column. If each row is one trial, give that column another header.`,
    );
  }
  const unused = counts.filter((count) => selection.hasValues(count));
  if (unused.length > 0) {
    selection.notes.push(
      t`Read each row as one trial. If ${headersOf(unused)} counts a row's trials, name it as the total column.`,
    );
  }
  return roles;
}
