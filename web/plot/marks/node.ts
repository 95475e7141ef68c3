import { between, distance, isFinitePoint, type Point, squareAround } from '../geometry.ts';
import { type Frame, type Mark, type MarkOptions, toPixel, type Unlabelled } from '../mark.ts';
import { boxPath, circlePath } from '../paths.ts';
import type { TextShape } from '../shapes.ts';
import { stroked, tinted } from '../styles.ts';
import { subscripted } from '../subscripts.ts';
import { fitted, textLines } from '../typography.ts';

export interface NodeOptions extends Unlabelled<MarkOptions> {
  /** By convention a circle is continuous, and a square discrete. */
  readonly shape?: 'circle' | 'square';
  /** Observed. */
  readonly shaded?: boolean;
  /** Determined by its parents. */
  readonly double?: boolean;
  /** Ringed, as when it is pointed at. */
  readonly highlighted?: boolean;
  /** In pixels. */
  readonly radius?: number;
}

/** A mark that an arrow can start or end at. */
export type Node = Mark & Point & Required<Pick<NodeOptions, 'shape' | 'radius'>>;

/** A variable in a graphical model. Its symbol may have a subscript, such as `k_c`. */
export function node(at: Point, symbol: string, options: NodeOptions = {}): Node {
  const { shape = 'circle', radius = 20, role = 'data', shaded, double, highlighted, opacity } = options;
  return {
    ...options,
    x: at.x,
    y: at.y,
    shape,
    radius,
    draw(frame) {
      const centre = toPixel(frame, at);
      if (!isFinitePoint(centre)) return { shapes: [] };
      const outline = (half: number) =>
        shape === 'circle' ? circlePath(centre, half) : boxPath(squareAround(centre, half), 2);
      const rims = double ? [radius, radius - 3.5] : [radius];
      return {
        shapes: [
          ...(highlighted ? [tinted(outline(radius + 6), { role, opacity: 0.3 })] : []),
          { kind: 'path', d: outline(radius), fill: 'surface' },
          ...(shaded ? [tinted(outline(radius), { role })] : []),
          ...rims.map((half) => stroked(outline(half), { role, opacity, width: double ? 1 : 1.5 })),
          ...lettering({ ...centre, text: symbol, font: { size: 15 }, fill: role }, 2 * radius - 8, frame),
        ],
        solids: [squareAround(centre, radius)],
      };
    },
  };
}

function lettering(line: Omit<TextShape, 'kind' | 'align'>, room: number, { measure }: Frame): TextShape[] {
  if (!line.text.includes('_'))
    return textLines({ ...line, ...fitted(line.text, line.font, room, measure), align: 'middle' });
  return subscripted({ ...line, x: line.x - subscripted(line, measure).width / 2 }, measure).shapes;
}

/** Where a line from the node's centre towards a pixel leaves it, with a little air. */
export function rimOf(node: Node, towards: Point, frame: Frame): Point {
  const centre = toPixel(frame, node);
  const reach =
    node.shape === 'circle'
      ? distance(centre, towards)
      : Math.max(Math.abs(towards.x - centre.x), Math.abs(towards.y - centre.y));
  return between(centre, towards, (node.radius + 2) / reach);
}
