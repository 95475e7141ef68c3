import type { LiveFigure } from './live-figure.ts';

export const isShown = (element: Element) => element.getClientRects().length > 0;

/**
 * Hands dropped files to a figure that takes them. A file that misses the figure counts too, unless something else
 * has claimed it: the browser would otherwise leave the page to open the file.
 */
export function takeDrops(host: HTMLElement, currentFigure: () => LiveFigure | undefined, signal: AbortSignal): void {
  function onDrag(event: DragEvent) {
    const live = currentFigure();
    if (!live?.figure.onDrop || event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    const isForAnotherField = event.currentTarget === window && event.composedPath()[0] instanceof HTMLInputElement;
    if (isForAnotherField || !isShown(host)) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (event.type !== 'drop' || files.length === 0) return;
    live.set(live.figure.onDrop(files, live.parameters, live.initial));
    live.start();
    host.scrollIntoView({ block: 'nearest' });
  }
  for (const target of [host, window] as HTMLElement[]) {
    target.addEventListener('dragover', onDrag, { signal });
    target.addEventListener('drop', onDrag, { signal });
  }
}
