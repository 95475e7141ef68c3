// Back, Forward and Reload find the fitting tool and the lab as they were left.
import { ownRuns } from '../../figures/experiment-runs/choice.ts';
import { allRuns } from '../../figures/experiment-runs/store.ts';
import type { Parameters } from '../../tools/fit/state.ts';
import type { FigureElement } from '../element/index.ts';
import { isLockedOn } from '../element/sharing.ts';
import { StoredFiles } from './stored-files.ts';

const TOOL = 'ideal-observer[figure=fit]';
/** A lab whose task was set by a link or a lesson keeps that task. */
const LAB = 'ideal-observer[figure=experiment]:not([task])';

function hasReturned(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type !== 'navigate';
}

/** Call it after `showFiguresAlone`, which makes a new element each time that the address names a figure. */
export function restoreFittingTools(): void {
  const places = new Map<string, StoredFiles>();
  const tools = new WeakSet<Element>();

  function follow(tool: FigureElement, isReturn: boolean) {
    const place = location.pathname + (tool.hasAttribute('fill') ? location.hash : '');
    const kept = places.get(place) ?? new StoredFiles(place);
    places.set(place, kept);
    tools.add(tool);
    const left = isReturn && kept.recall();
    if (left) tool.parameters = left;
    // Both are needed: a refusal fires no `redraw`, and a change during a fit leaves `data-state` at `busy`.
    const keep = () => kept.keep(tool.parameters as Parameters);
    new MutationObserver(keep).observe(tool, { attributeFilter: ['data-state'] });
    tool.addEventListener('redraw', keep);
  }

  function followAll(isReturn: boolean) {
    for (const tool of document.querySelectorAll<FigureElement>(TOOL)) if (!tools.has(tool)) follow(tool, isReturn);
  }

  followAll(hasReturned());
  addEventListener('hashchange', () => followAll(true));
}

/** Shows the chosen run's task again. A fresh visit doesn't, since it may be the next student's at a shared computer. */
export function restoreLabs(): void {
  const [run] = hasReturned() ? ownRuns(allRuns()) : [];
  if (!run) return;
  for (const lab of document.querySelectorAll<FigureElement>(LAB)) {
    if (!isLockedOn(lab, 'task')) lab.parameters = { task: run.design.task };
  }
}
