import { format } from 'd3-format';

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A fit marks a parameter that has not converged, or that the data don't bound. Prose must not quote its numbers. */
const isNoEstimate = (value: Record<string, unknown>) =>
  'median' in value && (value.status ?? 'estimate') !== 'estimate';

/** The value at a path such as `fit.parameters.variance.eti[0]`, as text, or nothing where none is fit to show. */
export function liveText(data: unknown, path: string, specifier: string): string | undefined {
  const keys = path.match(/[^.[\]]+/g) ?? [];
  const value = keys.reduce((inner, key) => (isRecord(inner) && !isNoEstimate(inner) ? inner[key] : undefined), data);
  if (typeof value === 'string') return value;
  return typeof value === 'number' && Number.isFinite(value) ? format(specifier)(value) : undefined;
}
