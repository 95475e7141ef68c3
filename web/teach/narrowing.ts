// Cuts the single file down to what a teacher chose: in the builder for a file, and on arrival for a link.
import { type Attributes, TAG } from '../page/element/sharing.ts';
import { all, create } from '../page/common/dom.ts';
import { WORDS } from '../page/common/words.ts';
import { t } from '../words/index.ts';
import { type Assignment, lessonsOf, titleOf } from './assignment.ts';
import { APPENDICES, type Outline, type OutlineLesson, outlineOf } from './outline.ts';

function entryFor({ slug, number, title, exercises }: OutlineLesson): HTMLElement {
  const tally = create('span', { className: 'tally' });
  tally.dataset.exercises = exercises.map(({ id }) => id).join(' ');
  const link = create('a', { href: `#${slug}` }, title);
  return create('li', {}, create('span', { className: 'number' }, number), link, tally);
}

/** A teacher's words only ever become text nodes and attribute values. */
function cover(assignment: Assignment, outline: Outline): HTMLElement {
  const { prompt, exercises, hasOwnNumbers } = assignment;
  const ownNumbers = t`Your classmates’ exercises may have other numbers than yours, so compare methods, not answers.`;
  return create(
    'article',
    { id: 'index', className: 'page-assignment' },
    create('h1', { dir: 'auto' }, titleOf(assignment, outline)),
    prompt.trim() && create('p', { className: 'prompt', dir: 'auto' }, prompt.trim()),
    create('ol', { className: 'lessons' }, ...lessonsOf(assignment, outline).map(entryFor)),
    hasOwnNumbers && exercises.length > 0 ? create('p', { className: 'note' }, ownNumbers) : '',
  );
}

function keepExercises(tutorial: Document, { exercises, hasOwnNumbers, withholdsSolutions }: Assignment): void {
  for (const form of all('form.exercise', tutorial)) {
    if (exercises.includes(form.dataset.exercise ?? '')) {
      form.classList.toggle('withheld', withholdsSolutions);
      // A class that is meant to share its numbers must keep to them.
      if (!hasOwnNumbers) form.querySelector('.again')?.remove();
      continue;
    }
    const [before, after] = [form.previousElementSibling, form.nextElementSibling];
    if (before?.matches('h2') && (!after || after.matches('h2'))) before.remove();
    form.remove();
  }
  for (const { dataset } of all('.tally', tutorial)) {
    dataset.exercises = exercises.filter((id) => dataset.exercises?.split(' ').includes(id)).join(' ');
  }
}

/** An entry of the contents goes with its target. In a sentence, the link's words stay. */
function dropDeadLinks(tutorial: Document): void {
  for (const link of all('a[href^="#"]', tutorial)) {
    const target = link.getAttribute('href')?.slice(1) ?? '';
    if (target.startsWith('figure=') || tutorial.getElementById(decodeURIComponent(target))) continue;
    if (link.closest('nav')) link.closest('li')?.remove();
    else link.replaceWith(...link.childNodes);
  }
}

export function narrowToLessons(tutorial: Document, assignment: Assignment): void {
  const outline = outlineOf(tutorial);
  const kept = [...assignment.lessons, ...APPENDICES];
  for (const article of all('article', tutorial)) if (!kept.includes(article.id)) article.remove();
  tutorial.querySelector('.bar nav')?.remove();
  tutorial.querySelector('main')?.prepend(cover(assignment, outline));
  tutorial.title = WORDS.pageTitle(titleOf(assignment, outline));
  keepExercises(tutorial, assignment);
  dropDeadLinks(tutorial);
}

export function narrowToFigure(tutorial: Document, title: string, attributes: Attributes): void {
  const heading = create('h1', { className: 'unseen' }, title);
  const noScript = create('noscript', {}, create('p', { className: 'message' }, WORDS.noScript));
  const stage = create('main', { className: 'stage' }, heading, noScript);
  tutorial.querySelector('.page')?.replaceWith(create('div', { className: 'page' }, stage));
  // Made in the inert copy, since in this document it would come to life.
  const figure = stage.appendChild(tutorial.createElement(TAG));
  for (const [name, value] of attributes) figure.setAttribute(name, value);
  figure.toggleAttribute('fill', true);
  tutorial.title = title;
}
