// What the npm scripts run. Plain JavaScript, because it runs before anything is installed.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { NO_WEBKIT, setUpBrowsers } from './browsers.js';
import { environment } from './environment.js';
import { fuzz } from './fuzz.js';
import { cppFiles, lint } from './lint.js';
import { CTEST, testQuickly } from './quick.js';
import { ROOT, run, runTogether } from './run.js';
import { setUpToolchain } from './toolchain.js';

const [task = '', ...args] = process.argv.slice(2);

/** @param {'native' | 'wasm' | 'fuzz'} preset */
function compile(preset, target = 'all') {
  const cache = join(ROOT, 'build', preset, 'CMakeCache.txt');
  const configured =
    existsSync(join(ROOT, 'build', preset, 'build.ninja')) &&
    statSync(cache).mtimeMs > statSync(join(ROOT, 'CMakePresets.json')).mtimeMs &&
    readFileSync(cache, 'utf8').includes(`${process.env.CMAKE_PREFIX_PATH}/bin/cmake`);
  const configure = ['--preset', preset, '--fresh'];
  if (!configured && preset === 'wasm') run('emcmake', ['cmake', ...configure]);
  if (!configured && preset !== 'wasm') run('cmake', configure);
  run('cmake', ['--build', '--preset', preset, '--target', target]);
}

function build() {
  compile('wasm');
  run('node', ['web/build/build.ts']);
}

/** Each has steps that use only one core, so they run side by side. @param {string[]} tasks */
const runTasks = (...tasks) => runTogether(...tasks.map((name) => ['node', 'wasm/toolchain/tasks.js', name]));

/** @type {Record<string, () => void | Promise<void>>} */
const TASKS = {
  build,
  prepare: build,
  start() {
    build();
    run(process.execPath, ['dist/cli.js', 'serve', ...args]);
  },
  'build:core'() {
    compile('native');
  },
  'build:engine'() {
    compile('wasm');
    run('node', ['web/build/engine.ts']);
  },
  'test:core'() {
    compile('native');
    run('ctest', CTEST);
  },
  async test() {
    setUpBrowsers();
    await runTasks('test:core', 'build');
    run('vitest', ['run']);
    await lint();
    if (!process.env.WEBKIT) console.warn(NO_WEBKIT);
  },
  async 'test:quick'() {
    await runTasks('build:core', 'build:engine');
    await testQuickly(args.join(' '));
  },
  lint() {
    build();
    compile('native', 'build.ninja');
    return lint();
  },
  /** Installs the last commit from its git URL, which costs a whole build. */
  'test:git'() {
    process.env.INSTALL_FROM = 'git';
    run('vitest', ['run', 'tests/package']);
  },
  bench() {
    setUpBrowsers();
    build();
    process.env.PEERS = environment(join(ROOT, 'tests/bench/peers.yml'));
    run('node', ['tests/bench/bench.js', ...args]);
  },
  translate() {
    build();
    run('node', ['web/build/translate.ts', ...args.map((folder) => resolve(process.env.INIT_CWD ?? '', folder))]);
  },
  validate() {
    build();
    process.env.PEERS = environment(join(ROOT, 'tests/bench/peers.yml'));
    run('node', ['tests/validation/validate.js', ...args]);
  },
  fuzz() {
    compile('fuzz', 'fuzzers');
    fuzz(Number(args[0] ?? 90));
  },
  format() {
    run('prettier', ['--write', '--log-level=warn', '.']);
    run('clang-format', ['-i', ...cppFiles()]);
    run('node', ['web/build/words/extract.ts']);
  },
  /** Runs any command with the toolchain on PATH: `npm run tool -- vitest run tests/engine`. */
  tool() {
    setUpBrowsers();
    run(args[0] ?? 'bash', args.slice(1));
  },
};

/** npm runs `prepare` to pack this or install it elsewhere, but also after a plain install here, which needs no build. */
const isPlainInstall =
  task === 'prepare' &&
  !['pack', 'publish'].includes(process.env.npm_command ?? '') &&
  relative(ROOT, process.env.npm_config_local_prefix ?? '/') === '';

if (!isPlainInstall) {
  setUpToolchain();
  await TASKS[task]?.();
}
