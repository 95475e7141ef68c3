// Back, Forward and Reload find the fitting tool as it was left.
import type { Parameters } from '../../figures/fitting/state.ts';
import type { FigureElement } from '../element/index.ts';
import { KeptFiles } from './kept-files.ts';

const TOOL = 'ideal-observer[figure=fit]';

/** Call it after `showFiguresAlone`, which makes a new element each time that the address names a figure. */
export function restoreFittingTools(): void {
  const places = new Map<string, KeptFiles>();
  const tools = new WeakSet<Element>();

  function follow(tool: FigureElement, isReturn: boolean) {
    const place = location.pathname + (tool.hasAttribute('fill') ? location.hash : '');
    const kept = places.get(place) ?? new KeptFiles(place);
    places.set(place, kept);
    tools.add(tool);
    const left = isReturn && kept.recall();
    if (left) tool.parameters = left;
    // A refusal draws nothing, and a change during a fit leaves the state as it was.
    const keep = () => kept.keep(tool.parameters as Parameters);
    new MutationObserver(keep).observe(tool, { attributeFilter: ['data-state'] });
    tool.addEventListener('redraw', keep);
  }

  function followAll(isReturn: boolean) {
    for (const tool of document.querySelectorAll<FigureElement>(TOOL)) if (!tools.has(tool)) follow(tool, isReturn);
  }

  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  followAll(arrival?.type !== 'navigate');
  addEventListener('hashchange', () => followAll(true));
}
