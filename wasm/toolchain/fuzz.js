// Runs libFuzzer on the data readers and on the compiler of models, from the examples in tests/fuzz/.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/** The corpus grows in build/fuzz/, where an input that fails is saved too. @param {number} seconds For each. */
export function fuzz(seconds) {
  for (const name of ['data', 'model']) {
    const corpus = `build/fuzz/corpus/${name}`;
    mkdirSync(join(ROOT, corpus), { recursive: true });
    const limits = [`-max_total_time=${seconds}`, '-max_len=1500', '-timeout=60', '-rss_limit_mb=3000'];
    const files = ['-dict=tests/fuzz/words.dict', `-artifact_prefix=build/fuzz/${name}-`, corpus, `tests/fuzz/${name}`];
    run(join(ROOT, `build/fuzz/tests/fuzz/fuzz_${name}`), [...limits, ...files]);
  }
}
