// What can be relied on from one visit to the next.
import { attempt } from '../../figures/storage.ts';
import { isFramed } from '../element/frame-height.ts';
import { digest } from './digest.ts';

/** A sandbox or a privacy setting refuses storage. Safari gives it to another site's frame only until it quits. */
export function isStorageLasting(): boolean {
  if (attempt(() => localStorage.getItem('')) === undefined) return false;
  // No feature test reveals this. Every browser on an iPhone names Apple as its vendor.
  return !(navigator.vendor.startsWith('Apple') && isFramed() && !frameElement);
}

/** A name that is the same at each visit without being stored. Identical devices share it. It is never sent. */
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
