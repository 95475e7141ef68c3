// The zip archive that holds a workbook's parts.
import { crc32 } from '@exodus/bytes/crc.js';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { t } from '../../words/index.ts';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

export const damaged = (cause?: unknown) =>
  new Error(t`This workbook is damaged or incomplete. Save it again, as .xlsx or CSV.`, { cause });

export const isZip = (content: Uint8Array | string): content is Uint8Array =>
  typeof content !== 'string' && ZIP_SIGNATURE.every((byte, at) => content[at] === byte);

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw damaged(cause);
  }
}

/** From the archive's index, without unpacking anything. */
function entriesOf(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  const filter = (entry: UnzipFileInfo) => {
    entries.push(entry);
    return false;
  };
  orDamaged(() => unzipSync(bytes, { filter }));
  return entries;
}

export const unpackedSize = (bytes: Uint8Array): number =>
  entriesOf(bytes).reduce((size, { originalSize }) => size + originalSize, 0);

/** fflate neither checks a part's checksum nor gives it, so it is looked for in the index, at the archive's end. */
function listsChecksum({ buffer, byteOffset, length }: Uint8Array, checksum: number): boolean {
  const archive = new DataView(buffer, byteOffset, length);
  for (let at = length - 4; at >= 0; at--) if (archive.getUint32(at, true) === checksum) return true;
  return false;
}

/** One spelling of a part's path, which is a URL that ignores letter case. `from` is the part that links to it. */
export const partName = (path: string, from = '/'): string =>
  orDamaged(() => new URL(path, `file://${from}`).pathname.toLowerCase());

/** A reader of each part's text by its `partName`, which gives '' where there is no such part. */
export function openArchive(bytes: Uint8Array): (name?: string) => string {
  const paths = new Map(entriesOf(bytes).map(({ name }) => [partName(name), name]));
  return (name = '') => {
    const filter = (entry: UnzipFileInfo) => entry.name === paths.get(name);
    const [part] = Object.values(orDamaged(() => unzipSync(bytes, { filter })));
    // One changed bit can unpack to other, plausible numbers.
    if (part && !listsChecksum(bytes, crc32(part))) throw damaged();
    return part ? legacyHookDecode(part) : '';
  };
}
