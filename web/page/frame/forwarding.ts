import { inertData } from '../common/dom.ts';
import { lessonOf } from '../common/figure-list.ts';
import { ABOUT_KEY } from '../common/link.ts';

/** A figure that no lesson here shows is opened alone, where a wrong name is explained. */
function forwardToLesson(): void {
  if (!location.hash.startsWith(`#${ABOUT_KEY}=`)) return;
  const request = location.hash.replace(`#${ABOUT_KEY}`, 'figure');
  location.replace(lessonOf(new URLSearchParams(request)) ?? `#${request}`);
}

/** Any page of the site takes any link. One that needs the builder, or several lessons, goes to the page with them. */
export function forwardLinks(): void {
  const elsewhere = (inertData('frame--elsewhere') ?? {}) as Record<string, string>;
  function forward() {
    const [, page] =
      Object.entries(elsewhere).find(([start]) => RegExp(`^#${start}([=&]|$)`).test(location.hash)) ?? [];
    // A bare `#lessons` is a heading of the front page.
    if (page && location.hash.includes('=')) location.replace(page + location.hash);
    else forwardToLesson();
  }
  addEventListener('hashchange', forward);
  forward();
}
