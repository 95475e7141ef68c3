import type { CallOptions } from '../engine/engine.ts';

const PATIENCE_MILLISECONDS = 300;

/** Shows a percentage on a terminal, once the work has lasted long enough to need one. */
export async function withProgress<T>(label: string, work: (options: CallOptions) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work({});
  let latest = 0;
  const show = () => process.stderr.write(`\r${label} ${Math.floor(100 * latest)}% `);
  const timer = setInterval(show, PATIENCE_MILLISECONDS);
  try {
    return await work({ onProgress: (progress) => (latest = progress) });
  } finally {
    clearInterval(timer);
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
  }
}
