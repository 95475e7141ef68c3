// The fitting tool's files and choices in the tab's own storage, which the browser empties when the tab is closed.
import { gunzipSync, strFromU8, strToU8 } from 'fflate';
import { attempt } from '../../figures/storage.ts';
import type { Parameters } from '../../tools/fit/state.ts';

const PREFIX = 'ideal-observer:fit:';
/** No table this large packs into the 5 MB that browsers allow. */
const MOST_BYTES = 50_000_000;

interface Packed {
  name: string;
  /** Gzipped, in Base64. */
  content: string;
}

async function packed(file: File): Promise<Packed> {
  const bytes = await new Response(file.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  return { name: file.name, content: btoa(strFromU8(new Uint8Array(bytes), true)) };
}

const unpacked = ({ name, content }: Packed) => new File([gunzipSync(strToU8(atob(content), true))], name);

/** One tool's files and choices. `place` is its address, which tells it from the tools of other pages. */
export class StoredFiles {
  readonly #keys: { files: string; choices: string };
  /** Also held in memory, so that files too large for storage come back for as long as the page is open. */
  #latest?: Parameters;

  constructor(place: string) {
    this.#keys = { files: `${PREFIX}files:${place}`, choices: `${PREFIX}choices:${place}` };
  }

  recall(): Parameters | undefined {
    this.#latest ??= attempt(() => {
      const files = (JSON.parse(sessionStorage.getItem(this.#keys.files) ?? '') as Packed[]).map(unpacked);
      const choices = JSON.parse(sessionStorage.getItem(this.#keys.choices) ?? '') as Parameters;
      return { ...choices, source: choices.source && { ...choices.source, files } };
    });
    return this.#latest;
  }

  keep(parameters: Parameters): void {
    const [files, before] = [parameters.source?.files, this.#latest?.source?.files];
    // A tool that never had files leaves those of an earlier visit, which Back may yet return to.
    if (!files && !before) return;
    this.#latest = parameters;
    if (files !== before) {
      for (const key of Object.values(this.#keys)) attempt(() => sessionStorage.removeItem(key));
      // A file that can't be read is the tool's to report.
      if (files) this.#store(files).catch(() => undefined);
    }
    if (!files) return;
    const choices = JSON.stringify({ ...parameters, source: { ...parameters.source, files: [] } });
    attempt(() => sessionStorage.setItem(this.#keys.choices, choices));
  }

  async #store(files: readonly File[]): Promise<void> {
    if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES) return;
    const text = JSON.stringify(await Promise.all(files.map(packed)));
    if (files === this.#latest?.source?.files) attempt(() => sessionStorage.setItem(this.#keys.files, text));
  }
}
