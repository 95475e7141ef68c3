import { css } from 'lit';
import { NARROW_BELOW } from '../../../plot/layout.ts';

export const MENU_STYLES = css`
  .quiet {
    border-color: transparent;
    color: var(--axis);
  }

  .stop {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 26px;
    padding: 0 6px;
    font-size: 13px;
  }

  @container (width < ${NARROW_BELOW}px) {
    .stop span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      white-space: nowrap;
      clip-path: inset(50%);
    }
  }

  .notice {
    color: var(--axis);
    font-size: 13px;
  }

  .menu {
    position: relative;
  }

  .items {
    position: absolute;
    top: calc(100% + 2px);
    right: 0;
    display: grid;
    width: max-content;
    padding: 4px;
    border: 1px solid var(--grid);
    border-radius: 8px;
    background: var(--surface);
    box-shadow: 0 4px 16px rgb(0 0 0 / 0.16);
  }

  .items button {
    min-height: 32px;
    padding: 0 14px;
    border: 0;
    outline-offset: -2px;
    text-align: left;
  }

  .lesson {
    margin-top: 8px;
    font-size: 13px;
  }

  .lesson a {
    display: inline-block;
    padding: 2px 0;
    color: var(--ink);
    text-underline-offset: 0.18em;
  }

  .drawer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin-top: 12px;
    padding-top: 10px;
    border-top: 1px solid var(--grid);
    outline: none;
    font-size: 13px;
  }

  #drawer-title {
    font-weight: bold;
  }

  .drawer select {
    justify-self: start;
  }

  .drawer textarea {
    padding: 6px 10px;
    font-family: ui-monospace, monospace;
    resize: vertical;
  }

  .drawer img {
    max-width: 100%;
  }

  .drawer .scroller {
    max-height: 260px;
    overflow: auto;
  }

  table {
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 3px 12px;
    border-bottom: 1px solid var(--grid);
    text-align: right;
  }

  .drawer th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }
`;
