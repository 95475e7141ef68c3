// Numbers as a typesetter writes them. d3-format supplies the true minus sign.
import { format } from 'd3-format';

const superscript = (power: number) =>
  String(power).replace(/./g, (sign) => (sign === '-' ? '⁻' : '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(sign))));

/** 2.5×10⁻⁴, or 10⁶ for a bare power. */
export function scientific(value: number, digits = 3): string {
  if (value === 0) return '0';
  const [mantissa = 1, power = 0] = Math.abs(value)
    .toExponential(digits - 1)
    .split('e')
    .map(Number);
  return `${value < 0 ? '−' : ''}${mantissa === 1 ? '' : `${mantissa}×`}10${superscript(power)}`;
}

/** At most this many significant digits, without trailing zeros, and as a power of ten only when it would be long. */
export function compact(value: number, digits = 6): string {
  if (Number.isNaN(value)) return '–';
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '−∞';
  const size = Math.abs(value);
  return size < 1e-4 || size >= 1e9 ? scientific(value, digits) : format(`,.${digits}~r`)(value);
}
