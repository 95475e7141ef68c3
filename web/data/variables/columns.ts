// A table's columns as a model's vectors.
import { plural, t } from '../../words/index.ts';
import { checkValues } from '../common/limits.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { Selection } from '../selection/selection.ts';
import { undecodedHeader } from '../selection/undecoded.ts';
import type { Files } from '../table/files.ts';
import { readTable } from '../table/table.ts';
import { readCells } from './cells.ts';
import { columnNames } from './names.ts';
import { sumsUp } from './summary-row.ts';
import { modelData, type ModelData } from './types.ts';

const RENAMINGS_LISTED = 20;

function unusedColumns(unused: string[], used: Set<string>, given: Map<string, unknown>): string[] {
  if (unused.length === 0) return [];
  const lacking = new Map([...used].filter((name) => !given.has(name)).map((name) => [name.toLowerCase(), name]));
  const nearMisses = unused.flatMap((name) => {
    const near = lacking.get(name.toLowerCase());
    return near === undefined || near === 'N'
      ? []
      : t`The model has ${near} and the table has ${name}, which is another name: capitals matter.`;
  });
  return [plural(unused.length)`The model doesn't use the [column|columns] ${quoteAll(unused)}.`, ...nearMisses];
}

/** Only the columns that the model names are read, so that no other can be refused. */
export function readColumns(files: Files, used: Set<string>): ModelData {
  const names = columnNames(files.headers, used);
  const nameOf = (header: string) => names.get(header) ?? header;
  const table = readTable(files, (header) => used.has(nameOf(header)), sumsUp);
  const rows = table.lines.length;
  checkValues(rows * table.columns.length);
  const selection = new Selection(table);
  const data = { ...modelData(), rows };

  for (const column of table.columns) {
    const name = nameOf(column.header);
    const { read, codes } = readCells(selection, column);
    data.variables.set(name, { dimensions: [rows], values: new Float64Array(rows).map((_, row) => read(row)) });
    if (codes) data.codes.set(name, codes);
    if (column.values.some((text) => text.endsWith('%')) && !codes)
      data.notes.push(t`The values in ${column.quoted} are in percent, so 50% is 50.`);
  }

  if (files.headers.length === 1 && (table.lines.at(-1) ?? 0) - (table.lines[0] ?? 0) >= rows)
    data.notes.push(t`Empty lines are not rows. Write NA for a missing value.`);

  const renamed = [...names].filter(([header, name]) => header !== name);
  const listed = renamed.filter(([, name], index) => used.has(name) || index < RENAMINGS_LISTED);
  data.notes.push(...table.notes, ...listed.map(([header, name]) => t`The column ${quote(header)} is called ${name}.`));
  const unused = [...names.values()].filter((name) => !used.has(name));
  const undecoded = undecodedHeader(files.headers);
  data.warnings.push(...unusedColumns(unused, used, data.variables), ...(undecoded ? [undecoded] : []));
  return data;
}
