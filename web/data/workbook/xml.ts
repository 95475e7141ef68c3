// The XML inside a workbook, as a stream of small trees. Workers have no DOMParser.
import { Parser } from 'htmlparser2';
import { damaged } from './archive.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  name: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
}

const CHUNK_LENGTH = 16_384;
// No sound workbook comes near these. The parser slows with depth, and each element takes memory.
const DEEPEST = 100;
const LARGEST_TREE = 1_000_000;

export const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);
export const isTrue = (value?: string): boolean => value === '1' || value === 'true';

/** Each element with this name, in order. Parsing goes only as far as the caller reads. */
export function* elements(xml: string, wanted: string): Generator<XmlElement, void> {
  const open: XmlElement[] = [];
  const finished: XmlElement[] = [];
  let [depth, treeSize] = [0, 0];
  const handlers = {
    onopentag(tag: string, attributes: XmlElement['attributes']) {
      const [name, parent] = [unprefixed(tag), open.at(-1)];
      treeSize = parent ? treeSize + 1 : 0;
      // The parser forgives a missing end tag, which would put each later row or cell inside that one.
      if (name === parent?.name || ++depth > DEEPEST || treeSize > LARGEST_TREE) throw damaged();
      if (!parent && name !== wanted) return;
      const element = { name, attributes, children: [], text: '' };
      parent?.children.push(element);
      open.push(element);
    },
    ontext(text: string) {
      const element = open.at(-1);
      if (element) element.text += text;
    },
    onclosetag() {
      depth--;
      const element = open.pop();
      if (element && open.length === 0) finished.push(element);
    },
  };
  const parser = new Parser(handlers, { xmlMode: true });
  for (let at = 0; at < xml.length; at += CHUNK_LENGTH) {
    parser.write(xml.slice(at, at + CHUNK_LENGTH));
    yield* finished.splice(0);
  }
  if (depth > 0) throw damaged();
}
