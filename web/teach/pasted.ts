// Finds one of the builder's outputs in whatever a teacher has copied from a mail or a course page.
import { LESSON_ATTRIBUTE } from '../page/element/lesson-link.ts';
import { attributesOn, TAG, versioned } from '../page/element/sharing.ts';
import { all } from '../page/common/dom.ts';
import { t } from '../words/index.ts';
import { HOSTED_SINGLE_FILE } from './template.ts';

/** These say how an element sits in its page, and nothing of its figure. */
const PRESENTATION = RegExp(`^(${LESSON_ATTRIBUTE}|fill|id|class|style|data-.*)$`);
/** None of the brackets and quotation marks that may surround a link is in one of ours. */
const FRAGMENT = /#(?:figure|lessons)=[^\s"“”<>()[\]]*/g;
/** The version ends a link, but for the place reached in it. */
const TO_VERSION = /^.*?&v=\d+(?![\w%])/;

/** Nothing in such a document runs or loads. */
const parse = (markup: string) => new DOMParser().parseFromString(markup, 'text/html');

/** Only entities with their semicolon, or a parameter such as `&center=` would start with a cent sign. */
const unescaped = (text: string) => text.replace(/&#?\w+;/g, (entity) => parse(`<p>${entity}`).body.textContent);

/** Each editor that a link has been through may have escaped it again. */
const plainText = (text: string) => unescaped(text.replace(/&(amp;|#38;)+/g, '&'));

/** An editor may put hard spaces between a tag's attributes, and curl the quotation marks around their values. */
const straightTag = (tag: string) =>
  tag.replace(/\u00a0+(?=[\w-]+=)/g, ' ').replace(/(?<=\w=)[“”]([^“”]*)[“”]/g, '"$1"');

/** A mail filter wraps a link in one of its own, and some programs escape only the `#`. */
const unwrapped = (text: string) =>
  text
    .replace(/%23(?:figure|lessons)%3D[^\s&"<>]*/gi, (inner) => new URLSearchParams(`link=${inner}`).get('link') ?? '')
    .replace(/%23(?=(?:figure|lessons)=)/g, '#');

function fragmentsInText(text: string): string[] {
  const plain = plainText(text);
  return [...plain.matchAll(FRAGMENT)].map(({ 0: fragment, index }) => {
    const whole = TO_VERSION.exec(fragment)?.[0];
    if (whole) return whole;
    const [after = ''] = plain.slice(index + fragment.length).split('#', 1);
    if (/&[\w-]+=|^\s*&?v?=\d/.test(after)) {
      throw new RangeError(t`This link is broken by a space or a line break. Join it up, and paste it again.`);
    }
    // A sentence's own punctuation.
    return fragment.includes('&prompt=') ? fragment : fragment.replace(/[.,;:!?'’]+$/, '');
  });
}

const fragmentOfElement = (element: Element) =>
  versioned(attributesOn(element).filter(([name]) => !PRESENTATION.test(name)));

function fragmentsIn(text: string): string[] {
  const markup = parse(text);
  const assigned = all('[data-assignment]', markup).map(({ dataset }) => dataset.assignment ?? '');
  if (assigned.length > 0) return assigned;
  const framed = all('iframe, a', markup).flatMap((one) =>
    fragmentsInText(one.getAttribute('src') ?? one.getAttribute('href') ?? ''),
  );
  const found = [...framed, ...all(TAG, markup).map(fragmentOfElement)];
  if (found.length > 0) return found;
  // Markup that was itself shown as text.
  return /&(amp;)*(lt|#60);/.test(text) ? fragmentsIn(unescaped(text)) : fragmentsInText(text);
}

/** The fragment of the link that makes the same thing. Throws a RangeError unless the text holds exactly one. */
export function fragmentIn(text: string): string {
  const [fragment, ...others] = new Set(fragmentsIn(unwrapped(text).replace(/<[a-z][^<>]*>/gi, straightTag)));
  if (!fragment) throw new RangeError(t`That holds no link to a figure or to lessons, and no whole frame or element.`);
  if (others.length === 0) return fragment;
  throw new RangeError(t`That holds ${others.length + 1} different links, frames or elements. Paste one of them.`);
}

/** Where the tutorial was, if the text says: the site's folder, or else the page that was linked to. */
export function addressIn(text: string): string | undefined {
  const [, page] = /(https?:\/\/[^\s"“”<>#]+)#(figure|lessons|about)=/.exec(plainText(text)) ?? [];
  const name = page?.split('/').at(-1) ?? '';
  return ['index.html', HOSTED_SINGLE_FILE].includes(name) ? page?.slice(0, -name.length) : page;
}
