// A link to lessons holds the assignment in its fragment, so every link within them has to hold it too.
import { all } from '../page/common/dom.ts';
import { isAssignment } from './assignment.ts';

/** The assignment in a link, without the place that the student has reached in it. */
export const assignmentPart = (hash: string) => (isAssignment(hash) ? hash.replace(/&at=[^&]*$/, '') : undefined);

function goToPlace(): void {
  const target = document.getElementById(new URLSearchParams(location.hash).get('at') ?? '');
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** The browser finds no element of the fragment's name, so it would not scroll. */
function follow(event: MouseEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  history.pushState(null, '', (event.currentTarget as HTMLAnchorElement).href);
  goToPlace();
}

/** Call it once the rest of the page has read its links' targets. */
export function keepInAddress(fragment: string): void {
  for (const link of all('.page a[href^="#"]:not([href^="#figure="])')) {
    link.setAttribute('href', `${fragment}&at=${link.getAttribute('href')?.slice(1) ?? ''}`);
    link.addEventListener('click', follow);
  }
  // Anywhere but at the top, the browser has put the student back where they were.
  addEventListener('load', () => scrollY === 0 && goToPlace());
}
