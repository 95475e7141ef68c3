import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { count } from '../../words/format.ts';
import { t } from '../../words/index.ts';
import { compact } from '../../words/notation.ts';
import type { ColumnKey, SeriesTable } from '../../plot/table.ts';

/** More than anyone reads, and few enough to follow a drag. */
const MOST_ROWS = 250;

const headingsOf = ({ axes: { x, y } }: SeriesTable): Record<ColumnKey, string> => ({
  x,
  xLow: t`${x}, low`,
  xHigh: t`${x}, high`,
  y,
  yLow: t`${y}, low`,
  yHigh: t`${y}, high`,
  value: t`Value`,
});

const nameOf = ({ title, axes, series }: SeriesTable) => `${title ?? t`${axes.y} against ${axes.x}`}: ${series}`;
const written = (cell: number | string = '') => (typeof cell === 'number' ? compact(cell, 5) : cell);

/** One series at a time, chosen from a list. */
export function numbersTable(
  tables: readonly SeriesTable[],
  chosen: number | undefined,
  choose: (index: number) => void,
) {
  const table = tables[chosen ?? tables.findIndex(({ length }) => length > 1)] ?? tables[0];
  if (!table) return nothing;
  const { columns, length, cell } = table;
  const row = (_: unknown, i: number) =>
    html`<tr>
      ${columns.map((key) => html`<td>${written(cell(key, i))}</td>`)}
    </tr>`;
  const shortened = t`The first ${count(MOST_ROWS)} of ${count(length)} rows. The CSV file has them all.`;
  return html`<select
      aria-label=${t`Series`}
      @change=${({ target }: Event) => choose((target as HTMLSelectElement).selectedIndex)}
    >
      ${tables.map((option) => html`<option .selected=${live(option === table)}>${nameOf(option)}</option>`)}
    </select>
    <div class="scroller" tabindex="0" role="group" aria-label=${nameOf(table)}>
      <table>
        <thead>
          <tr>
            ${columns.map((key) => html`<th scope="col">${headingsOf(table)[key]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${Array.from({ length: Math.min(length, MOST_ROWS) }, row)}
        </tbody>
      </table>
    </div>
    ${length > MOST_ROWS ? html`<p>${shortened}</p>` : nothing}`;
}
