import { css, unsafeCSS } from 'lit';
import { NARROW_BELOW } from '../../../plot/layout.ts';
import { HANDLE_SIZE } from '../../../plot/marks/handle.ts';
import { PALETTE, type Theme } from '../../../plot/palette.ts';
import { FONT_FAMILY } from '../../../plot/typography.ts';

const colours = (theme: Theme) =>
  unsafeCSS(
    [`color-scheme: ${theme}`, ...Object.entries(PALETTE[theme]).map(([name, hex]) => `--${name}: ${hex}`)].join(';'),
  );

// Sizes are in pixels and inherited properties are reset, so the host's styles can't reach in.
export const FIGURE_STYLES = css`
  :host {
    display: block;
    width: 100%;
    min-width: 0;
    box-sizing: border-box;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }

  .figure {
    all: initial;
    ${colours('light')};
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    position: relative;
    box-sizing: border-box;
    padding: 4px 12px 12px;
    border-radius: 6px;
    background: var(--surface);
    color: var(--ink);
    font: 14px / 20px ${unsafeCSS(FONT_FAMILY)};
    direction: ltr;
    visibility: inherit;
    overflow-wrap: break-word;
    break-inside: avoid;
  }

  @media screen and (prefers-color-scheme: dark) {
    .figure {
      ${colours('dark')};
    }
  }

  /* Panels and sliders keep their axes' direction, while each run of words takes its own. */
  .figure[dir='rtl'] * {
    unicode-bidi: plaintext;
  }

  p {
    margin: 0;
  }

  :focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .header {
    position: relative;
    display: flex;
    align-items: center;
    min-height: 38px;
    margin-bottom: 10px;
    border-bottom: 1px solid var(--grid);
  }

  #title {
    padding: 4px 74px 4px 0;
    font-size: 15px;
    font-weight: bold;
  }

  /* Out of the flow, so that a button that comes and goes never rewraps the title. */
  .tools {
    position: absolute;
    right: 0;
    bottom: 3px;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 6px;
    background: var(--surface);
  }

  .progress {
    position: absolute;
    inset: auto 0 -1px;
    height: 2px;
    background: var(--axis);
    transform-origin: left;
  }

  .prompt {
    margin: 2px 0 14px;
    padding: 2px 12px;
    border-inline-start: 3px solid var(--ink);
    font-size: 15px;
    line-height: 22px;
    white-space: pre-line;
  }

  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .stage > * {
    grid-area: 1 / 1;
  }

  .surface {
    position: relative;
    min-height: var(--narrow);
    user-select: none;
    -webkit-user-select: none;
  }

  canvas {
    position: absolute;
    max-width: calc(100% + 1px);
  }

  :host([data-state='error']) canvas {
    opacity: 0.3;
  }

  .error {
    z-index: 1;
    align-self: start;
    margin: 8px 0;
    padding: 10px 14px;
    border: 1px solid var(--error);
    border-radius: 6px;
    background: var(--surface);
    color: var(--error);
  }

  #sentence {
    flex: none;
    min-height: max(80px, var(--tallest, 0px));
    margin-top: 8px;
    font-variant-numeric: tabular-nums;
  }

  /* Numbers that are provisional or out of date go grey, if they last long enough to be read. */
  :host([data-state='busy']) #sentence {
    color: var(--muted);
    transition: color 0.2s 0.15s;
  }

  @container (min-width: ${NARROW_BELOW}px) {
    .surface {
      min-height: var(--wide);
    }

    #title {
      padding-right: 140px;
    }

    #sentence {
      min-height: max(40px, var(--tallest, 0px));
    }
  }

  .stage:has(.surface[hidden]) + #sentence {
    min-height: 0;
  }

  :host([fill]) {
    height: 100dvh;
    overflow: auto;
  }

  :host([fill]) .figure {
    min-height: 100%;
  }

  :host([fill]) .stage:not(:has(.surface[hidden])) {
    flex: 1 0 auto;
  }

  .handle {
    position: absolute;
    top: ${-HANDLE_SIZE / 2}px;
    left: ${-HANDLE_SIZE / 2}px;
    width: ${HANDLE_SIZE}px;
    height: ${HANDLE_SIZE}px;
    border-radius: 50%;
    outline-offset: 0;
    touch-action: none;
    cursor: move;
  }

  .handle::before {
    content: '';
    position: absolute;
    inset: 4px;
    border: 1px solid color-mix(in srgb, currentColor 65%, transparent);
    border-radius: 50%;
    background: color-mix(in srgb, currentColor 10%, transparent);
  }

  .handle:is(:hover, :active, :focus-visible)::before {
    inset: 1px;
    background: color-mix(in srgb, currentColor 28%, transparent);
  }

  .handle[data-moves='x'] {
    cursor: ew-resize;
  }

  .handle[data-moves='y'] {
    cursor: ns-resize;
  }

  .handle[aria-disabled='true'] {
    opacity: 0.3;
    pointer-events: none;
  }

  .surface .target {
    position: absolute;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 30%;
    background: none;
  }

  @media print {
    .tools,
    .handle,
    .progress,
    .lesson,
    .controls :is(button, [type='range']),
    .more:not([open]) {
      display: none;
    }
  }
`;
