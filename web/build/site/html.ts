import MarkdownIt from 'markdown-it';

export const { escapeHtml: escape } = new MarkdownIt().utils;

type Attributes = Record<string, string | boolean | undefined>;

/** An opening tag. Values are escaped; `false` and `undefined` leave the attribute out. */
export function open(name: string, attributes: Attributes = {}): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    typeof value === 'string' ? ` ${key}="${escape(value)}"` : value ? ` ${key}` : '',
  );
  return `<${name}${written.join('')}>`;
}

/** An element around parts that are already HTML. */
export const tag = (name: string, attributes: Attributes, ...parts: string[]) =>
  `${open(name, attributes)}${parts.join('')}</${name}>`;

export const label = (text: string, name = 'p') => tag(name, { class: 'label' }, escape(text));

export const button = (text: string, attributes: Attributes = {}) =>
  tag('button', { type: 'button', ...attributes }, escape(text));

/** Lets the keyboard reach something that may be wider than the screen. */
export const scroller = (kind: string, name: string) => ({
  class: `${kind} scroller`,
  tabindex: '0',
  role: 'group',
  'aria-label': name,
});

export const slugOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? '';

/** `</script` would end the element early, and after `<!--` a `<script` would stop it from ending. */
export const inlineScript = (script: string) => script.replace(/<(?=\/?script)/gi, '\\x3C');

/** Data for a script to read. The browser neither runs it nor ends it early. */
export const inertJson = (id: string, data: unknown) =>
  tag('script', { type: 'application/json', id }, JSON.stringify(data).replace(/<(?=\/?script)/gi, '\\u003C'));
