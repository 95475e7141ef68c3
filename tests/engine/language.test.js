import { expect, test } from 'vitest';
import { ModelError, run, runForwards } from '../../dist/engine.node.js';

const COIN = 'model {\n  chance ~ dbeta(1, 1)\n  for (i in 1:N) { hit[i] ~ dbern(chance) }\n}';
const HITS = [1, 1, 0, 1, 1, 1, 0, 1];

const failureOf = (request) => run(request).catch((error) => error);

test('every form of the same data gives the same draws, from the exact posterior', async () => {
  const drawsFrom = (data) => run({ model: COIN, data, keepDraws: true });
  const { variables, draws, converged, warnings } = await drawsFrom({ N: 8, hit: HITS });
  expect(Math.abs(variables.chance.mean - 7 / 10)).toBeLessThan(4.5 * variables.chance.mcse);
  expect([converged, warnings]).toEqual([true, []]);
  const files = [
    { name: 'a', content: new Blob(['{"N": 8}']) },
    { name: 'b', content: `list(N = 8, hit = c(${HITS}))` },
  ];
  for (const data of [new TextEncoder().encode(`hit\n${HITS.join('\n')}`), files]) {
    expect((await drawsFrom(data)).draws).toEqual(draws);
  }
});

test('two files may not disagree, unless `set` settles it', async () => {
  const data = [
    { name: 'a.R', content: 'N <- 1; hit <- 1' },
    { name: 'b.json', content: '{"N": 1, "hit": [0]}' },
  ];
  await expect(run({ model: COIN, data })).rejects.toThrow('a.R and b.json give different values for hit.');
  const { variables } = await run({ model: COIN, data, set: { hit: 0 } });
  expect(Math.abs(variables.chance.mean - 1 / 3)).toBeLessThan(4.5 * variables.chance.mcse);
});

test('a simulation keeps its design as data, and its truth apart', async () => {
  const model = `model { shift ~ dnorm(0, 1); slope ~ dnorm(0, 1)
    for (i in 1:N) { x[i] ~ dnorm(0, 1); y[i] ~ dnorm(shift + slope * x[i], 1e8) } }`;
  const { data, truth, simulated } = await runForwards({ model, data: { x: [1, 2] }, set: { N: 2, slope: 3 } });
  const y = [3, 6].map((rise) => expect.closeTo(truth.shift + rise, 2));
  expect({ data, truth, simulated }).toEqual({
    data: { N: 2, x: [1, 2], y },
    truth: { shift: expect.any(Number), slope: 3 },
    simulated: ['y'],
  });
});

test('an error has its line and column, in the model or in the data', async () => {
  const inModel = await failureOf({ model: COIN.replace('dbern', 'dbrn'), data: { N: 1 } });
  expect(inModel).toBeInstanceOf(ModelError);
  expect(inModel).toMatchObject({ line: 3, column: 29, reason: expect.stringContaining('dbern') });
  const inData = await failureOf({
    model: COIN,
    data: [{ name: 'd.R', content: `\r\nhit <- c(${'1, '.repeat(999)}\x1b)` }],
  });
  expect(inData).toMatchObject({ file: 'd.R', line: 2, column: 3007 });
  const [line, carets] = inData.excerpt.split('\n');
  expect([line.length < 110, line[carets.indexOf('^')]]).toEqual([true, '\uFFFD']);
  expect(await failureOf({ model: COIN, data: '{\n"N": 1 "hit": 1}' })).toMatchObject({ line: 2, column: 8 });
});

test.each([
  [{ model: COIN, prior_only: true }, 'It belongs in request.priorOnly.'],
  [{ model: COIN, monitor: 'chance' }, 'request.monitor must be a list of texts.'],
  [{ model: COIN, data: 3 }, 'request.data must be an object'],
  [{ model: 'coin.bug' }, "looks like a file's name"],
  [{ data: {} }, "request.model must be the model's text."],
])('run refuses %j, and says what to write', async (request, message) => {
  await expect(run(request)).rejects.toThrow(message);
});

test('a run tells of its progress, and can be stopped', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: (progress) => progress > 0 && controller.abort() };
  const running = run({ model: COIN, data: { N: 8, hit: HITS }, method: 'gibbs', draws: 1e6 }, options);
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
});
