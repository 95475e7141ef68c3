// The zip archive that holds a workbook's parts.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unzipSync } from 'fflate';
import { t } from '../../words/index.ts';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const CRC_POLYNOMIAL = 0xedb88320;

export const damaged = (cause?: unknown) =>
  new Error(t`This workbook is damaged or incomplete. Save it again, as .xlsx or CSV.`, { cause });

export const isZip = (content: Uint8Array | string): content is Uint8Array =>
  typeof content !== 'string' && ZIP_SIGNATURE.every((byte, at) => content[at] === byte);

function unzip(bytes: Uint8Array, filter: (entry: { name: string; originalSize: number }) => boolean) {
  try {
    return unzipSync(bytes, { filter });
  } catch (cause) {
    throw damaged(cause);
  }
}

/** From the archive's index, without unpacking anything. */
export function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzip(bytes, ({ originalSize }) => {
    size += originalSize;
    return false;
  });
  return size;
}

function crc32(bytes: Uint8Array): number {
  const table = Int32Array.from({ length: 256 }, (_, remainder) => {
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? CRC_POLYNOMIAL : 0);
    return remainder;
  });
  return ~bytes.reduce((crc, byte) => (table[(crc ^ byte) & 255] ?? 0) ^ (crc >>> 8), -1);
}

/** fflate neither checks a part's checksum nor gives it, so it is looked for in the index, at the archive's end. */
function listsChecksum({ buffer, byteOffset, length }: Uint8Array, checksum: number): boolean {
  const archive = new DataView(buffer, byteOffset, length);
  for (let at = length - 4; at >= 0; at--) if (archive.getInt32(at, true) === checksum) return true;
  return false;
}

/** One spelling of a part's path, which is a URL that ignores letter case. `from` is the part that links to it. */
export function partName(path: string, from = '/'): string {
  try {
    return new URL(path, `file://${from}`).pathname.toLowerCase();
  } catch (cause) {
    throw damaged(cause);
  }
}

/** A reader of each part's text by its `partName`, which gives '' where there is no such part. */
export function openArchive(bytes: Uint8Array): (name: string) => string {
  const paths = new Map<string, string>();
  unzip(bytes, ({ name }) => {
    paths.set(partName(name), name);
    return false;
  });
  return (name) => {
    const [part] = Object.values(unzip(bytes, (entry) => entry.name === paths.get(name)));
    // One changed bit can unpack to other, plausible numbers.
    if (part && !listsChecksum(bytes, crc32(part))) throw damaged();
    return part ? legacyHookDecode(part) : '';
  };
}
