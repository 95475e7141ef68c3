import { css } from 'lit';

const TRACK = css`
  height: 4px;
  border-radius: 2px;
  background: linear-gradient(var(--accent), var(--accent)) 0 / calc(8px + var(--share) * (100% - 16px)) no-repeat
    color-mix(in srgb, var(--axis) 28%, var(--surface));
`;

const THUMB = css`
  appearance: none;
  width: 16px;
  height: 16px;
  border: 0;
  border-radius: 50%;
  background: var(--accent);
  box-shadow: 0 0 0 2px var(--surface);
`;

// Buttons, fields and tables are styled by tag, so a figure's own views match without trying.
export const CONTROL_STYLES = css`
  button,
  select,
  textarea,
  input:not([type='range'], [type='checkbox'], [type='radio']) {
    max-width: 100%;
    min-height: 30px;
    margin: 0;
    padding: 0 10px;
    border: 1px solid color-mix(in srgb, var(--axis) 45%, var(--surface));
    border-radius: 5px;
    background: var(--surface);
    color: var(--ink);
    font: inherit;
  }

  button,
  select,
  summary,
  input[type='range'] {
    cursor: pointer;
    touch-action: manipulation;
  }

  button:hover:enabled {
    background: var(--grid);
  }

  :is(button, select, input):disabled,
  .segments:has(:disabled) {
    opacity: 0.55;
    cursor: not-allowed;
  }

  button.icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    padding: 0;
  }

  button svg {
    width: 16px;
    fill: currentColor;
  }

  .controls {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(220px, 100%), 1fr));
    align-items: end;
    gap: 8px 28px;
    margin-top: 8px;
    font-size: 13px;
  }

  .control {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .control.numbers,
  .control.playhead {
    grid-column: 1 / -1;
  }

  /* A line for a reason is allowed for under every control alike, so that a row stays level. */
  .controls:has(.why) {
    row-gap: 4px;
  }

  .controls:has(.why) .control:not(:has(.why)) {
    padding-bottom: 17px;
  }

  .why {
    visibility: hidden;
    color: var(--axis);
    font-size: 12px;
    font-style: italic;
    line-height: 15px;
  }

  .slider .why {
    margin: -5px 0 5px;
  }

  .why[data-idle] {
    visibility: visible;
  }

  .refusal {
    color: var(--error);
    font-size: 13px;
  }

  .heading,
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 26px;
  }

  .heading > :first-child {
    flex: 1;
    min-width: 0;
  }

  .row {
    min-height: 30px;
  }

  .unit {
    color: var(--axis);
  }

  .control input[type='number'] {
    appearance: textfield;
    width: 72px;
    min-height: 26px;
    padding: 0 6px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .seed > .row {
    flex-wrap: wrap;
    justify-content: space-between;
    white-space: nowrap;
  }

  .seed input[type='number'] {
    width: 48px;
  }

  .control input::-webkit-inner-spin-button {
    display: none;
  }

  .control input[type='range'] {
    appearance: none;
    flex: 1;
    min-width: 0;
    height: 30px;
    margin: 0;
    background: none;
    touch-action: pan-y;
  }

  .control ::-webkit-slider-runnable-track {
    ${TRACK}
  }

  .control ::-moz-range-track {
    ${TRACK}
  }

  .control ::-webkit-slider-thumb {
    ${THUMB}
    margin-top: -6px;
  }

  .control ::-moz-range-thumb {
    ${THUMB}
  }

  .control input[type='checkbox'] {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 0 2px 0 0;
    accent-color: var(--accent);
  }

  .segments {
    display: flex;
    border-radius: 5px;
    background: var(--grid);
  }

  .segments label {
    position: relative;
    flex: auto;
    padding: 4px 6px;
    border: 1px solid transparent;
    border-radius: 5px;
    text-align: center;
  }

  .segments label:has(:checked) {
    border-color: var(--accent);
    background: var(--surface);
  }

  .segments input {
    appearance: none;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 5px;
    cursor: pointer;
  }

  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
    gap: 4px 6px;
  }

  .entries label {
    display: grid;
    align-content: end;
    color: var(--axis);
    font-size: 12px;
    text-align: center;
  }

  .entries label input[type='number'] {
    width: 100%;
    font-size: 13px;
    text-align: center;
  }

  .more {
    margin-top: 6px;
  }

  .more summary {
    width: fit-content;
    padding: 3px 0;
    color: var(--axis);
    font-size: 13px;
  }

  @media (forced-colors: active) {
    .control input[type='range'] {
      forced-color-adjust: none;
      --accent: Highlight;
    }

    .segments label:not(:has(:checked)) {
      border-color: Canvas;
    }
  }
`;
