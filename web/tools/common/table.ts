// Estimates as a table.
import { html, nothing } from 'lit';
import { leastEss } from '../../analysis/sampling.ts';
import { t } from '../../words/index.ts';
import { estimateDigits } from '../../analysis/reporting/estimates.ts';
import { count, fixed, span } from '../../words/format.ts';
import { labelOfRow, type Row } from '../../analysis/reporting/rows.ts';

/** A table that scrolls sideways where it must. Each row is its cells. */
export const tableOf = (label: string, headers: unknown, rows: unknown[], classes = 'results') =>
  html`<div class=${classes} tabindex="0" role="region" aria-label=${label}>
    <table>
      <thead>
        <tr>
          ${headers}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

export const headerCell = (text: string) => html`<th scope="col">${text}</th>`;
export const cell = (text: string) => html`<td>${text}</td>`;

function estimateCells({ value, instead }: Row) {
  if (instead || !value) return html`<td colspan="2">${instead}</td>`;
  const write = estimateDigits(value);
  return [write(value.median), span(value.eti, write)].map(cell);
}

const diagnosticHeader = (text: string) => html`<th scope="col" class="diagnostic">${text}</th>`;

function diagnosticCells({ estimate }: Row) {
  const texts = estimate?.rhat === undefined ? ['', ''] : [fixed(estimate.rhat, 3), count(leastEss(estimate))];
  return texts.map((text) => html`<td class="diagnostic">${text}</td>`);
}

export function table(heading: string, rows: readonly Row[]) {
  const hasDiagnostics = rows.some(({ estimate }) => estimate?.rhat !== undefined);
  const headers = [
    [heading, t`Median`, t`95% interval`].map(headerCell),
    hasDiagnostics ? ['R̂', t`Effective draws`].map(diagnosticHeader) : nothing,
  ];
  const cellsOf = (row: Row) => [
    html`<th scope="row">${labelOfRow(row)}<small>${row.meaning}</small></th>`,
    estimateCells(row),
    hasDiagnostics ? diagnosticCells(row) : nothing,
  ];
  return tableOf(heading, headers, rows.map(cellsOf));
}
