// WebKitGTK on a display of its own, driven through WebDriver.
import { spawn } from 'node:child_process';
import { Builder, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** WebDriver can't run a script ahead of the page's own, so this hears only the errors after loading. */
const KEEP_ERRORS = `window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));`;

/** The display has no graphics card, and painting directly costs less than imitating one. */
const NO_GPU = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

/** Each tab is a new session, with nothing stored. The window can't be narrower than about 450 pixels. */
async function newTab(server, viewport) {
  const driver = await new Builder().usingServer(server).withCapabilities({ browserName: 'MiniBrowser' }).build();
  await driver.manage().setTimeouts({ script: 120_000 });
  await driver.manage().window().setRect(viewport);
  const evaluate = (script) => driver.executeScript(`return ${script}`);
  const errors = [];
  const collectErrors = async () => errors.push(...(await evaluate('window.errors ?? []')));
  return {
    async goto(address) {
      await collectErrors();
      await driver.get(address);
      await driver.executeScript(KEEP_ERRORS);
    },
    evaluate,
    click: async (find) => (await evaluate(find)).click(),
    press: async (find, key) =>
      (await evaluate(find)).sendKeys(Key[key.replace(/\B[A-Z]/, '_$&').toUpperCase()] ?? key),
    upload: async (find, file) => (await evaluate(find)).sendKeys(file),
    async close() {
      await collectErrors().finally(() => driver.quit());
      return errors;
    },
  };
}

export async function launchWebKitGtk(program) {
  const port = await findFreePort('127.0.0.1');
  // A process group of its own lets the display, the driver and the browser be ended together.
  const { pid } = spawn('xvfb-run', ['--auto-servernum', program, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...NO_GPU, GDK_BACKEND: 'x11' },
  });
  const close = () => void process.kill(-pid);
  const server = `http://127.0.0.1:${port}`;
  await waitForServer(server, 120_000);
  return { newTab: (viewport) => newTab(server, viewport), close };
}
