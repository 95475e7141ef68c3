// A figure as it stands, written as a link or as markup, and such a link read back.
import { type Figure, TEACHING_ATTRIBUTES } from '../../figures/figure.ts';
import { attributeOf, publicEntries, type Settings } from '../../figures/parameters.ts';
import { attempt } from '../../figures/storage.ts';
import { escapeMarkup } from '../../plot/svg.ts';
import { VERSION, VERSION_KEY } from '../common/link.ts';

export const TAG = 'ideal-observer';
export const SCRIPT = `${TAG}.js`;

/** Nothing, if the text is no address. */
export const urlOf = (text: string, base?: string | URL) => attempt(() => new URL(text, base));

// The browser tells a script its own address only while it first runs.
const ownAddress = typeof document === 'undefined' ? undefined : document.currentScript?.getAttribute('src');

export const isOnWeb = ({ protocol }: URL) => /^https?:$/.test(protocol);

/** Where other pages can load the script from, if this page did so from a server. */
export function hostedScript(): string | undefined {
  const url = ownAddress && urlOf(ownAddress, document.baseURI);
  return url && isOnWeb(url) && url.pathname.endsWith(`/${SCRIPT}`) ? url.href : undefined;
}

export type Attributes = [name: string, value: string][];

export const attributesOn = ({ attributes }: Element): Attributes =>
  Array.from(attributes, ({ name, value }) => [name, value]);

/** Whether a `lock` or `hide` attribute names this parameter. */
export const lists = (names: string | null | undefined, name: string) =>
  (names ?? '').split(/[\s,]+/).some((listed) => attributeOf(listed) === attributeOf(name));

export const isHiddenOn = (element: Element, name: string) => lists(element.getAttribute('hide'), name);

/** What is hidden is locked too, or its handle would still move it. */
export const isLockedOn = (element: Element, name: string) =>
  lists(element.getAttribute('lock'), name) || isHiddenOn(element, name);

export const teachingOn = (element: Element): Attributes =>
  TEACHING_ATTRIBUTES.map((name): Attributes[0] => [name, element.getAttribute(name) ?? '']).filter(([, text]) => text);

/** The figure's name, and each parameter that differs from its default. */
export const attributesOf = ({ id, parameters }: Figure, settings: Settings): Attributes => [
  ['figure', id],
  ...publicEntries(parameters)
    .filter(([name, { value }]) => String(settings[name]) !== String(value))
    .map(([name]): Attributes[0] => [attributeOf(name), String(settings[name])]),
];

export const fragmentOf = (attributes: Attributes) =>
  `#${new URLSearchParams(attributes).toString().replaceAll('%2C', ',')}`;

/** The version goes last, so that a link which has lost its end is known to be broken. */
export const versioned = (attributes: Attributes) => fragmentOf([...attributes, [VERSION_KEY, VERSION]]);

/** With a teacher's attributes it is the link that the builder would make. */
export function linkTo(figure: Figure, settings: Settings, teaching: Attributes): string {
  const attributes = [...attributesOf(figure, settings), ...teaching];
  return location.href.replace(/#.*/, '') + (teaching.length > 0 ? versioned : fragmentOf)(attributes);
}

/** An element on one line, since a blank line would end it in Markdown. `inside` is already markup. */
export function markupOf(tag: string, attributes: Attributes, inside = ''): string {
  const quoted = (text: string) => text.split('\n').map(escapeMarkup).join('&#10;');
  return `<${tag}${attributes.map(([name, value]) => ` ${name}="${quoted(value)}"`).join('')}>${inside}</${tag}>`;
}

export const snippetFor = (elements: readonly Attributes[], script = hostedScript() ?? SCRIPT) =>
  [markupOf('script', [['src', script]]), ...elements.map((attributes) => markupOf(TAG, attributes))].join('\n');

/**
 * Makes a copied link work on someone else's page too, by setting that page's own figure and scrolling to it.
 * The tutorial's pages have by then hidden their figures, to show the one alone.
 */
export function followLinks(figures: readonly Figure[]): void {
  function follow() {
    const request = new URLSearchParams(location.hash.slice(1));
    const figure = figures.find(({ id }) => id === request.get('figure'));
    if (!figure) return;
    const shown = [...document.querySelectorAll(`${TAG}:not([fill])`)].filter(
      (element) => element.getAttribute('figure') === figure.id && element.getClientRects().length > 0,
    );
    // A page may set the same figure twice, with different locks or prompts.
    const isAsAsked = (element: Element) =>
      TEACHING_ATTRIBUTES.every((name) => (element.getAttribute(name) ?? '') === (request.get(name) ?? ''));
    const element = shown.find(isAsAsked) ?? shown[0];
    if (!element) return;
    for (const [name, { value }] of publicEntries(figure.parameters)) {
      const attribute = attributeOf(name);
      if (!isLockedOn(element, name)) element.setAttribute(attribute, request.get(attribute) ?? String(value));
    }
    element.scrollIntoView();
  }
  const soon = () => setTimeout(follow);
  addEventListener('hashchange', soon);
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', soon);
  else soon();
}
