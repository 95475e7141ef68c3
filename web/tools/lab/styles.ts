import { css, unsafeCSS } from 'lit';
import { TOOL_STYLES } from '../common/styles.ts';
import { BACKGROUND } from './picture.ts';

export const STYLES = css`
  ${TOOL_STYLES}

  .buttons {
    align-items: center;
  }
  .buttons button {
    min-height: 44px;
    padding: 4px 14px;
  }
  .buttons .main,
  .buttons .main:hover:enabled {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--surface);
    font-weight: bold;
  }
  .naming {
    align-items: end;
    overflow-wrap: anywhere;
  }
  .naming .field {
    flex: 0 1 260px;
  }
  .naming input {
    height: 44px;
  }
  .naming small {
    line-height: 44px;
  }
  .runs > div {
    max-height: 160px;
    padding: 2px 6px;
    border: 1px solid var(--grid);
    border-radius: 6px;
    overflow-y: auto;
  }
  .runs .check {
    display: flex;
    gap: 6px;
    min-height: 28px;
    margin: 0;
    padding: 3px 0;
  }
  .runs input {
    flex: none;
    margin: 4px;
    accent-color: var(--series3);
  }
  .main {
    min-width: 120px;
  }
  .lead {
    max-width: 60ch;
    font-size: 16px;
    line-height: 24px;
  }
  .pictures {
    display: flex;
    gap: 12px;
  }
  .examples {
    min-height: min(172px, 30cqw + 20px);
    margin: 14px 0 6px;
  }
  .picture {
    flex: 0 1 144px;
    min-width: 0;
    margin: 0;
    color: var(--axis);
    font-size: 13px;
    text-align: center;
  }
  .picture canvas {
    position: static;
    display: block;
    width: 100%;
    image-rendering: pixelated;
  }
  .headline {
    display: flex;
    justify-content: space-between;
    gap: 16px;
    max-width: 560px;
    margin: 4px 0;
  }
  .headline b {
    display: block;
    font-size: 32px;
    line-height: 40px;
  }
  .you b {
    color: var(--series3);
  }
  .ideal b {
    color: var(--posterior);
  }
  .replay {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 28px;
    margin: 14px 0 8px;
    padding-top: 12px;
    border-top: 1px solid var(--grid);
  }
  .replay > :is(:first-child, :last-child) {
    flex-basis: 100%;
  }
  .replay > [aria-live] {
    flex: 1 1 260px;
    max-width: 400px;
  }
  .replay .pictures {
    flex: 0 1 300px;
  }
  .beliefs {
    display: grid;
    grid-template-columns: auto 1fr 80px;
    align-items: center;
    gap: 4px 10px;
    margin: 8px 0;
  }
  .bar {
    height: 14px;
    background: linear-gradient(var(--posterior), var(--posterior)) 0 / calc(100% * var(--share)) no-repeat var(--grid);
  }
  .volume {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-right: 8px;
  }
  .volume input {
    height: 30px;
    accent-color: var(--ink);
  }

  /* The same grey in either theme, since the eye must adapt to it. */
  dialog {
    --surface: ${unsafeCSS(BACKGROUND)};
    --ink: #1c2127;
    --axis: #30353c;
    --grid: #b0b0b0;
    color-scheme: only light;
    forced-color-adjust: none;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    background: var(--surface);
    color: var(--ink);
    font-size: 16px;
    line-height: 24px;
  }
  dialog[open] {
    display: grid;
  }
  .briefing {
    display: grid;
    gap: 12px;
    max-width: 34em;
    margin: auto;
    padding: 16px;
  }
  .briefing h2 {
    margin: 0;
    font-size: 24px;
  }
  #briefing {
    display: grid;
    gap: 12px;
  }
  kbd {
    margin-left: 4px;
    font: inherit;
    font-size: 13px;
    font-weight: normal;
  }
  .trial {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    outline: 0;
    user-select: none;
  }
  .status {
    position: absolute;
    inset: 8px 12px auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 14px;
  }
  progress {
    width: 120px;
    accent-color: var(--axis);
  }
  .stimulus {
    position: static;
    max-width: none;
    margin-top: 44px;
    image-rendering: pixelated;
  }
  .verdict {
    height: 24px;
    margin: 12px 0;
  }
  .replies {
    display: flex;
    gap: 8px;
    width: min(420px, 100% - 24px);
  }
  .replies button {
    flex: 1;
    min-height: 64px;
    padding: 4px;
    border-color: var(--axis);
    line-height: 20px;
  }
  .replies kbd {
    display: block;
    margin: 0;
  }
`;
