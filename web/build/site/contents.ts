import { WORDS } from '../../page/common/words.ts';
import { t } from '../../words/index.ts';
import { button, escape, label, tag } from './html.ts';
import type { Context } from './tokens.ts';
import type { Page } from './model.ts';

const isLesson = (page: Page) => page.number !== undefined;
const numberOf = (page: Page) => (isLesson(page) ? tag('span', { class: 'number' }, `${page.number ?? ''} `) : '');

const tallyOf = ({ exercises }: Page) =>
  exercises.length > 0
    ? tag('span', { class: 'tally', 'data-exercises': exercises.map(({ id }) => id).join(' ') })
    : '';

/** The front page's list of lessons, each with its opening paragraph. */
export function lessonList({ tutorial, edition, page }: Context): string {
  const items = tutorial.pages.filter(isLesson).map((lesson) => {
    const link = tag('a', { href: edition.href(page, lesson) }, escape(lesson.title));
    return tag('li', {}, numberOf(lesson), link, tallyOf(lesson), tag('p', {}, escape(lesson.lede)));
  });
  return tag('ol', { class: 'lessons' }, ...items);
}

/** Every page, with the sections of those that are in this document. */
export function contents({ tutorial, edition, page }: Context): string {
  const items = tutorial.pages.slice(1).map((entry) => {
    const listed = (edition.single || entry === page) && entry.slug !== 'glossary' ? entry.sections : [];
    const sections = listed.map(({ id, title }) =>
      tag('li', {}, tag('a', { href: edition.href(page, entry, id) }, escape(title))),
    );
    const link = { href: edition.href(page, entry), 'aria-current': entry === page && 'page' };
    return tag(
      'li',
      { class: isLesson(entry) ? 'entry lesson' : 'entry' },
      tag('a', link, numberOf(entry), tag('span', {}, escape(entry.title), tallyOf(entry))),
      sections.length > 0 ? tag('ol', {}, ...sections) : '',
    );
  });
  const attributes = { id: 'frame--contents', class: 'contents', 'aria-label': WORDS.contents };
  return tag('nav', attributes, button(t`Close`), label(WORDS.contents), tag('ol', {}, ...items));
}

/** The three ways in. */
export function mainLinks({ tutorial: { pages }, edition, page }: Context): string {
  const first = pages.find(isLesson);
  const links = pages
    .filter((to) => to === first || to.slug === 'fit' || to.slug === 'teach')
    .map((to) => tag('a', { href: edition.href(page, to) }, escape(to === first ? t`Learn` : to.title)));
  return tag('nav', { 'aria-label': t`Main` }, ...links);
}

export function neighbours({ tutorial: { pages }, edition, page }: Context): string {
  const link = (step: number, rel: string, direction: string) => {
    const to = pages[pages.indexOf(page) + step];
    return to ? tag('a', { href: edition.href(page, to), rel }, label(direction, 'span'), ' ', escape(to.title)) : '';
  };
  const attributes = { class: 'neighbours', 'aria-label': t`Previous and next` };
  return tag('nav', attributes, link(-1, 'prev', t`Previous`), link(1, 'next', t`Next`));
}
