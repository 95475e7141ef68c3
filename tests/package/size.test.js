import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

test('the embed script is at most 1 MB gzipped', () => {
  expect(gzipSync(readFileSync('dist/ideal-observer.js')).length).toBeLessThanOrEqual(1_000_000);
});

test('the single file is at most 5 MB', () => {
  expect(readFileSync('dist/ideal-observer.html').length).toBeLessThanOrEqual(5_000_000);
});
