import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { createEngine } from '../../web/engine/engine.ts';
import { Host } from '../../web/engine/host.ts';
import { NODE } from '../../web/engine/node.ts';
import { Pool } from '../../web/engine/pool.ts';

const LONG = { model: 'sdt', levels: [1], trials: 1e9 };
const QUICK = { model: 'sdt', levels: [0] };

function engineWith(cores, lifetime) {
  const threads = [];
  const busy = new Set();
  function spawn(onFailure) {
    const thread = NODE.spawn(onFailure);
    threads.push(thread);
    const setBusy = (isBusy) => {
      busy[isBusy ? 'add' : 'delete'](thread);
      thread.setBusy(isBusy);
    };
    return { ...thread, setBusy };
  }
  const pool = new Pool({ ...NODE, cores, spawn });
  return { engine: createEngine(pool), mortal: createEngine(pool, lifetime), threads, busy };
}

/** Starts work that would outlast the test, and resolves once it is under way. */
function startLong(engine) {
  const controller = new AbortController();
  return new Promise((resolve) => {
    const work = engine.simulate(LONG, { signal: controller.signal, onProgress: () => resolve({ work, controller }) });
  });
}

test('progress rises, and reaches 1 only at the end', async () => {
  const seen = [];
  await engineWith(1).engine.simulate({ ...LONG, trials: 2e7 }, { onProgress: (progress) => seen.push(progress) });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.indexOf(1)).toBe(seen.length - 1);
});

test('long work shares its worker with quick calls, and can be cancelled', async () => {
  const { engine, threads } = engineWith(1);
  const { work, controller } = await startLong(engine);
  expect((await engine.performance(QUICK)).y[0]).toBe(0.5);
  controller.abort();
  await expect(work).rejects.toMatchObject({ name: 'AbortError' });
  expect(threads).toHaveLength(1);
});

test('workers start only as they are needed, up to the number of cores', async () => {
  const { engine, threads } = engineWith(2);
  await engine.performance(QUICK);
  await engine.performance(QUICK);
  expect(threads).toHaveLength(1);
  await Promise.all([1, 2, 3, 4].map(() => engine.performance(QUICK)));
  expect(threads).toHaveLength(2);
});

test('a cancelled stream frees its worker at once, though nobody is reading it', async () => {
  const lifetime = new AbortController();
  const { engine, mortal, threads } = engineWith(2, lifetime.signal);
  await mortal.stream.fit({ model: 'sdt', cells: [{ level: 1, correct: 7, trials: 10 }], draws: 1e6 }).next();
  lifetime.abort();
  await engine.performance(QUICK);
  expect(threads).toHaveLength(1);
});

test('a worker that dies fails its call and is replaced', async () => {
  const { engine, threads } = engineWith(1);
  const { work } = await startLong(engine);
  threads[0].terminate();
  await expect(work).rejects.toThrow('A worker stopped');
  expect((await engine.performance(QUICK)).y[0]).toBe(0.5);
});

test('a job is freed when it is dropped or done', async () => {
  const host = await Host.load(await NODE.compile());
  expect((await host.start(1, { method: 'simulate', request: LONG })).done).toBe(false);
  host.drop(1);
  expect((await host.start(2, { method: 'simulate', request: QUICK })).done).toBe(true);
  for (const id of [1, 2]) expect(() => host.advance(id)).toThrow('has ended');
});

const SLOW_FIT = {
  model: 'trial',
  cells: [1, 2].flatMap((location) =>
    [0.5, 2].map((level) => ({ level, location, correct: 12 + 2 * level, trials: 20 })),
  ),
  method: 'nuts',
  chains: 5,
  draws: 50_000,
  include: ['draws'],
};
const untimed = (fit) => ({ ...fit, seconds: 0 });

test("a long fit's chains spread over the idle workers, with the same result for any number of them", async () => {
  const alone = untimed(await engineWith(1).engine.fit(SLOW_FIT));
  for (const cores of [2, 3]) {
    const { engine, threads } = engineWith(cores);
    const shared = await engine.fit(SLOW_FIT);
    expect(threads).toHaveLength(cores);
    expect(isDeepStrictEqual(untimed(shared), alone)).toBe(true);
  }
});

test('a fit outlives a worker that was helping it', async () => {
  const { engine, threads } = engineWith(2);
  const onProgress = (progress) => progress > 0.3 && threads[1]?.terminate();
  const survived = await engine.fit(SLOW_FIT, { onProgress });
  expect(threads).toHaveLength(2);
  expect(isDeepStrictEqual(untimed(survived), untimed(await engineWith(1).engine.fit(SLOW_FIT)))).toBe(true);
});

test('cancelling a fit frees its helpers too', async () => {
  const { engine, threads, busy } = engineWith(2);
  const controller = new AbortController();
  const onProgress = () => threads.length === 2 && controller.abort();
  const fitting = engine.fit({ ...SLOW_FIT, draws: 1e6 }, { signal: controller.signal, onProgress });
  await expect(fitting).rejects.toMatchObject({ name: 'AbortError' });
  expect(busy.size).toBe(0);
});

test('a stream that nobody reads any more lets Node exit', async () => {
  const { engine, busy } = engineWith(1);
  await engine.stream.fit(SLOW_FIT).next();
  expect(busy.size).toBe(0);
});
