// An observer who knows the stimulus only from its documentation and the canvas's pixels, and answers by key.
import { randomFrom } from '../../bench/observers.js';

/** Runs in the page. With `isVirtual`, frames come as fast as they are asked for, exactly 1/60 s apart on the clock. */
function installEye(isVirtual) {
  const [side, width, height] = [24, 60, 28];
  const luminance = (code) => ((code / 255 + 0.055) / 1.055) ** 2.4;
  const pattern = Array.from({ length: side * side }, (_, i) => {
    const [x, y] = [(i % side) - 11.5, Math.floor(i / side) - 11.5];
    return Math.cos((2 * Math.PI * x) / 8) * Math.exp(-(x * x + y * y) / 32);
  });
  const norm = Math.hypot(...pattern);
  let [matches, seen, tell] = [];

  function look() {
    const canvas = document.querySelector('ideal-observer[fill]')?.shadowRoot?.querySelector('canvas.stimulus');
    if (!canvas || canvas.width * height !== canvas.height * width) return;
    const [context, check] = [canvas.getContext('2d'), canvas.width / width];
    const across = context.getImageData(0, 10 * check, canvas.width, 1).data;
    const isOn = new Set(Array.from({ length: width }, (_, x) => across[4 * check * x])).size > 3;
    if (isOn && !matches) {
      const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
      const contrastAt = (x, y) => luminance(data[4 * check * (y * canvas.width + x)]) / luminance(data[0]) - 1;
      const matchAt = (left) =>
        pattern.reduce((sum, weight, i) => sum + weight * contrastAt(left + (i % side), 2 + Math.floor(i / side)), 0);
      matches = { left: matchAt(2) / norm, middle: matchAt(18) / norm, right: matchAt(34) / norm };
    } else if (!isOn && matches) {
      [seen, matches] = [matches, undefined];
      tell?.();
    }
  }

  /** The match at each place of the stimulus that has just gone, or nothing if none comes for a while. */
  window.nextStimulus = async () => {
    if (!seen) await new Promise((resolve) => setTimeout((tell = resolve), 250));
    const found = seen;
    seen = undefined;
    return found;
  };

  if (!isVirtual) {
    const watch = () => requestAnimationFrame(() => (look(), watch()));
    return void watch();
  }
  const { port1, port2 } = new MessageChannel();
  let [now, waiting] = [0, []];
  /** Makes the frame after the next stimulus's first come late. */
  window.framesToLose = 0;
  port1.onmessage = () => {
    look();
    now += 1000 / 60;
    if (matches && window.framesToLose) [now, window.framesToLose] = [now + (window.framesToLose * 1000) / 60, 0];
    for (const callback of waiting.splice(0)) callback(now);
  };
  window.requestAnimationFrame = (callback) => waiting.push(callback) === 1 && port2.postMessage(0);
}

/** Takes effect from the page's next load. */
export const giveEye = (page, { isVirtual = true } = {}) => page.addInitScript(installEye, isVirtual);

/** Presses Space through any rest. */
export async function nextStimulus(page) {
  for (;;) {
    const matches = await page.evaluate(() => window.nextStimulus());
    if (matches) return matches;
    await page.keyboard.press('Space');
  }
}

export async function answer(page, trials, keyFor) {
  for (let trial = 0; trial < trials; trial++) await page.keyboard.press(keyFor(await nextStimulus(page)));
}

const NOISE = 0.15;

/** Each takes a place's match, in SDs of the stimulus's noise, and a draw of its own noise. */
export const OBSERVERS = {
  ideal: { efficiency: 1, respond: (match) => match },
  // Nine parts of its own variance to one of the stimulus's.
  '10% efficient': { efficiency: 0.1, respond: (match, own) => match + 3 * own },
  // At the ideal's d′ of d, its own is (d²/25) / √(1 + (2 + 2d²)/625), which is 1 where d² is 26.06.
  accelerating: { efficiency: 1 / 26.06, respond: (match, own) => match ** 2 / 25 + own },
};

export function chooser({ respond }, seed = 20_150_401) {
  const { normal } = randomFrom(seed);
  return ({ left, right }) =>
    respond(left / NOISE, normal()) > respond(right / NOISE, normal()) ? 'ArrowLeft' : 'ArrowRight';
}
