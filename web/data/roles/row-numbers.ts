// R's read.csv gives the header `X` to the row numbers that write.csv saved.
import { holdsScores } from '../answers/binary.ts';
import type { Candidates, Source } from '../answers/source.ts';
import { countedOutcome, isUsualName } from '../common/header-names.ts';
import { RARE } from '../common/shares.ts';
import { isNumber } from '../common/values.ts';
import type { Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';

/** With fewer single trials than this, 1, 2, 3… may be real levels. */
const FEWEST_TRIALS = 10;

/** Whether a column holds row numbers, even if the rows were later sorted, filtered or joined to others. */
function numbersRows({ values, codes }: Column): boolean {
  if (!values.every((text) => /^\d+$/.test(text))) return false;
  const numbers = values.map(Number);
  if (numbers.length === codes.length && numbers.every((number) => number <= codes.length)) return true;
  const steps = codes.slice(1).map((code, row) => (numbers[code] ?? 0) - (numbers[codes[row] ?? 0] ?? 0));
  const share = (holds: (step: number) => boolean) => steps.filter(holds).length / steps.length;
  return share((step) => step > 0) > 1 - RARE && share((step) => step === 1) > RARE;
}

/** The candidates for the level, less one that only numbers the rows. A table of counts may have the levels 1 to n. */
export function withoutRowNumbers(selection: Selection, { level, correct, response }: Candidates): Source[] {
  const isScore = (source: Source) => holdsScores(selection, source);
  const areTrials = () =>
    selection.table.lines.length >= FEWEST_TRIALS && (response.length > 0 || correct.some(isScore));
  const mayBeLevel = ({ header, values }: Column) =>
    !isUsualName(header) && !countedOutcome(header) && values.length > 2 && values.every(isNumber);
  const hasRival = (header: string) => level.length > 1 || (header === 'X' && selection.table.columns.some(mayBeLevel));
  return level.filter(
    ({ column }) => !(/^x$/i.test(column.header) && numbersRows(column) && (hasRival(column.header) || areTrials())),
  );
}
