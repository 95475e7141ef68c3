// A figure's way back to its lesson, from wherever it has been shared.
import { html, nothing } from 'lit';
import { TEACHING_ATTRIBUTES } from '../../figures/figure.ts';
import { t } from '../../words/index.ts';
import { lessonOf } from '../common/figure-list.ts';
import { ABOUT_KEY } from '../common/link.ts';
import { isFramed } from './frame-height.ts';
import { type Attributes, fragmentOf, isOnWeb, lists, urlOf } from './sharing.ts';

export const LESSON_ATTRIBUTE = 'lesson';

/** The attribute for another site's page. It names the figure and not its place, which a later release may change. */
export function lessonAt(tutorial: URL, attributes: Attributes): Attributes {
  // A browser shows a link's address, so it holds no hidden value.
  const hidden = new Map(attributes).get('hide');
  const about = attributes
    .filter(([name]) => !TEACHING_ATTRIBUTES.some((teaching) => teaching === name) && !lists(hidden, name))
    .map(([name, value]): Attributes[0] => [name === 'figure' ? ABOUT_KEY : name, value]);
  return isOnWeb(tutorial) ? [[LESSON_ATTRIBUTE, new URL(fragmentOf(about), tutorial).href]] : [];
}

function addressOn(element: Element): URL | undefined {
  const text = element.getAttribute(LESSON_ATTRIBUTE);
  const address = text ? urlOf(text, document.baseURI) : undefined;
  return address && (isOnWeb(address) || address.protocol === location.protocol) ? address : undefined;
}

/** For a copy of this element: the tutorial that it is in, or else the lesson that it names. */
export function lessonToEmbed(element: Element, attributes: Attributes): Attributes {
  // A teacher's file is often behind a course's login, or on a disk.
  if (document.documentElement.dataset.purpose) return [];
  if (lessonOf(new URLSearchParams(attributes))) return lessonAt(new URL(location.href), attributes);
  const address = addressOn(element);
  return address && isOnWeb(address) ? [[LESSON_ATTRIBUTE, address.href]] : [];
}

/** A sandbox may forbid new tabs, and then a link with a target would do nothing. */
function openBeside(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const tab = window.open((event.currentTarget as HTMLAnchorElement).href);
  if (!tab) return;
  tab.opener = null;
  event.preventDefault();
}

export function lessonLink(element: Element) {
  const address = addressOn(element);
  if (!address) return nothing;
  const isWithinPage = element.getAttribute(LESSON_ATTRIBUTE)?.startsWith('#');
  const isGuest = !isWithinPage && (isFramed() || !element.hasAttribute('fill'));
  return html`<p class="lesson">
    <a href=${address.href} @click=${isGuest ? openBeside : nothing}>${t`Read this figure’s lesson`}</a>
  </p>`;
}
