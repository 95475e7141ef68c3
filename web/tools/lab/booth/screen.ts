// Shows a stimulus for whole frames, at whole device pixels, and measures how long it stayed.
import { BACKGROUND, paintPlace, placesIn, SIDE } from '../picture.ts';

export interface Presentation {
  duration: number;
  frames?: number;
  /** Whether it was shown as meant. */
  isClean: boolean;
}

/** In milliseconds. Between them, they keep trials under two a second however fast the answers come. */
const FIXATION = 400;
const EXPOSURE = 200;
/** Browsers round their clocks. */
const CLOCK_SLACK = 2;

/** In checks. */
const [MARGIN, GAP] = [2, 8];
const [WIDTH, HEIGHT] = [2 * (SIDE + MARGIN) + GAP, SIDE + 2 * MARGIN];
/** In CSS pixels. */
const LARGEST_CHECK = 7;

async function nextFrame(signal: AbortSignal): Promise<number> {
  const time = await new Promise<number>(requestAnimationFrame);
  signal.throwIfAborted();
  return time;
}

const gapsIn = (times: number[]) => times.slice(1).map((time, i) => time - (times[i] ?? time));

/** The times of the frames from the one at `start` to the first that is so many milliseconds later. */
async function framesFrom(start: number, milliseconds: number, signal: AbortSignal): Promise<number[]> {
  const times = [start];
  for (let now = start; now - start < milliseconds;) times.push((now = await nextFrame(signal)));
  return times;
}

export const wait = async (milliseconds: number, signal: AbortSignal) =>
  framesFrom(await nextFrame(signal), milliseconds, signal);

/** Sizes the canvas, marks the places, and gives a function that puts the stimulus on or takes it off. */
function prepare(canvas: HTMLCanvasElement, codes: ArrayLike<number>) {
  const room = Math.min(LARGEST_CHECK, innerWidth / WIDTH, (0.5 * innerHeight) / HEIGHT);
  const check = Math.max(1, Math.floor(room * devicePixelRatio));
  [canvas.width, canvas.height] = [WIDTH * check, HEIGHT * check];
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.scale(check, check);
  context.imageSmoothingEnabled = false;
  const fill = (colour: string, x: number, y: number, width: number, height = width) => {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  };
  fill(BACKGROUND, 0, 0, WIDTH, HEIGHT);

  const places = placesIn(codes).map((place, _, all) => ({
    image: paintPlace(document.createElement('canvas'), codes, place),
    left: all.length === 1 ? (WIDTH - SIDE) / 2 : MARGIN + place * (SIDE + GAP),
  }));
  // Ticks outside each square point at the pattern's middle, and cover none of it.
  const line = Math.max(1, Math.round(check / 6)) / check;
  const tick = (x: number, y: number, across: number, down: number) =>
    fill('#333', x - across, y - down, 2 * across, 2 * down);
  for (const { left } of places) {
    for (const end of [-1.25, SIDE + 1.25]) {
      tick(left + SIDE / 2, MARGIN + end, line, 0.75);
      if (places.length === 1) tick(left + end, HEIGHT / 2, 0.75, line);
    }
  }
  if (places.length > 1) {
    tick(WIDTH / 2, HEIGHT / 2, 1, line);
    tick(WIDTH / 2, HEIGHT / 2, line, 1);
  }
  return (isOn: boolean) => {
    for (const { image, left } of places) {
      if (isOn) context.drawImage(image, left, MARGIN);
      else fill(BACKGROUND, left, MARGIN, SIDE);
    }
  };
}

export async function show(
  canvas: HTMLCanvasElement,
  codes: ArrayLike<number>,
  signal: AbortSignal,
): Promise<Presentation> {
  const setStimulus = prepare(canvas, codes);
  const fixation = await wait(FIXATION, signal);
  const gaps = gapsIn(fixation).sort((a, b) => a - b);
  const frame = gaps[gaps.length >> 2] ?? 0;
  const onset = fixation.at(-1) ?? 0;
  setStimulus(true);
  const times = await framesFrom(onset, EXPOSURE - frame / 2, signal).finally(() => setStimulus(false));
  const duration = (times.at(-1) ?? onset) - onset;
  // A late frame after the last would have kept the stimulus up, too.
  const longest = Math.max(...gapsIn([...times, await nextFrame(signal)]));
  const isClean = longest < 1.5 * frame + CLOCK_SLACK && Math.abs(duration - EXPOSURE) < EXPOSURE / 10;
  return { duration: Math.round(10 * duration) / 10, frames: times.length - 1, isClean };
}
