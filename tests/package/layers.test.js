// ESLint holds web/ to its layers; this does the same for the C++.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** What each folder of core/ may include, besides itself. */
const BELOW = {
  math: [],
  distributions: ['math'],
  observers: ['math'],
  models: ['math', 'distributions', 'observers', 'diagnostics'],
  diagnostics: ['math'],
  inference: ['math', 'diagnostics'],
  analysis: ['math', 'distributions', 'observers', 'models', 'diagnostics', 'inference'],
  language: ['math', 'diagnostics', 'inference'],
  lessons: ['math', 'distributions', 'observers', 'models', 'diagnostics', 'inference', 'analysis'],
};

const INCLUDES = readdirSync('core', { recursive: true })
  .filter((file) => /\.[ch]pp$/.test(file))
  .flatMap((file) =>
    [...readFileSync(`core/${file}`, 'utf8').matchAll(/^#include (\S+)/gm)].map(([, header]) => ({ file, header })),
  );

test("the core's includes run one way, and no method of inference knows a model", () => {
  const upward = INCLUDES.filter(({ file, header }) => {
    const [from] = file.split('/');
    return header.startsWith('"') && ![from, ...BELOW[from]].some((folder) => header.startsWith(`"${folder}/`));
  });
  expect(INCLUDES.length).toBeGreaterThan(0);
  expect(upward).toEqual([]);
});

/** Each may include those before it. */
const STAGES = [
  'expression',
  'data',
  'syntax',
  'distributions',
  'functions',
  'graph',
  'program',
  'reductions',
  'sampling',
  'run',
];

test("the stages of the language's compiler include only earlier ones", () => {
  const stageOf = (path) => STAGES.indexOf(path.split('/')[1]);
  const within = INCLUDES.filter(({ file, header }) => file.startsWith('language/') && header.startsWith('"language/'));
  expect(within.length).toBeGreaterThan(0);
  expect(within.filter(({ file, header }) => stageOf(header) > stageOf(file) || stageOf(header) < 0)).toEqual([]);
});

test('the core includes nothing of Emscripten, no streams, and no random numbers that vary by platform', () => {
  const barred = /^<(emscripten.*|[a-z]*stream|filesystem|format|random|thread)>$/;
  expect(INCLUDES.filter(({ header }) => barred.test(header))).toEqual([]);
});

// No compiler would notice, unless one file came to include both.
test('no two headers of the core define types of the same name', () => {
  const definition = /^(?:struct |class |enum class |BOOST_DEFINE_FIXED_ENUM_CLASS\()(\w+)[ ,]/gm;
  const names = readdirSync('core', { recursive: true })
    .filter((file) => file.endsWith('.hpp'))
    .flatMap((file) => [...readFileSync(`core/${file}`, 'utf8').matchAll(definition)])
    .map(([, name]) => name);
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
