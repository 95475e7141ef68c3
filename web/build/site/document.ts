import { FIGURE_LIST_ID, type FigureList } from '../../page/common/figure-list.ts';
import { WORDS } from '../../page/common/words.ts';
import { NOT_FOR_STUDENTS } from '../../teach/outline.ts';
import { LANGUAGE } from '../../words/translation.ts';
import { unlessTooOld } from '../too-old.ts';
import type { Edition } from './edition.ts';
import { escape, inertJson, open, tag } from './html.ts';
import { ICON } from './logo.ts';
import { anchorOf } from './markdown/figures.ts';
import type { Page, Tutorial } from './model.ts';

/** Runs before the first paint, so that a frame which asks for one figure never flashes the whole page. */
const MARK_PAGE = `document.documentElement.classList.add('scripted');document.documentElement.classList.toggle('alone',location.hash.startsWith('#figure='))`;

function figureList({ pages, catalogue }: Tutorial, edition: Edition, from: Page): string {
  const lessons = pages.filter(({ slug }) => !NOT_FOR_STUDENTS.includes(slug));
  const placesOf = (id: string) =>
    lessons.flatMap((lesson) =>
      lesson.figures
        .filter((figure) => figure.id === id)
        .map((figure) => ({ href: edition.href(from, lesson, anchorOf(figure)), attributes: figure.attributes })),
    );
  const list: FigureList = Object.fromEntries(
    [...catalogue].map(([id, { title, attributes }]) => [id, { title, attributes, places: placesOf(id) }]),
  );
  return inertJson(FIGURE_LIST_ID, list);
}

/** A whole HTML file. `head` and `body` are already HTML. */
export function htmlDocument(tutorial: Tutorial, edition: Edition, page: Page, head: string, body: string): string {
  return [
    '<!doctype html>',
    open('html', LANGUAGE),
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    tag('title', {}, escape(WORDS.pageTitle(page.title))),
    open('meta', { name: 'description', content: page.lede }),
    open('link', { rel: 'icon', href: ICON }),
    tag('script', {}, unlessTooOld(MARK_PAGE)),
    figureList(tutorial, edition, page),
    head,
    '</head>',
    tag('body', {}, body),
    '</html>\n',
  ].join('\n');
}
