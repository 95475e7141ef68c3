import { WORDS } from '../../page/common/words.ts';
import { t } from '../../words/index.ts';
import { LICENCES_FILE } from '../licences.ts';
import { contents, mainLinks, neighbours } from './contents.ts';
import type { Edition } from './edition.ts';
import { button, escape, label, tag } from './html.ts';
import { LOGO } from './logo.ts';
import { markdown } from './markdown/index.ts';
import type { Context } from './tokens.ts';
import type { Page, Tutorial } from './model.ts';

function article(context: Context): string {
  const { page, edition } = context;
  return tag(
    'article',
    { id: edition.id(page), class: `page-${page.slug}`, 'data-lesson': page.number?.toString() },
    page.number === undefined ? '' : label(t`Lesson ${page.number}`),
    markdown.renderer.render(page.tokens, markdown.options, context),
  );
}

function tips(context: Context): string[] {
  return [...context.tips].map(([id, { page, text }]) => {
    const words = markdown.renderer.renderInline(text, markdown.options, { ...context, page, inTip: true });
    return tag('div', { id, class: 'tip', role: 'tooltip', hidden: true }, words);
  });
}

/** The frame around one page of the site, or around every page of the single file. */
export function body(tutorial: Tutorial, edition: Edition, page: Page): string {
  const context: Context = { tutorial, edition, page, tips: new Map() };
  const front = tutorial.pages[0] ?? page;
  const inSeries = !edition.single && page !== front;
  const articles = (edition.single ? tutorial.pages : [page]).map((page) => article({ ...context, page }));
  const main = [...articles, ...tips(context), inSeries ? neighbours(context) : ''];
  return tag(
    'div',
    { class: edition.single || inSeries ? 'page with-sidebar' : 'page' },
    tag(
      'header',
      { class: 'bar' },
      tag('a', { class: 'skip', href: '#frame--text' }, escape(t`Skip to the text`)),
      tag('a', { class: 'brand', href: edition.href(page, front) }, LOGO, escape(WORDS.siteName)),
      mainLinks(context),
      button(WORDS.contents, { 'aria-controls': 'frame--contents', 'aria-expanded': 'false' }),
    ),
    tag('div', { class: 'columns' }, contents(context), tag('main', { id: 'frame--text', tabindex: '-1' }, ...main)),
    tag(
      'footer',
      { class: 'foot' },
      tag('p', {}, escape(t`Everything is computed on your device. Free to use and adapt under the MIT licence.`)),
      edition.single ? '' : tag('a', { href: LICENCES_FILE }, escape(t`Licences`)),
      button(t`Forget my progress`, { class: 'forget', hidden: true }),
      button(WORDS.print, { class: 'print', hidden: true }),
    ),
  );
}
