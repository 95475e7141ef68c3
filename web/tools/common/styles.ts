import { css } from 'lit';
import { NARROW_BELOW } from '../../plot/layout.ts';

export const TOOL_STYLES = css`
  .drop {
    position: relative;
    display: grid;
    gap: 2px 12px;
    place-content: center;
    min-height: 150px;
    margin: 8px 0;
    padding: 8px 12px;
    border: 1.5px dashed var(--axis);
    border-radius: 8px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .drop.filled {
    min-height: 0;
  }

  .drop:hover,
  .drop:has(:focus-visible) {
    border-color: var(--posterior);
    outline: 1px solid var(--posterior);
  }

  .drop input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .fold {
    padding: 5px 0;
    border-top: 1px solid var(--grid);
  }

  .drop + .fold {
    border: 0;
  }

  .fold[open] {
    padding-bottom: 12px;
  }

  .fold textarea {
    width: 100%;
    margin: 6px 0;
    padding: 6px 10px;
    font-family: ui-monospace, monospace;
  }

  small,
  .note,
  .field > span,
  legend {
    color: var(--axis);
    font-size: 13px;
    font-weight: normal;
  }

  summary small {
    margin-left: 6px;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(145px, 23%), 1fr));
    align-items: end;
    gap: 8px 12px;
    margin: 8px 0;
    font-size: 13px;
  }

  .fields.pair {
    grid-template-columns: 3fr 2fr;
    max-width: 520px;
  }

  .field > :is(input, select) {
    display: block;
    width: 100%;
  }

  .field > input:invalid {
    border-color: var(--error);
  }

  ::placeholder {
    color: var(--axis);
  }

  fieldset {
    min-width: 0;
    margin: 8px 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
  }

  .check {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    min-height: 26px;
    margin-right: 14px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .buttons,
  .views {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 8px 0;
  }

  .views {
    gap: 2px;
    font-size: 13px;
  }

  .views button[aria-pressed='false'] {
    border-color: transparent;
    color: var(--axis);
  }

  .views button[aria-pressed='true'] {
    border-color: var(--posterior);
  }

  .question {
    margin: 8px 0;
    padding: 10px 14px 4px;
    border: 1px solid var(--posterior);
    border-radius: 6px;
  }

  .results {
    margin: 8px 0;
    overflow-x: auto;
  }

  .long {
    max-height: 300px;
    padding: 0 10px;
    border: 1px solid var(--grid);
    border-radius: 6px;
    overflow-y: auto;
  }

  .long.tall {
    max-height: 560px;
  }

  .results table {
    width: 100%;
  }

  .results td {
    white-space: nowrap;
  }

  .results th:first-child {
    width: 45%;
    padding-left: 0;
    text-align: left;
  }

  .results small {
    display: block;
    font-size: 12px;
    line-height: 16px;
  }

  .results td.diagnostic {
    color: var(--axis);
  }

  @container (width < ${NARROW_BELOW}px) {
    .diagnostic {
      display: none;
    }

    .results :is(th, td) {
      padding: 3px 0 3px 8px;
    }
  }

  .warning {
    margin: 8px 0;
    padding-left: 10px;
    border-left: 3px solid var(--likelihood);
  }

  .note {
    margin: 6px 0;
  }

  .quoted {
    margin: 12px 0 6px;
    padding: 8px 12px;
    border: 1px solid var(--grid);
    border-radius: 6px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
`;
