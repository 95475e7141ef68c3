import { readFileSync } from 'node:fs';

const KATEX_CSS = new URL(import.meta.resolve('katex/dist/katex.min.css'));
const FONT_FACE = /@font-face\{[^}]*\}/g;

const declared = (css: string, property: string) => new RegExp(`${property}:"?([\\w-]+)`).exec(css)?.[1];

/** Names the face that a list of declarations ends up with. Later ones win. */
function faceOf(declarations: string[]): string {
  const last = (property: string) => declarations.map((css) => declared(css, property)).findLast(Boolean);
  return [last('font-family') ?? 'KaTeX_Main', last('font-weight') ?? '400', last('font-style') ?? 'normal'].join(' ');
}

/** KaTeX picks a font by class, so its own rules tell which faces some HTML needs. */
function facesUsed(html: string, css: string): Set<string> {
  /** Those of the last element that it names. */
  const classesOf = (selector: string) => selector.replace(/.* /, '').match(/(?<=\.)[\w-]+/g);
  const rules = [...css.matchAll(/([^{}]+)\{([^}]*font-(?:family|weight|style)[^}]*)\}/g)].flatMap(
    ([, selectors = '', declarations = '']) =>
      selectors.split(',').map((selector) => ({ classes: classesOf(selector), declarations })),
  );
  const classLists = new Set(html.includes('class="katex"') ? html.match(/(?<=class=")[^"]+/g) : []);
  return new Set(
    [...classLists].map((list) => {
      const matching = rules.filter(({ classes }) => classes?.every((name) => list.split(' ').includes(name)));
      return faceOf(matching.map((rule) => rule.declarations));
    }),
  );
}

/** KaTeX's stylesheet with the fonts inlined, since a sandboxed frame may not fetch them. */
export function mathsStyle(html: string): string {
  const css = readFileSync(KATEX_CSS, 'utf8');
  const used = facesUsed(html, css.replace(FONT_FACE, ''));
  return css.replace(FONT_FACE, (face) => {
    if (!used.has(faceOf([face]))) return '';
    const font = readFileSync(new URL(/fonts\/[\w-]+\.woff2/.exec(face)?.[0] ?? '', KATEX_CSS));
    return face.replace(/src:[^;}]*/, `src:url(data:font/woff2;base64,${font.toString('base64')}) format("woff2")`);
  });
}
