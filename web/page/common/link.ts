// What every kind of link shares. docs/teaching.md describes the format.
import { t } from '../../words/index.ts';

export const VERSION_KEY = 'v';
export const VERSION = '1';

/** In place of `figure`, it asks for the lesson that has the figure. */
export const ABOUT_KEY = 'about';

/** Why this copy can't read a link. One that names no version is of the first. */
export function versionProblem(request: URLSearchParams): string | undefined {
  const version = request.get(VERSION_KEY) ?? VERSION;
  if (version === VERSION) return undefined;
  return /^[1-9]\d*$/.test(version)
    ? t`This link is in format ${version}, which needs a newer copy of the tutorial than this one.`
    : t`This link is damaged: it should end in “${VERSION_KEY}=${VERSION}”. Copy the whole of it again, or ask for a new one.`;
}

/** Undoes what mail does to a link: `&amp;` for `&`, and a sentence's punctuation after the version. Call it first. */
export function mendLinks(): void {
  function mend() {
    const mended = location.hash.replace(/&(amp;)+/g, '&').replace(/(?<=&v=\d+)([.,;:!?)\]']|%3E|%22)+$/, '');
    if (mended !== location.hash) history.replaceState(history.state, '', mended);
  }
  addEventListener('hashchange', mend);
  mend();
}
