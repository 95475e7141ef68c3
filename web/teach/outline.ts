// What the tutorial offers a teacher, read from the single file's own markup so that the two can't disagree.
import { attributesOn, TAG } from '../page/element/sharing.ts';
import { all } from '../page/common/dom.ts';

export type Outline = Readonly<ReturnType<typeof outlineOf>>;
export type OutlineLesson = Outline[number];

/** Terms and citations link to these, so they go with any lesson. */
export const APPENDICES = ['glossary', 'references'];
export const NOT_FOR_STUDENTS = ['index', 'teach'];

/** An equation is in the page twice, to be seen and to be spoken. */
function textOf(element: Element | null): string {
  const copy = element?.cloneNode(true) as Element | undefined;
  if (copy) for (const spoken of all('.katex-mathml', copy)) spoken.remove();
  return copy?.textContent.trim() ?? '';
}

export const outlineOf = (tutorial: Document) =>
  all('article', tutorial)
    .filter(({ id }) => ![...NOT_FOR_STUDENTS, ...APPENDICES].includes(id))
    .map((article) => ({
      slug: article.id,
      /** Empty for a page that is not one of the numbered lessons. */
      number: article.dataset.lesson ?? '',
      title: textOf(article.querySelector('h1')),
      /** Each appearance of a figure, as the attributes of its element. */
      figures: all(TAG, article).map(attributesOn),
      exercises: all('form.exercise', article).map((form) => ({
        id: form.dataset.exercise ?? '',
        name: form.getAttribute('aria-label') ?? '',
        question: textOf(form.querySelector('p:not(.label)')),
      })),
    }));
