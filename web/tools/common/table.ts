// Estimates as a table.
import { html, nothing } from 'lit';
import { leastEss } from '../../analysis/sampling.ts';
import { t } from '../../words/index.ts';
import { estimateDigits } from '../../analysis/reporting/estimates.ts';
import { count, fixed, span } from '../../words/format.ts';
import { labelOfRow, type Row } from '../../analysis/reporting/rows.ts';

function line(row: Row, hasDiagnostics: boolean) {
  const { meaning, value, instead, estimate } = row;
  const write = value && estimateDigits(value);
  const { rhat } = estimate ?? {};
  return html`<tr>
    <th scope="row">${labelOfRow(row)}<small>${meaning}</small></th>
    ${
      instead || !write
        ? html`<td colspan="2">${instead}</td>`
        : html`<td>${write(value.median)}</td>
            <td>${span(value.eti, write)}</td>`
    }
    ${
      hasDiagnostics
        ? html`<td class="diagnostic">${rhat === undefined ? '' : fixed(rhat, 3)}</td>
            <td class="diagnostic">${estimate?.rhat === undefined ? '' : count(leastEss(estimate))}</td>`
        : nothing
    }
  </tr>`;
}

export function table(heading: string, rows: readonly Row[]) {
  const hasDiagnostics = rows.some(({ estimate }) => estimate?.rhat !== undefined);
  return html`<div class="results" tabindex="0" role="region" aria-label=${heading}>
    <table>
      <thead>
        <tr>
          ${[heading, t`Median`, t`95% interval`].map((header) => html`<th scope="col">${header}</th>`)}
          ${
            hasDiagnostics
              ? ['R̂', t`Effective draws`].map((header) => html`<th scope="col" class="diagnostic">${header}</th>`)
              : nothing
          }
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => line(row, hasDiagnostics))}
      </tbody>
    </table>
  </div>`;
}
