// The build's translation, if it has one. It must be there before any module loads, since they hold words as constants.

export interface Translation {
  language: string;
  direction: 'ltr' | 'rtl';
  /** By the English, or its singular: the one translation, or one for each plural form. */
  messages: Record<string, string[] | undefined>;
  /** Which form each count under 200 takes. Larger ones repeat the second hundred. */
  forms: number[];
}

declare global {
  /** Set in the build's own process and in a worker. In a page's script the bundler puts its value in its place. */
  var IDEAL_OBSERVER_TRANSLATION: Translation | undefined;
}

export const translation = globalThis.IDEAL_OBSERVER_TRANSLATION;

/** The attributes of whatever holds the interface's words. */
export const LANGUAGE = { lang: translation?.language ?? 'en', dir: translation?.direction ?? 'ltr' };

/** Goes before a worker's script, so that a bundle carries one copy. */
export const workerPrelude = (): string =>
  translation ? `self.IDEAL_OBSERVER_TRANSLATION=${JSON.stringify(translation)};` : '';
