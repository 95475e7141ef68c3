import type { FigureElement } from '../element/index.ts';

export const allFigures = () => [...document.querySelectorAll<FigureElement>('.page ideal-observer')];

/** The figure that a phrase or a live number belongs to. */
export const figureOf = (element: HTMLElement) =>
  document.getElementById(element.dataset.figure ?? '')?.querySelector<FigureElement>('ideal-observer');
