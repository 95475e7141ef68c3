// What the builder makes its files from. Nothing is fetched, so it works from a disk and in a sandboxed frame.
import { inertData } from '../page/common/dom.ts';

/** Its name on the site, where ideal-observer.html is a lesson. Teachers' links hold it, so it must not change. */
export const HOSTED_SINGLE_FILE = 'ideal-observer-offline.html';

/** Whether this page is the site's copy of the single file. Some hosts leave out `.html`. */
export const isHostedSingleFile = () =>
  [location.pathname, `${location.pathname}.html`].some((path) => path.endsWith(`/${HOSTED_SINGLE_FILE}`));

/** On the builder's page of the site, the single file without its script. */
export const TEMPLATE_ID = 'frame--kit';
/** In the single file, its script. */
export const SCRIPT_ID = 'frame--script';

/** The build wraps this bundle in a function of this name, already safe to put between script tags. */
declare const teachingScript: () => void;

export const ownScript = () => `(${teachingScript.toString()})();`;

let untouched = '';

/** The single file is its own template. Call this before anything has changed the page. */
export function rememberPage(): void {
  if (document.getElementById(SCRIPT_ID)) untouched = `<!doctype html>${document.documentElement.outerHTML}`;
}

/** A fresh, inert copy of the whole tutorial, without its script. */
export function tutorialCopy(): Document {
  const copy = new DOMParser().parseFromString(untouched || (inertData(TEMPLATE_ID) as string), 'text/html');
  copy.getElementById(SCRIPT_ID)?.remove();
  copy.documentElement.classList.remove('alone', 'scripted');
  return copy;
}
