import type { LitElement, ReactiveController } from 'lit';
import { all } from '../common/dom.ts';

export const isFramed = () => window.parent !== window;

/** In milliseconds. */
const [FIRST_WAIT, LONGEST_WAIT] = [250, 60_000];

let reported = 0;
let repeating: number | undefined;

/**
 * H5P's resizer may load after this frame, and it announces itself only to H5P's own. Its `hello` is no help: that
 * widens the frame, and the reply can't reach a sandbox. So this is said again, ever more rarely, until it has effect.
 */
function tellH5p(wait: number): void {
  window.parent.postMessage({ context: 'h5p', action: 'resize', scrollHeight: reported }, '*');
  clearTimeout(repeating);
  if (wait < LONGEST_WAIT) repeating = window.setTimeout(() => innerHeight !== reported && tellH5p(2 * wait), wait);
}

/** Asks the page around this frame for a height, as Canvas LMS and H5P each expect. Any origin may hear it. */
export function reportHeight(height: number): void {
  if (Math.ceil(height) === reported) return;
  reported = Math.ceil(height);
  window.parent.postMessage({ subject: 'lti.frameResize', height: reported }, '*');
  tellH5p(FIRST_WAIT);
}

/** Reports the height that an element which fills a frame would have by itself, so that the frame can shrink too. */
export function frameHeight(host: LitElement, stretch: () => number): ReactiveController {
  const parts = () => all('.figure > :not(.unseen)', host.renderRoot);
  const resizes = new ResizeObserver(() => {
    const figure = host.renderRoot.querySelector('.figure');
    if (!figure || host.clientWidth === 0) return;
    const bottomOf = (part: Element) =>
      part.getBoundingClientRect().bottom + parseFloat(getComputedStyle(part).marginBottom);
    const bottom = Math.max(...parts().map(bottomOf)) + parseFloat(getComputedStyle(figure).paddingBottom);
    reportHeight(bottom + host.scrollTop + scrollY - stretch());
  });
  return {
    hostUpdated() {
      // Observing afresh also measures afresh, once the browser has laid the parts out.
      resizes.disconnect();
      if (isFramed() && host.hasAttribute('fill')) for (const part of parts()) resizes.observe(part);
    },
    hostDisconnected: () => resizes.disconnect(),
  };
}
