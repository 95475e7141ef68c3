// The core's sRGB codes, as pixels.
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** These two are as in core/analysis/lab/apparatus.cpp. */
export const SIDE = 24;
export const BACKGROUND = 'rgb(188 188 188)';

/** One canvas pixel for each check of a place, counted from 0. */
export function paintPlace(canvas: HTMLCanvasElement, codes: ArrayLike<number>, place: number): HTMLCanvasElement {
  const image = new ImageData(SIDE, SIDE);
  for (let check = 0; check < SIDE * SIDE; check++) {
    const grey = codes[place * SIDE * SIDE + check] ?? 0;
    image.data.set([grey, grey, grey, 255], 4 * check);
  }
  canvas.width = canvas.height = SIDE;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

export const placesIn = (codes: ArrayLike<number>) => (codes.length > SIDE * SIDE ? [0, 1] : [0]);

export const picture = (codes: ArrayLike<number>, place: number, caption: string) =>
  html`<figure class="picture">
    <canvas
      aria-hidden="true"
      ${ref((canvas) => canvas && paintPlace(canvas as HTMLCanvasElement, codes, place))}
    ></canvas>
    <figcaption>${caption}</figcaption>
  </figure>`;
