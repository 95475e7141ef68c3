// The XML inside a workbook, as a stream. Workers have no DOMParser.
import { Parser } from 'htmlparser2';
import { damaged } from './archive.ts';

export type Attributes = Partial<Record<string, string>>;

/** Names come without their prefix. `path` holds the elements that are open, from the outermost. */
interface Visitor {
  open?: (name: string, attributes: Attributes, path: readonly string[]) => void;
  text?: (text: string, path: readonly string[]) => void;
  close?: (name: string) => void;
}

// The parser's time for each tag grows with the depth.
const DEEPEST = 100;

const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

export function walk(xml: string, { open, text, close }: Visitor): void {
  const path: string[] = [];
  const handlers = {
    onopentag(name: string, attributes: Attributes) {
      open?.(unprefixed(name), attributes, path);
      if (path.push(unprefixed(name)) > DEEPEST) throw damaged();
    },
    ontext: (data: string) => text?.(data, path),
    onclosetag() {
      const name = path.pop();
      if (name !== undefined) close?.(name);
    },
  };
  new Parser(handlers, { xmlMode: true }).end(xml);
}

/** A reader of the attributes of each element with this name, in order. An absent attribute is ''. */
export function elements(xml: string, wanted: string, parent?: string): ((name: string) => string)[] {
  const found: Attributes[] = [];
  walk(xml, {
    open(name, attributes, path) {
      if (name === wanted && (parent === undefined || path.at(-1) === parent)) found.push(attributes);
    },
  });
  return found.map(
    (attributes) => (name) => Object.entries(attributes).find(([key]) => unprefixed(key) === name)?.[1] ?? '',
  );
}
