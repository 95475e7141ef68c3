// Writes build/tidy/build.ninja, so that Ninja runs clang-tidy on whatever has changed since it last passed.
//
// Most of clang-tidy's time goes on parsing the same headers for every file, so it first reads a folder's files as one
// unit. If that fails, perhaps only because two of them use the same local name, it reads each alone, and that decides.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { environment } from './environment.js';
import { ROOT } from './run.js';

/** @typedef {{ directory: string, command: string, file: string }} Compilation */

const FOLDER = join(ROOT, 'build/tidy');

/** Using-declarations, namespace aliases and conditionals, whose checks look only at a unit's main file. */
const CHECKED_ONLY_ALONE = /\busing [\w:]*::|\bnamespace \w+ =|^\s*#\s*if/m;

/**
 * How a build compiles the project's files, without its precompiled headers, which this Clang can't read.
 * @param {string} preset
 * @param {string} extraFlags
 * @returns {Compilation[]}
 */
function compilations(preset, extraFlags = '') {
  /** @type {Compilation[]} */
  const all = JSON.parse(readFileSync(join(ROOT, 'build', preset, 'compile_commands.json'), 'utf8'));
  return all
    .filter(({ file }) => !file.includes('cmake_pch'))
    .map(({ directory, command, file }) => ({
      directory,
      command: `${command.replace(/ -Xclang -include-pch .*cmake_pch\.hxx"?| -o .*/g, '')} ${extraFlags}`,
      file,
    }));
}

/** The bindings compile only under Emscripten, whose driver adds flags out of clang-tidy's sight. */
function bindings() {
  const added = execFileSync('em++', ['--cflags'], { encoding: 'utf8' });
  const flags = added.match(/-target \S+|--sysroot=\S+|-iwithsysroot\S+/g)?.join(' ');
  return compilations('wasm', flags).filter(({ file }) => relative(ROOT, file).startsWith('wasm/'));
}

/** @param {string} name @param {string} text */
function writeIfChanged(name, text) {
  const path = join(FOLDER, name);
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

/** Returns the folder in which to run Ninja. Both presets must have been configured. */
export function planTidy() {
  const program = join(environment(join(ROOT, 'wasm/toolchain/clang-tidy.yml')), 'bin/clang-tidy');
  const tidy = `'${program}' --quiet -p .`;
  const files = [...compilations('native'), ...bindings()];
  /** @type {Map<string, Compilation[]>} */
  const units = new Map();
  for (const each of files) {
    const scope = CHECKED_ONLY_ALONE.test(readFileSync(each.file, 'utf8')) ? each.file : dirname(each.file);
    const name = relative(ROOT, scope).replace(/\W/g, '-');
    units.set(name, [...(units.get(name) ?? []), each]);
  }

  mkdirSync(FOLDER, { recursive: true });
  const database = files.map((each) => ({ ...each, command: `${each.command} "${each.file}"` }));
  let plan = `rule tidy\n  command = $check && touch $out\n  depfile = $out.d\n  description = clang-tidy $out\n`;
  for (const [name, members] of units) {
    const paths = members.map(({ file }) => relative(FOLDER, file));
    const { command } = /** @type {Compilation} */ (members[0]);
    const includes = members.map(({ file }) => `#include "${file}"  // NOLINT(bugprone-suspicious-include)\n`);
    // The flags are written into the unit so that it is checked again when they change.
    writeIfChanged(`${name}.cpp`, `// ${command}\n${includes.join('')}`);
    const source = members.length > 1 ? `${name}.cpp` : paths.join();
    if (members.length > 1) database.push({ directory: FOLDER, command: `${command} ${source}`, file: source });

    const listHeaders = `--extra-arg=-ferror-limit=0 "--extra-arg=-Wp,-dependency-file,$$PWD/${name}.d,-MT,${name}"`;
    const whole = `${tidy} ${listHeaders} ${source}`;
    const check = members.length > 1 ? `(${whole} >${name}.log 2>&1 || ${tidy} ${paths.join(' ')})` : whole;
    plan += `build ${name}: tidy ${name}.cpp ${paths.join(' ')} ../../.clang-tidy\n  check = ${check}\n`;
  }
  writeIfChanged('compile_commands.json', JSON.stringify(database));
  writeIfChanged('build.ninja', plan);
  return FOLDER;
}
