import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    // A test in a browser spends much of its time waiting, so an extra worker keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    // A worker keeps its modules and its engine from one file to the next, so a test must undo any change to them.
    isolate: false,
    unstubGlobals: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
