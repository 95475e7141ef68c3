// Writes a picture as a standalone SVG for a paper: light theme, real text, and nothing that an editor can't import.
import { type Box, heightOf, widthOf } from './geometry.ts';
import { PALETTE } from './palette.ts';
import { rounded } from './paths.ts';
import type { ImageShape, Layer, PathShape, Picture, Shape, TextShape } from './shapes.ts';
import { baselineOffset, FONT_FAMILY, HALO_OPACITY, HALO_WIDTH } from './typography.ts';

export interface SvgOptions {
  readonly title: string;
  readonly description: string;
  /** Encodes a heat map's cells as a data URL. */
  readonly imageUrl: (image: ImageShape) => string;
}

const COLOURS = PALETTE.light;

/** Safe as the text or a quoted attribute of XML or HTML. XML admits no control characters, even escaped. */
export const escapeMarkup = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tag(name: string, attributes: Record<string, string | number | false | undefined>, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escapeMarkup(value)}"`;
  });
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

const placed = (box: Box) => ({ x: box.left, y: box.top, width: widthOf(box), height: heightOf(box) });

export function toSvg({ width, height, layers }: Picture, { title, description, imageUrl }: SvgOptions): string {
  const writeShape = (shape: Shape) =>
    shape.kind === 'path' ? writePath(shape) : shape.kind === 'text' ? writeText(shape) : writeImage(shape, imageUrl);
  const writeLayer = ({ clip, shapes }: Layer, index: number) => {
    const content = shapes.map(writeShape).filter(Boolean).join('\n');
    if (!clip || !content) return content;
    const id = `clip-${index}`;
    return tag('clipPath', { id }, tag('rect', placed(clip))) + tag('g', { 'clip-path': `url(#${id})` }, content);
  };
  const parts = [
    tag('title', {}, escapeMarkup(title)),
    tag('desc', {}, escapeMarkup(description)),
    tag('rect', { width, height, fill: COLOURS.surface }),
    ...layers.map(writeLayer),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'font-family': FONT_FAMILY.replaceAll('"', "'"),
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return `${tag('svg', root, `\n${parts.filter(Boolean).join('\n')}\n`)}\n`;
}

function writePath({ d, fill, stroke, width, dash, opacity, at }: PathShape): string {
  if (!d) return '';
  const style = {
    fill: fill ? COLOURS[fill] : 'none',
    'fill-opacity': fill && opacity,
    stroke: stroke && COLOURS[stroke],
    'stroke-opacity': stroke && opacity,
    'stroke-width': stroke && width,
    'stroke-dasharray': dash?.join(' '),
  };
  if (!at) return tag('path', { d, ...style });
  const copies = at.map(({ x, y }) => tag('path', { d, transform: `translate(${rounded(x)} ${rounded(y)})` }));
  return tag('g', style, copies.join(''));
}

function writeText({ text, x, y, font, fill, align, upright, halo }: TextShape): string {
  const setting = {
    x,
    y: y + baselineOffset(font),
    transform: upright && `rotate(-90 ${rounded(x)} ${rounded(y)})`,
    'text-anchor': align,
    'font-size': font.size,
    'font-weight': font.bold && 'bold',
  };
  // A second copy makes the halo, as several editors ignore `paint-order`.
  const rim = { fill: 'none', stroke: COLOURS.surface, 'stroke-width': HALO_WIDTH, opacity: HALO_OPACITY };
  const words = escapeMarkup(text);
  return (
    (halo ? tag('text', { ...setting, ...rim }, words) : '') + tag('text', { ...setting, fill: COLOURS[fill] }, words)
  );
}

const writeImage = (image: ImageShape, imageUrl: SvgOptions['imageUrl']) =>
  tag('image', {
    ...placed(image.box),
    preserveAspectRatio: 'none',
    'image-rendering': !image.smooth && 'pixelated',
    'xlink:href': imageUrl(image),
  });
