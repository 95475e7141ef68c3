// Groups against each other, and groups in one model.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { alwaysShared } from '../../analysis/fit-dataset.ts';
import { t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { blocksOf } from '../../analysis/reporting/joint-blocks.ts';
import { contrastBlocks } from '../../analysis/reporting/quantities.ts';
import { asOptions, checkField, fields, selectField, toggled } from '../common/fields.ts';
import { table } from '../common/table.ts';
import { fold } from '../common/parts.ts';
import type { Editing } from './options.ts';
import type { Context, Values } from './state.ts';

/** More tables than this scroll in a box of their own. */
const MOST_UNBOXED = 3;

const valuesUnder = ({ last }: Editing, column: string) => [
  ...new Set(last?.fits.map(({ group }) => group[column] ?? '')),
];

const columnsOr = (blank: string, edit: Editing) => [
  ['', blank] as const,
  ...asOptions(Object.keys(edit.last?.fits[0]?.group ?? {}).filter((column) => valuesUnder(edit, column).length > 1)),
];

function contrastFields(edit: Editing) {
  const [contrast] = [edit.analysis.contrast ?? []].flat();
  const start = (column: string) => {
    const [first = '', second = ''] = valuesUnder(edit, column);
    edit.change({ contrast: column ? { column, first, second } : undefined });
  };
  // Choosing the other side's value swaps the two.
  const side = (label: string, name: 'first' | 'second', other: 'first' | 'second') =>
    contrast &&
    selectField(label, contrast[name], asOptions(valuesUnder(edit, contrast.column)), (value) =>
      edit.change({
        contrast: { ...contrast, [name]: value, ...(value === contrast[other] && { [other]: contrast[name] }) },
      }),
    );
  const columnField = selectField(t`Compare two values of`, contrast?.column ?? '', columnsOr(t`Nothing`, edit), start);
  return fields(columnField, side(t`First`, 'first', 'second'), side(t`Second`, 'second', 'first'));
}

function joiningFields(edit: Editing) {
  const { share = [], pool = '' } = edit.analysis;
  const names = [...new Set([...Object.keys(edit.last?.detail?.parameters ?? {}), ...share])];
  const change: Editing['change'] = (changes) => edit.change(changes, { view: 'joint' });
  const forced = alwaysShared(edit.analysis, edit.last?.fits ?? []);
  const shareField = (name: string) =>
    forced.includes(name)
      ? checkField(t`${term(name)} (always, when pooling)`, true)
      : checkField(term(name), share.includes(name), (isOn) => change({ share: toggled(share, name, isOn) }));
  const poolField = selectField(t`Pool the observers in`, pool, columnsOr(t`No pooling`, edit), (column) =>
    change({ pool: column || undefined }),
  );
  return html`${fields(poolField)}
    <fieldset>
      <legend>${t`Give all the groups the same`}</legend>
      ${names.map(shareField)}
    </fieldset>`;
}

function tables({ contrasts = [], together }: Values) {
  const blocks = together ? blocksOf(together) : contrastBlocks(contrasts);
  return html`<div class=${blocks.length > MOST_UNBOXED ? 'long tall' : ''}>
    ${blocks.map(({ title, rows }) => table(title, rows))}
  </div>`;
}

export function comparingFold({ values }: Context, edit: Editing) {
  if ((edit.last?.fits.length ?? 0) < 2) return nothing;
  const results = guard([values?.contrasts, values?.together], () => values && tables(values));
  return fold(t`Compare groups, share or pool`, [contrastFields(edit), joiningFields(edit), results]);
}
