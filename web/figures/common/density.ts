// What the figures of densities draw alike.
import { type Axis, handle, type Role } from '../../plot/index.ts';
import { t } from '../../words/index.ts';

/** A bottom below zero leaves room for a rug. */
export const densityAxis = (top: number, bottom = 0): Axis => ({
  label: t`Probability density`,
  domain: [bottom, top],
  ticks: [],
});

type Bell = Record<'mean' | 'sd' | 'peak', number>;

/** Sideways moves the curve. Upwards narrows it, as a normal curve's height is inversely proportional to its width. */
export function peakHandle({ mean, sd, peak }: Bell, meanName: string, sdName: string, role: Role) {
  const toValue = (height: number) => (sd * peak) / Math.max(height, 0.001);
  return handle({ x: mean, y: peak }, { dragX: meanName, dragY: { parameter: sdName, toValue }, role });
}
