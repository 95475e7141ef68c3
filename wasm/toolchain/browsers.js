// Finds the browsers that the tests drive, and installs those that are missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from './environment.js';
import { ROOT, run } from './run.js';

/** The path of the first of these programs that is installed. @param {string[]} names */
const find = (...names) =>
  names.map((name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout?.trim()).find(Boolean);

/** @param {string} command @param {string[]} args */
const succeeds = (command, args) => spawnSync(command, args, { stdio: 'inherit' }).status === 0;

/**
 * The first of `names` that is installed. Where there is none, Debian's `packages` are installed if we may.
 * @param {string[]} names
 * @param {string[]} packages
 */
function systemProgram(names, packages) {
  if (!find(...names) && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    if (succeeds('apt-get', ['update', '-qq'])) {
      succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages, 'fonts-liberation']);
    }
  }
  return find(...names);
}

function condaFirefox() {
  const prefix = environment(join(ROOT, `wasm/toolchain/firefox-${process.platform}.yml`));
  // On Linux it doesn't look in its environment for GTK, which the machine may lack.
  process.env.FIREFOX_LIBRARIES = join(prefix, 'lib');
  return join(prefix, 'bin/firefox');
}

/** On Linux, the path of WebKitGTK's driver, which needs a display. A Mac gets Playwright's own build. */
function webkit() {
  if (process.platform === 'darwin') return succeeds('playwright-core', ['install', 'webkit']) && 'playwright';
  const driver = systemProgram(['WebKitWebDriver'], ['webkit2gtk-driver']);
  return driver && systemProgram(['xvfb-run'], ['xvfb', 'xauth']) && driver;
}

export const NO_WEBKIT =
  'The tests in WebKit (Safari’s engine) were SKIPPED, because it could not be installed here.\n' +
  'On Debian or Ubuntu, run `sudo apt-get install webkit2gtk-driver xvfb xauth`, and test again.';

/** Sets CHROMIUM, unless Playwright's own build is used; FIREFOX; and WEBKIT, which is empty if there is none. */
export function setUpBrowsers() {
  const chromium =
    process.env.CHROMIUM || systemProgram(['chromium', 'chromium-browser', 'google-chrome'], ['chromium']);
  if (chromium) process.env.CHROMIUM = chromium;
  else run('playwright-core', ['install', 'chromium']);
  // Most tests use this where it lies beside Chromium: see tests/browser/chromium.js.
  if (chromium === '/usr/bin/chromium') systemProgram(['chromium-headless-shell'], ['chromium-headless-shell']);

  const firefoxes = ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'];
  process.env.FIREFOX ||= systemProgram(firefoxes, ['firefox-esr']) ?? condaFirefox();
  process.env.WEBKIT ||= webkit() || '';
}
