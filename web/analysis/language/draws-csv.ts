// Draws as CSV. There may be millions of numbers, and `String` takes longer to write one than a sampler to draw it.
import { toCsv } from '../../data/index.ts';

const CHUNK_BYTES = 1 << 18;
/** With its comma. */
const LONGEST_NUMBER = 26;
const DRAWS_FOR_SD = 5000;
const FURTHEST_EXPONENT = 280;
const [COMMA, MINUS, POINT, ZERO, NEWLINE] = [44, 45, 46, 48, 10];

/** The decimal places that resolve a ten-thousandth of the values' SD. */
function placesFor(values: Float64Array): number {
  const origin = values.find(Number.isFinite) ?? 0;
  const stride = Math.ceil(values.length / DRAWS_FOR_SD);
  let [count, sum, squares] = [0, 0, 0];
  for (let i = 0; i < values.length; i += stride) {
    const offset = (values[i] ?? NaN) - origin;
    if (!Number.isFinite(offset)) continue;
    count++;
    sum += offset;
    squares += offset * offset;
  }
  const sd = Math.sqrt(squares / count - (sum / count) ** 2);
  return sd > 0 && sd < Infinity ? Math.ceil(4 - Math.log10(sd)) : -FURTHEST_EXPONENT;
}

/** Each `put` writes at `at`, and gives the place after what it wrote. */
class NumberWriter {
  readonly bytes: Uint8Array;
  private readonly view: DataView;
  /** The four characters of each number from 0000 to 9999. */
  private readonly quads = Int32Array.from({ length: 10_000 }, (_, n) =>
    [1000, 100, 10, 1].reduce((quad, unit) => (quad << 8) | (ZERO + (Math.floor(n / unit) % 10)), 0),
  );
  /** From 10⁻³⁰⁰ up. */
  private readonly powers = Float64Array.from({ length: 601 }, (_, i) => Number(`1e${i - 300}`));

  constructor(size: number) {
    this.bytes = new Uint8Array(size);
    this.view = new DataView(this.bytes.buffer);
  }

  putText(at: number, text: string): number {
    for (let i = 0; i < text.length; i++) this.bytes[at++] = text.charCodeAt(i);
    return at;
  }

  /** Below a billion. */
  putWhole(at: number, whole: number): number {
    let end = at + 1;
    for (let bound = 10; whole >= bound; bound *= 10) end++;
    for (let place = end - 1; place >= at; place--, whole = (whole / 10) | 0) this.bytes[place] = ZERO + (whole % 10);
    return end;
  }

  /** With 7 significant digits, or 11 or all of them where `places` needs that. Passing the value would box it. */
  put(at: number, values: Float64Array, row: number, places: number): number {
    const { bytes, view, quads, powers } = this;
    const value = values[row] as number;
    const size = Math.abs(value);
    bytes[at] = MINUS;
    at += Number(value < 0);
    if (size < 1e9 && (size | 0) === size) return this.putWhole(at, size | 0);
    if (!(size < Infinity)) return this.putText(at, size === Infinity ? 'Inf' : 'NA');

    // The decimal exponent from the binary one: 1233 / 4096 is nearly log₁₀ 2.
    view.setFloat64(at, size);
    let exponent = (((view.getInt16(at) >> 4) - 1023) * 1233) >> 12;
    const isCount = size >= 1e9 && size < 2 ** 53 && Number.isInteger(size);
    if (isCount || Math.abs(exponent) > FURTHEST_EXPONENT) return this.putText(at, String(size));
    exponent += Number(size >= (powers[301 + exponent] as number)) - Number(size < (powers[300 + exponent] as number));
    const needed = exponent + 1 + places;
    const scale = needed > 7 ? 1e4 : 1;
    const all = Math.floor(size * (powers[306 - exponent] as number) * scale + 0.5);
    const first = (needed > 7 ? all / scale : all) | 0;
    if (needed > 11 || first >= 1e7) return this.putText(at, String(size));

    // The first seven digits go down as eight, and the zero in front makes room for the point.
    const shown = exponent >= -4 && exponent <= 5 ? exponent : 0;
    const start = at + Math.max(-shown, 0);
    const high = (first / 10_000) | 0;
    view.setInt32(at, quads[0] as number);
    view.setInt32(start, quads[high] as number);
    view.setInt32(start + 4, quads[first - high * 10_000] as number);
    for (let i = at; i <= at + shown; i++) bytes[i] = bytes[i + 1] as number;
    bytes[at + Math.max(shown, 0) + 1] = POINT;
    if (needed > 7) view.setInt32(start + 8, quads[(all - first * scale) | 0] as number);
    const end = start + (needed > 7 ? 12 : 8);
    return shown === exponent ? end : this.putWhole(this.putText(end, exponent < 0 ? 'e-' : 'e+'), Math.abs(exponent));
  }
}

/**
 * `chain`, `draw`, and a column for each entry of `draws`, which has one chain after another. Every chunk of rows is in
 * the same memory, so use it up before asking for the next.
 */
export function* drawsBytes(draws: Record<string, Float64Array>, chains: number): Generator<Uint8Array> {
  yield new TextEncoder().encode(toCsv([['chain', 'draw', ...Object.keys(draws)]]));
  const columns = Object.values(draws).map((values) => ({ values, places: placesFor(values) }));
  const rows = columns[0]?.values.length ?? 0;
  const perChain = rows / chains;
  const writer = new NumberWriter(CHUNK_BYTES + LONGEST_NUMBER * (columns.length + 2));
  const { bytes } = writer;

  function putRow(at: number, row: number): number {
    at = writer.putWhole(at, ((row / perChain) | 0) + 1);
    bytes[at] = COMMA;
    at = writer.putWhole(at + 1, (row % perChain) + 1);
    for (const { values, places } of columns) {
      bytes[at] = COMMA;
      at = writer.put(at + 1, values, row, places);
    }
    bytes[at] = NEWLINE;
    return at + 1;
  }
  for (let row = 0; row < rows;) {
    let at = 0;
    while (row < rows && at < CHUNK_BYTES) at = putRow(at, row++);
    yield bytes.subarray(0, at);
  }
}
