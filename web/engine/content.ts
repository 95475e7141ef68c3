// The forms in which files are handed to the engine.
import { checkFileSize, type NamedFile } from '../data/index.ts';
import { t } from '../words/index.ts';

type Content = string | Blob | ArrayBufferLike | ArrayBufferView;
export type Given = Content | NamedFile<Content>[];

const FILE_NAME = /^[^\n\r]{1,1000}\.(csv|tsv|txt|dat|xlsx?|r|json|bugs?|jags)$/i;

/** As opposed to an object of values. A promise is a slip, for `readable` to explain. */
export const isGiven = (value: unknown): value is Given =>
  typeof value === 'string' ||
  Array.isArray(value) ||
  value instanceof Blob ||
  value instanceof Promise ||
  (value instanceof Object && 'byteLength' in value);

/** The same bytes, uncopied. JavaScript callers may pass anything. */
function readable(content: unknown): string | Blob | Uint8Array {
  if (typeof content === 'string' || content instanceof Blob) return content;
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof Object && 'byteLength' in content) return new Uint8Array(content as ArrayBufferLike);
  if (content instanceof Promise) throw new Error(t`A file's content is a promise. Await it first.`);
  throw new Error(
    t`A file's content must be text, bytes, an ArrayBuffer or a Blob. Give several files as a list of objects, each with
      a name and a content.`,
  );
}

const filesOf = (given: Given) =>
  (Array.isArray(given) ? given : [{ name: '', content: given }]).map(({ name, content }) => ({
    name,
    content: readable(content),
  }));

/** Refuses a caller's slip before it is sent to a worker, which could not even be sent a promise. */
export function checkContent(given: Given): void {
  for (const { content } of filesOf(given)) {
    if (typeof content === 'string' && FILE_NAME.test(content))
      throw new Error(t`"${content}" looks like a file's name. Read the file, and give its text or bytes.`);
  }
}

/** Call it on the page: in Safari a worker can't read a `Blob` if the page is on a disk or in a sandbox. */
export async function inputOf(given: Given) {
  const files = filesOf(given);
  const size = files.reduce(
    (total, { content }) => total + (content instanceof Blob ? content.size : content.length),
    0,
  );
  checkFileSize(size, files.length);
  const read = await Promise.all(
    files.map(async ({ name, content }) => ({
      name,
      content: content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content,
    })),
  );
  return Array.isArray(given) ? read : (read[0]?.content ?? '');
}
