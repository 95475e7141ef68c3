import { TEACHING_ATTRIBUTES } from '../../figures/figure.ts';
import { t } from '../../words/index.ts';
import { LESSON_ATTRIBUTE } from '../element/lesson-link.ts';
import { create } from '../common/dom.ts';
import { figureList, lessonOf } from '../common/figure-list.ts';
import { VERSION_KEY, versionProblem } from '../common/link.ts';
import { WORDS } from '../common/words.ts';

export const message = (text: string) =>
  create('p', { className: 'message', role: 'alert' }, text, ' ', create('a', { href: '#' }, t`Open the tutorial`));

function view(request: URLSearchParams): { title: string; parts: HTMLElement[] } {
  const problem = versionProblem(request);
  if (problem) return { title: WORDS.siteName, parts: [message(problem)] };
  const id = request.get('figure') ?? '';
  const figures = figureList();
  const figure = figures.get(id);
  if (!figure) return { title: WORDS.siteName, parts: [message(WORDS.unknownFigure(id, [...figures.keys()]))] };

  // Anyone can write a link, so only the figure's own attributes pass: never `onclick` or `style`.
  const known = [...figure.attributes, ...TEACHING_ATTRIBUTES];
  const element = document.createElement('ideal-observer');
  element.setAttribute('figure', id);
  element.toggleAttribute('fill', true);
  for (const [name, value] of request) if (known.includes(name)) element.setAttribute(name, value);
  const lesson = lessonOf(request);
  if (lesson) element.setAttribute(LESSON_ATTRIBUTE, lesson);

  const ignored = [...request.keys()].filter((name) => !['figure', VERSION_KEY, ...known].includes(name));
  const warning = t`Ignored in this link: ${ignored.join(', ')}. This figure takes ${known.join(', ')}.`;
  return { title: figure.title, parts: ignored.length > 0 ? [message(warning), element] : [element] };
}

/** While the address ends in `#figure=ID&name=value`, that figure replaces the page. */
export function showFiguresAlone(): void {
  const stage = create('main', { className: 'stage' });
  const pageTitle = document.title;
  let readingAt: number | undefined;
  let readingHash = '';

  function follow() {
    const alone = location.hash.startsWith('#figure=');
    const returning = !alone && stage.isConnected;
    document.documentElement.classList.toggle('alone', alone);
    if (alone) {
      const { title, parts } = view(new URLSearchParams(location.hash.slice(1)));
      stage.replaceChildren(create('h1', { className: 'unseen' }, title), ...parts);
      document.body.append(stage);
      document.title = title;
      scrollTo(0, 0);
    } else if (returning) {
      stage.remove();
      stage.replaceChildren();
      document.title = pageTitle;
      // The browser tried to scroll while the page was still hidden.
      if (readingAt !== undefined && location.hash === readingHash) scrollTo(0, readingAt);
      else document.querySelector(':target')?.scrollIntoView();
    }
  }

  addEventListener('hashchange', ({ oldURL }) => {
    if (!stage.isConnected) [readingAt, readingHash] = [scrollY, new URL(oldURL).hash];
    follow();
  });
  follow();
}
