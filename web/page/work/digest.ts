/** FNV-1a, 32 bits: a short, lasting name for some text. Stored records depend on it, so it must not change. */
export const digest = (text: string) =>
  new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
