import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import browserslist from 'browserslist';
import baseline from 'eslint-plugin-baseline-js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { NEWER_ATTRIBUTES, NEWER_MEMBERS, SUPPORTED_FEATURES } from './wasm/toolchain/compatibility.js';

// Each folder of web/ may import only from those before it.
const LAYERS = 'words data engine analysis api plot figures tools lessons page teach offline cli build'.split(' ');
// So may these subfolders. Their siblings may import from all of them, but not from each other.
const SHARED = { figures: ['common', 'experiment-runs'], tools: ['common'] };

const after = (folders, folder) => folders.slice(folders.indexOf(folder) + 1);

function barringSiblings([layer, shared]) {
  const folders = readdirSync(`${import.meta.dirname}/web/${layer}`).filter((name) => !name.includes('.'));
  return folders.map((folder) => {
    const allowed = [folder, ...(shared.includes(folder) ? shared.slice(0, shared.indexOf(folder)) : shared)];
    return barring(`${layer}/${folder}`, [...after(LAYERS, layer), ...folders.filter((f) => !allowed.includes(f))]);
  });
}

const barring = (folder, barred) => ({
  files: [`web/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\./)+(${barred.join('|')})/`, message: 'Imports run one way: see docs/architecture.md.' },
        ],
      },
    ],
  },
});

/** Holds what runs in a browser to `browserslist` in package.json. Each rule finds uses that the other two miss. */
const COMPATIBILITY = {
  files: ['web/**/*.ts'],
  ignores: ['web/{cli,build}/**', 'web/engine/node*.ts'],
  plugins: { baseline, tscompat },
  // tscompat takes the first two, which have had bugs, for missing, and our own Scheduler for the browser's.
  settings: { polyfills: ['CanvasRenderingContext2D.font', 'KeyboardEvent.repeat', 'Scheduler'] },
  rules: {
    // Whole features, on inherited and optional types too. It counts in years, so what is supported is excepted.
    'baseline/use-baseline': [
      'error',
      {
        available: 2020,
        // An opaque canvas is only a hint. Of `navigator.storage`, only `estimate` is missing, which tscompat finds.
        ignoreFeatures: [...SUPPORTED_FEATURES, 'canvas-2d-alpha', 'storage-manager'],
        includeWebApis: { preset: 'type-aware' },
        includeJsBuiltins: { preset: 'type-aware' },
      },
    ],
    // Later additions to an old feature: first of its instances (`URLSearchParams.size`), then static (`URL.parse`).
    'tscompat/tscompat': ['error', { browserslist: browserslist() }],
    'no-restricted-properties': [
      'error',
      ...NEWER_MEMBERS.map((member) => ({ ...member, message: 'A supported browser lacks it.' })),
    ],
  },
};

const ATTRIBUTE = `(${NEWER_ATTRIBUTES.join('|')})`;
const barringMarkup = (files, selector) => ({
  files: [files],
  rules: { 'no-restricted-syntax': ['error', { selector, message: 'A supported browser lacks this attribute.' }] },
});

export default defineConfig(
  { ignores: ['build', 'dist', 'web/engine/generated'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  COMPATIBILITY,
  barringMarkup('web/**', `[tag.name=html] > .quasi > [value.raw=/\\s[?.]?${ATTRIBUTE}[=\\s>]/]`),
  barringMarkup(
    'web/build/site/**',
    `:matches([callee.name=/^(tag|open|button)$/], [id.name=attributes]) > * > [key.name=/^${ATTRIBUTE}$/]`,
  ),
  LAYERS.slice(0, -1).map((layer) => barring(layer, after(LAYERS, layer))),
  Object.entries(SHARED).flatMap(barringSiblings),
);
