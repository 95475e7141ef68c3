import { html, nothing } from 'lit';
import { t } from '../../words/index.ts';
import { ICONS } from './icons.ts';
import type { LiveFigure } from './live-figure.ts';

/** Lies along the header's rule, so it takes no room. */
export const progressBar = ({ progress }: LiveFigure) =>
  progress === undefined
    ? nothing
    : html`<div
        class="progress"
        role="progressbar"
        aria-label=${t`Progress`}
        aria-valuenow=${Math.round(100 * progress)}
        .style=${`scale: ${progress} 1`}
      ></div>`;

/** One button for both, so that the focus stays on it. */
export const stopButton = ({ progress, isStopped, run, stop }: LiveFigure) =>
  progress === undefined
    ? nothing
    : html`<button type="button" class="stop" @click=${isStopped ? run : stop}>
        ${isStopped ? ICONS.play : ICONS.stop}<span>${isStopped ? t`Run again` : t`Stop`}</span>
      </button>`;
