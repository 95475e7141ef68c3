// Sets up whatever is missing, and puts the pinned tools first on PATH.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { environment } from './environment.js';
import { fail, ROOT, run } from './run.js';

function installPackages() {
  const lock = readFileSync(join(ROOT, 'package-lock.json'), 'utf8');
  const installed = join(ROOT, 'node_modules', '.installed-lock');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === lock) return;
  // Under `prepare`, npm hands down the flags of the command that began it.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-global', '--no-dry-run', '--loglevel=error']);
  writeFileSync(installed, lock);
}

export function setUpToolchain() {
  if (process.platform === 'win32') {
    fail('Building needs Linux or macOS. On Windows, use WSL: https://learn.microsoft.com/windows/wsl/install');
  }
  const compilers = environment(join(ROOT, 'wasm/toolchain/compilers.yml'));
  const binaryen = environment(join(ROOT, 'wasm/toolchain/binaryen.yml'));
  const ccache = environment(join(ROOT, 'wasm/toolchain/ccache.yml'));
  installPackages();
  Object.assign(process.env, {
    PATH: [join(ROOT, 'node_modules/.bin'), join(compilers, 'bin'), join(ccache, 'bin'), process.env.PATH].join(
      delimiter,
    ),
    CXX: 'clang++',
    CMAKE_PREFIX_PATH: compilers,
    EM_BINARYEN_ROOT: binaryen,
    // The built command must work on the user's Node, which may not be the toolchain's.
    USER_NODE: process.execPath,
  });
}
