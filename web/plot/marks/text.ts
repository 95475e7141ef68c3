import { boxAround, centreOf, contains, grow, moveInto, type Point } from '../geometry.ts';
import { type Mark, toPixel } from '../mark.ts';
import type { Role } from '../palette.ts';
import type { Align, Font } from '../shapes.ts';
import { FONTS, sizeOfText, textLines } from '../typography.ts';

export interface TextOptions extends Partial<Font>, Pick<Mark, 'states'> {
  readonly role?: Role;
  readonly align?: Align;
  /** A shift in pixels, rightwards and downwards. */
  readonly dx?: number;
  readonly dy?: number;
}

const TO_CENTRE = { start: 0.5, middle: 0, end: -0.5 };

/** Words at a fixed place, moved only as far as it takes to stay whole. To name a mark, give that mark a `label`. */
export function text(at: Point, words: string, options: TextOptions = {}): Mark {
  const { role = 'data', align = 'middle', dx = 0, dy = 0, size = FONTS.label.size, bold } = options;
  const font = { size, bold };
  return {
    states: options.states,
    draw(frame) {
      const point = toPixel(frame, at);
      if (!contains(grow(frame.area, 0.5), point)) return { shapes: [] };
      const extent = sizeOfText(words, font, frame.measure);
      const offset = TO_CENTRE[align] * extent.width;
      const box = moveInto(boxAround({ x: point.x + dx + offset, y: point.y + dy }, extent), frame.area);
      const { x, y } = centreOf(box);
      return {
        shapes: textLines({ text: words, x: x - offset, y, font, align, fill: role, halo: true }),
        solids: [box],
      };
    },
  };
}
