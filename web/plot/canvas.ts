import { rgb } from 'd3-color';
import { t } from '../words/index.ts';
import { heightOf, widthOf } from './geometry.ts';
import { PALETTE, type Theme } from './palette.ts';
import type { Font, ImageShape, PathShape, Picture, TextShape } from './shapes.ts';
import { baselineOffset, FONT_FAMILY, HALO_OPACITY, HALO_WIDTH, type Measure } from './typography.ts';

type Colours = (typeof PALETTE)[Theme];
type Context = CanvasRenderingContext2D;

const ALIGN = { start: 'left', middle: 'center', end: 'right' } as const;

const ORIGIN = { x: 0, y: 0 };

const cssFont = ({ size, bold }: Font) => `${bold ? 'bold ' : ''}${size}px ${FONT_FAMILY}`;

function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext('2d');
  if (!context) throw new Error(t`This browser can’t draw on a canvas.`);
  return context;
}

let ruler: Context | undefined;
/** Most of a figure's words are the same from one redraw to the next. */
const widths = new Map<string, number>();
const MOST_WIDTHS = 2000;

export const measureText: Measure = (text, font) => {
  const key = `${font.size} ${font.bold} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler ??= contextOf(document.createElement('canvas'));
    ruler.font = cssFont(font);
    width = ruler.measureText(text).width;
    if (widths.size >= MOST_WIDTHS) widths.clear();
    widths.set(key, width);
  }
  return width;
};

/** Assigning a size reallocates a canvas, even if it is the same size. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Sizes the canvas to `ratio` device pixels for each of the picture's, and paints it. */
export function paint(canvas: HTMLCanvasElement, picture: Picture, theme: Theme, ratio: number): void {
  const [width, height] = [Math.round(picture.width * ratio), Math.round(picture.height * ratio)];
  resize(canvas, width, height);
  const colours = PALETTE[theme];
  const context = contextOf(canvas);
  context.resetTransform();
  context.fillStyle = colours.surface;
  context.fillRect(0, 0, width, height);
  context.scale(ratio, ratio);
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', direction: 'ltr' });

  for (const { clip, shapes } of picture.layers) {
    context.save();
    if (clip) {
      context.beginPath();
      context.rect(clip.left, clip.top, widthOf(clip), heightOf(clip));
      context.clip();
    }
    let font: Font | undefined;
    for (const shape of shapes) {
      // Setting a font is slow, even if it is the same one.
      if (shape.kind === 'text' && shape.font !== font) context.font = cssFont((font = shape.font));
      // Each painter sets all that it uses, which is quicker than saving and restoring it.
      if (shape.kind === 'path') paintPath(context, shape, colours, ratio);
      else if (shape.kind === 'text') paintText(context, shape, colours);
      else paintImage(context, shape, theme);
    }
    context.restore();
  }
}

function paintPath(context: Context, shape: PathShape, colours: Colours, ratio: number): void {
  const { d, fill, stroke, width = 1, dash, opacity = 1, at } = shape;
  const path = new Path2D(d);
  context.globalAlpha = opacity;
  context.lineWidth = width;
  if (dash) context.setLineDash(dash);
  if (fill) context.fillStyle = colours[fill];
  if (stroke) context.strokeStyle = colours[stroke];
  for (const { x, y } of at ?? [ORIGIN]) {
    if (at) context.setTransform(ratio, 0, 0, ratio, x * ratio, y * ratio);
    if (fill) context.fill(path);
    if (stroke) context.stroke(path);
  }
  if (at) context.setTransform(ratio, 0, 0, ratio, 0, 0);
  if (dash) context.setLineDash([]);
}

function paintText(context: Context, shape: TextShape, colours: Colours): void {
  const { text, font, fill, align, upright, halo } = shape;
  const [x, y] = upright ? [-shape.y, shape.x] : [shape.x, shape.y];
  context.textAlign = ALIGN[align];
  if (upright) context.transform(0, -1, 1, 0, 0, 0);
  if (halo) {
    Object.assign(context, { strokeStyle: colours.surface, lineWidth: HALO_WIDTH, globalAlpha: HALO_OPACITY });
    context.strokeText(text, x, y + baselineOffset(font));
  }
  context.fillStyle = colours[fill];
  context.globalAlpha = 1;
  context.fillText(text, x, y + baselineOffset(font));
  if (upright) context.transform(0, 1, -1, 0, 0, 0);
}

function paintImage(context: Context, shape: ImageShape, theme: Theme): void {
  const { box, smooth } = shape;
  context.imageSmoothingEnabled = smooth;
  context.globalAlpha = 1;
  context.drawImage(bitmapOf(shape, theme), box.left, box.top, widthOf(box), heightOf(box));
}

let bitmap: HTMLCanvasElement | undefined;

/** An image's cells, one pixel each, until the next call reuses the canvas. */
export function bitmapOf({ width, height, alpha, fill }: ImageShape, theme: Theme): HTMLCanvasElement {
  const { r, g, b } = rgb(PALETTE[theme][fill]);
  const image = new ImageData(width, height);
  const { data } = image;
  for (let cell = 0; cell < alpha.length; cell++) {
    data[4 * cell] = r;
    data[4 * cell + 1] = g;
    data[4 * cell + 2] = b;
    data[4 * cell + 3] = alpha[cell] ?? 0;
  }
  bitmap ??= document.createElement('canvas');
  resize(bitmap, width, height);
  contextOf(bitmap).putImageData(image, 0, 0);
  return bitmap;
}
