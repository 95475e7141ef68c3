// What can be relied on from one visit to the next.
import { isFramed } from '../element/frame-height.ts';
import { digest } from './digest.ts';

/** A sandbox or a privacy setting refuses storage. Safari gives it to another site's frame only until it quits. */
export function isStorageLasting(): boolean {
  try {
    localStorage.getItem('');
  } catch {
    return false;
  }
  // No feature tells of it. Every browser on an iPhone gives Apple's name.
  return !(navigator.vendor.startsWith('Apple') && isFramed() && !frameElement);
}

/** The same at each visit with nothing stored, and so the same on devices of one make and setting. It is never sent. */
export const deviceName = () =>
  digest(
    [
      // Without its version numbers, which an update changes.
      navigator.userAgent.replace(/[\d._]+/g, ''),
      navigator.languages,
      navigator.hardwareConcurrency,
      // The same whichever way up it is held.
      screen.width * screen.height,
    ].join(),
  ).toString();
