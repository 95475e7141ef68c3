// The browser's storage, which may be full or refused. In a sandboxed frame, merely naming `localStorage` throws.

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** Gives nothing if `use` throws, as it may when storage is refused or holds a broken record. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const storedKeys = () => attempt(() => Object.keys(localStorage)) ?? [];

/** The text under one key. If storage refuses it, it is remembered for as long as the page is open. */
export function storedText(key: string) {
  let unsaved: string | undefined;
  const local = (): Store => localStorage;
  return {
    get: (store = local) => unsaved ?? attempt(() => store().getItem(key)) ?? undefined,
    set(text: string, store = local): string {
      unsaved = text;
      attempt(() => {
        store().setItem(key, text);
        unsaved = undefined;
      });
      return text;
    },
  };
}

let hasAsked = false;

/**
 * Asks the browser not to clear this site's storage of its own accord, which it is free to refuse. Firefox asks the
 * reader in turn, so call this only once their work has been stored.
 */
export function askToKeepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page without HTTPS has no `navigator.storage`.
  Promise.resolve()
    .then(() => navigator.storage.persist())
    .catch(() => undefined);
}
