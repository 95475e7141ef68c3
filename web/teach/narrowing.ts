// Cuts the single file down to what a teacher chose: in the builder for a file, and on arrival for a link.
import { type Attributes, TAG } from '../page/element/sharing.ts';
import { all } from '../page/common/dom.ts';
import { WORDS } from '../page/common/words.ts';
import { t } from '../words/index.ts';
import { type Assignment, lessonsOf, titleOf } from './assignment.ts';
import { APPENDICES, type Outline, outlineOf } from './outline.ts';

type Make = (tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement;

/** A teacher's words only ever become text nodes and attribute values. */
const makerFor =
  (tutorial: Document): Make =>
  (tag, attributes, ...children) => {
    const element = tutorial.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  };

function cover(make: Make, assignment: Assignment, outline: Outline): HTMLElement {
  const { prompt, exercises } = assignment;
  const lessons = lessonsOf(assignment, outline).map(({ slug, number, title, exercises }) =>
    make(
      'li',
      {},
      make('span', { class: 'number' }, number),
      make('a', { href: `#${slug}` }, title),
      make('span', { class: 'tally', 'data-exercises': exercises.map(({ id }) => id).join(' ') }),
    ),
  );
  const numbers = assignment.hasOwnNumbers && exercises.length > 0;
  return make(
    'article',
    { id: 'index', class: 'page-assignment' },
    make('h1', { dir: 'auto' }, titleOf(assignment, outline)),
    prompt.trim() && make('p', { class: 'prompt', dir: 'auto' }, prompt.trim()),
    make('ol', { class: 'lessons' }, ...lessons),
    numbers
      ? make(
          'p',
          { class: 'note' },
          t`Your classmates’ exercises may have other numbers than yours, so compare methods, not answers.`,
        )
      : '',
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
  tutorial.querySelector('main')?.prepend(cover(makerFor(tutorial), assignment, outline));
  tutorial.title = WORDS.pageTitle(titleOf(assignment, outline));
  keepExercises(tutorial, assignment);
  dropDeadLinks(tutorial);
}

export function narrowToFigure(tutorial: Document, title: string, attributes: Attributes): void {
  const make = makerFor(tutorial);
  const stage = make(
    'main',
    { class: 'stage' },
    make('h1', { class: 'unseen' }, title),
    make('noscript', {}, make('p', { class: 'message' }, WORDS.noScript)),
    make(TAG, { ...Object.fromEntries(attributes), fill: '' }),
  );
  tutorial.querySelector('.page')?.replaceWith(make('div', { class: 'page' }, stage));
  tutorial.title = title;
}
