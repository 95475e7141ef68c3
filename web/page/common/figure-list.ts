// What the build tells each page about every figure.
import { inertData } from './dom.ts';

export const FIGURE_LIST_ID = 'frame--figures';

/** Where a lesson shows a figure, and with which attributes. */
export interface Place {
  href: string;
  attributes: Record<string, string>;
}

export type FigureList = Record<string, { title: string; attributes: string[]; places: Place[] }>;

/** Empty on a page that isn't the tutorial's. */
export const figureList = () => new Map(Object.entries((inertData(FIGURE_LIST_ID) ?? {}) as FigureList));

/** Of the places that show the figure which a link asks for, the one set most like it. This page's come first. */
export function lessonOf(request: URLSearchParams): string | undefined {
  const places = figureList().get(request.get('figure') ?? '')?.places ?? [];
  const elsewhere = places.filter(({ href }) => !href.startsWith('#'));
  // An assignment has lost the lessons that weren't set.
  const here = places.filter(({ href }) => href.startsWith('#') && document.getElementById(href.slice(1)));
  const likeness = ({ attributes }: Place) => [...request].filter(([name, value]) => attributes[name] === value).length;
  return (here.length > 0 ? here : elsewhere).sort((a, b) => likeness(b) - likeness(a))[0]?.href;
}
