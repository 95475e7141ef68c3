// Reads a number as students type one: "about 12,5°", "b = −0.4", "76% correct", "2/5".
import type { Unit } from '../../figures/exercise.ts';
import { t } from '../../words/index.ts';

/** The ways to write each unit, between commas. */
const SPELLINGS: Record<Unit, string> = {
  percent: t`%, per cent, % correct, % right, % of the time, % of trials`,
  degrees: t`°, º, ˚, deg, degs, degree, degrees, ° right, ° to the right, degrees right, degrees to the right`,
  centimetres: t`cm, centimetre, centimetres, centimeter, centimeters`,
  times: t`×, x, times, times larger, -fold, fold`,
  steps: t`step, steps`,
  trials: t`trial, trials, independent trials`,
  factors: t`factor, factors`,
  logUnits: t`unit, units, log unit, log units, nats`,
};

const squeezed = (text: string) => text.toLowerCase().replace(/\s/g, '');

const UNITS = new Map(
  Object.entries(SPELLINGS).flatMap(([unit, list]) => list.split(',').map((one) => [squeezed(one), unit] as const)),
);
const HEDGES = squeezed(t`about, roughly, approximately, approx., approx, ~, ≈`).split(',');

const DECIMAL = String.raw`[+-]?[\d.,]*\d(?:e[+-]?\d+)?`;
const REPLY = new RegExp(String.raw`^(?:[^\d=]*=)?(${DECIMAL})(?:/(${DECIMAL}))?\.?(\D*?)\.?$`);

/** "1,250" has two readings, and either may be right. */
function readingsOf(digits: string): number[] {
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(digits) ? [digits.replaceAll(',', '')] : [];
  return [digits.replace(',', '.'), ...grouped].map(Number);
}

/** Without its space, "12 1/2" would be 121/2. */
const withoutMixedNumbers = (text: string) =>
  text
    .replace('½', ' 1/2')
    .replace(
      /(?<![\d.,])(\d+)\s+(\d)\/(\d+)/,
      (_, whole: string, top: string, bottom: string) => `${+whole * +bottom + +top}/${bottom}`,
    );

/** Every number that the text may mean, and any unit after it: 'unknown' if it is none of ours. */
export function readReply(text: string): { readings: number[]; unit?: string } {
  const typed = squeezed(withoutMixedNumbers(text)).replace(/[−–]/g, '-');
  const hedge = HEDGES.find((one) => typed.startsWith(one)) ?? '';
  const [, digits, divisor = '1', after] = REPLY.exec(typed.slice(hedge.length)) ?? [];
  if (digits === undefined) return { readings: [] };
  const unit = after ? (UNITS.get(after) ?? 'unknown') : undefined;
  const scale = unit === 'percent' ? 100 : 1;
  const readings = readingsOf(digits).flatMap((top) => readingsOf(divisor).map((bottom) => top / bottom / scale));
  return { readings: readings.filter(Number.isFinite), unit };
}
