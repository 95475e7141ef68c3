// A student opens a teacher's link, file or package.
import { messageOf } from '../engine/errors.ts';
import { isFramed } from '../page/element/frame-height.ts';
import { message } from '../page/frame/alone.ts';
import { isStorageLasting } from '../page/work/device.ts';
import { all, create } from '../page/common/dom.ts';
import type { Progress } from '../page/work/progress.ts';
import { t } from '../words/index.ts';
import { assignmentPart, keepInAddress } from './address.ts';
import { type Assignment, readAssignment } from './assignment.ts';
import { progressFor, memoryStore } from './progress.ts';
import { narrowToLessons } from './narrowing.ts';
import { outlineOf } from './outline.ts';
import type { Purpose } from './outputs.ts';
import { CourseProgress } from './scorm/course-progress.ts';
import { joinCourse } from './scorm/index.ts';

const tell = (...parts: HTMLElement[]) => document.querySelector('main')?.prepend(...parts);

const warn = (text: string) => tell(create('p', { className: 'message', role: 'alert' }, text));

/** A broken assignment is explained above whatever the page holds. */
function assignmentIn(fragment: string): Assignment | undefined {
  try {
    const { assignment, warnings } = readAssignment(fragment, outlineOf(document));
    for (const warning of warnings) warn(warning);
    return assignment;
  } catch (error) {
    tell(message(messageOf(error)));
    return undefined;
  }
}

function offerOwnTab(): void {
  const link = create('a', { href: location.href, target: '_blank' }, t`Open the lessons in their own tab`);
  const why = t`Your answers last longer outside this frame.`;
  const remedy = t`(if nothing opens, copy the link into a new tab).`;
  document.querySelector('.page-assignment')?.append(create('p', { className: 'note' }, why, ' ', link, ' ', remedy));
}

/** In the single file, a link that names lessons cuts the page down to them. */
export function openLink(): Progress | undefined {
  const fragment = assignmentPart(location.hash);
  addEventListener('hashchange', () => {
    // Only a fresh start brings back what was cut. A figure alone merely covers the page.
    if (assignmentPart(location.hash) !== fragment && !location.hash.startsWith('#figure=')) location.reload();
  });
  const assignment = fragment ? assignmentIn(fragment) : undefined;
  if (!fragment || !assignment) return undefined;
  narrowToLessons(document, assignment);
  tell(...all('main > .message'));
  if (isFramed() && !isStorageLasting() && assignment.exercises.length > 0) offerOwnTab();
  // After the page's other listeners, since a first tap on a term only explains it.
  queueMicrotask(() => keepInAddress(fragment));
  return progressFor(assignment, () => localStorage);
}

/** The builder has already cut this file down. `fragment` is absent where it holds one figure. */
export function openFile(purpose: Purpose, fragment?: string): Progress | undefined {
  const assignment = fragment ? assignmentIn(fragment) : undefined;
  if (fragment && !assignment) return undefined;
  const session = purpose === 'scorm' ? joinCourse() : undefined;
  const isAstray = purpose === 'scorm' && !session;
  if (isAstray)
    warn(t`No course system answered, so nothing you do here is reported. Open this activity from your course.`);
  const markWarning = isAstray
    ? t`This mark won’t reach your gradebook. Answer again in the activity, opened from your course.`
    : undefined;
  if (!assignment) return session && new CourseProgress(session, { name: '', exercises: [], firstSeed: () => 1 });
  const memory = memoryStore();
  return progressFor(assignment, () => (purpose === 'preview' ? memory : localStorage), { session, markWarning });
}
