import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';

const { CHROMIUM } = process.env;
const SHELL = `${CHROMIUM}-headless-shell`;
/** A test's page closes before optimising its JavaScript would pay. WebAssembly is still optimised. */
const UNOPTIMISED = '--js-flags=--no-maglev --no-turbofan';

/** The whole browser, as users have it. */
export const launchChromium = () => chromium.launch({ executablePath: CHROMIUM, args: ['--disable-quic'] });

/**
 * The same engine without the browser's own windows, which take two thirds of the time needed to open a page.
 * Debian installs it beside Chromium, and Playwright's own build uses it anyway.
 */
export const launchHeadlessShell = (flags = []) =>
  chromium.launch({
    executablePath: existsSync(SHELL) ? SHELL : CHROMIUM,
    args: ['--disable-quic', '--disable-gpu', '--disable-software-rasterizer', UNOPTIMISED, ...flags],
  });
