// A teacher's choice of lessons, and the text that carries it in a link or a file. docs/teaching.md has the format.
import { type Attributes, versioned } from '../page/element/sharing.ts';
import { VERSION, VERSION_KEY, versionProblem } from '../page/common/link.ts';
import { t } from '../words/index.ts';
import type { Outline } from './outline.ts';

export interface Assignment {
  /** Both lists are in the tutorial's order, and every exercise belongs to one of the lessons. */
  readonly lessons: readonly string[];
  readonly exercises: readonly string[];
  readonly title: string;
  readonly prompt: string;
  readonly hasOwnNumbers: boolean;
  readonly withholdsSolutions: boolean;
}

/** The longest that SCORM 1.2 promises to keep. */
export const LONGEST_TITLE = 200;
/** Keeps a link short enough to be mailed and pasted. */
export const LONGEST_PROMPT = 2000;

export const isAssignment = (fragment: string) => fragment.startsWith('#lessons=');

export const lessonsOf = ({ lessons }: Pick<Assignment, 'lessons'>, outline: Outline) =>
  outline.filter(({ slug }) => lessons.includes(slug));

export const exerciseIds = (lessons: Outline) => lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id));

export function titleOf(assignment: Assignment, outline: Outline): string {
  const [first, second] = lessonsOf(assignment, outline);
  return assignment.title.trim() || (first && !second ? first.title : t`Lessons from Ideal Observer`);
}

export const withoutBlanks = (attributes: Attributes) => attributes.filter(([, value]) => value !== '');

/** It names every exercise, so that one added to a lesson in later years doesn't change the work that was set. */
export const writeAssignment = (assignment: Assignment) =>
  versioned([
    ['lessons', assignment.lessons.join()],
    ['exercises', assignment.exercises.join()],
    ...withoutBlanks([
      ['numbers', assignment.hasOwnNumbers ? 'own' : ''],
      ['solutions', assignment.withholdsSolutions ? 'after' : ''],
      ['title', assignment.title],
      ['prompt', assignment.prompt],
    ]),
  ]);

const KEYS = ['lessons', 'exercises', 'numbers', 'solutions', 'title', 'prompt', 'at', VERSION_KEY];

/** Throws a RangeError where nothing can be shown. `warnings` name whatever else had to be left out. */
export function readAssignment(fragment: string, outline: Outline): { assignment: Assignment; warnings: string[] } {
  const request = new URLSearchParams(fragment.slice(1));
  const problem = request.has(VERSION_KEY)
    ? versionProblem(request)
    : t`This link has lost its end, which should be “${VERSION_KEY}=${VERSION}”. Copy the whole of it again, or ask for a new one.`;
  if (problem) throw new RangeError(problem);

  const warnings: string[] = [];
  function among(known: readonly string[], named: readonly string[], complaint: (names: string) => string) {
    const unknown = named.filter((name) => !known.includes(name));
    if (unknown.length > 0) warnings.push(complaint(unknown.join(', ')));
    return known.filter((name) => named.includes(name));
  }
  const list = (key: string) => request.get(key)?.split(',').filter(Boolean);
  function isSet(key: string, off: string, on: string): boolean {
    const value = request.get(key) ?? off;
    if (value === off || value === on) return value === on;
    throw new RangeError(t`This link is damaged: “${key}” must be “${off}” or “${on}”, not “${value}”.`);
  }

  const slugs = outline.map(({ slug }) => slug);
  const absent = (names: string) => t`This link names lessons that are not here: ${names}.`;
  const lessons = among(slugs, list('lessons') ?? [], absent);
  if (lessons.length === 0) {
    throw new RangeError(t`This link names no lesson that is here. The lessons are: ${slugs.join(', ')}.`);
  }
  const offered = exerciseIds(lessonsOf({ lessons }, outline));
  const stray = (names: string) => t`This link names exercises that are not in its lessons: ${names}.`;
  const exercises = among(offered, list('exercises') ?? offered, stray);
  among(KEYS, [...request.keys()], (names) => t`Ignored in this link: ${names}.`);
  const assignment = {
    lessons,
    exercises,
    title: request.get('title') ?? '',
    prompt: request.get('prompt') ?? '',
    hasOwnNumbers: isSet('numbers', 'same', 'own'),
    withholdsSolutions: isSet('solutions', 'always', 'after'),
  };
  return { assignment, warnings };
}
