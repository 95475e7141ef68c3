// Writes build/tidy/build.ninja, so that Ninja runs clang-tidy on each unit that has changed since it last passed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { environment } from './environment.js';
import { ROOT } from './run.js';

const FOLDER = join(ROOT, 'build/tidy');

/**
 * The units that a build compiles, each with its flags but for precompiled headers, which this Clang can't read.
 * @param {string} preset
 * @param {string} extraFlags
 */
function unitsOf(preset, extraFlags = '') {
  /** @type {{ directory: string, command: string, file: string }[]} */
  const all = JSON.parse(readFileSync(join(ROOT, 'build', preset, 'compile_commands.json'), 'utf8'));
  return all
    .filter(({ file }) => !file.includes('cmake_pch'))
    .map(({ directory, command, file }) => ({
      directory,
      command: `${command.replace(/ -Xclang -include-pch .*cmake_pch\.hxx"?| -o .*/g, '')} ${extraFlags} "${file}"`,
      file,
    }));
}

/** The bindings compile only under Emscripten, whose driver adds flags out of clang-tidy's sight. */
function bindings() {
  const added = execFileSync('em++', ['--cflags'], { encoding: 'utf8' });
  const flags = added.match(/-target \S+|--sysroot=\S+|-iwithsysroot\S+/g)?.join(' ');
  return unitsOf('wasm', flags).filter(({ file }) => /^(build\/wasm\/)?wasm\//.test(relative(ROOT, file)));
}

/** Returns the folder in which to run Ninja. Both presets must have been configured. */
export function planTidy() {
  const program = join(environment(join(ROOT, 'wasm/toolchain/clang-tidy.yml')), 'bin/clang-tidy');
  const units = [...unitsOf('native'), ...bindings()];
  let plan = `rule tidy
  command = '${program}' --quiet -p . "--extra-arg=-Wp,-dependency-file,$$PWD/$out.d,-MT,$out" $unit && touch $out # $flags
  depfile = $out.d
  description = clang-tidy $out\n`;
  for (const { file, command } of units) {
    const name = relative(ROOT, file).replace(/\W/g, '-');
    // The flags are in the command, as a comment, so that a unit is checked again when they change.
    plan += `build ${name}: tidy ../../.clang-tidy\n  unit = ${relative(FOLDER, file)}\n  flags = ${command}\n`;
  }
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, 'compile_commands.json'), JSON.stringify(units));
  writeFileSync(join(FOLDER, 'build.ninja'), plan);
  return FOLDER;
}
