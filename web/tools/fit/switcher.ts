// Choosing the view, the group and the quantity on show.
import { html, nothing } from 'lit';
import { groupName } from '../../analysis/groups.ts';
import { t } from '../../words/index.ts';
import { labelOfRow } from '../../analysis/reporting/rows.ts';
import { fields, selectField } from '../common/fields.ts';
import { chosenQuantity, quantitiesOf } from './forest.ts';
import type { Context, Focus } from './state.ts';
import { chosenView, viewsFor } from './views.ts';

export function switcher({ values, parameters, set }: Context) {
  if (!values?.detail) return nothing;
  const change = (changes: Focus) => set({ focus: { ...parameters.focus, ...changes } });
  const quantities = quantitiesOf(values).map((row) => [row.name, labelOfRow(row)] as const);
  const shown = chosenView(values);
  const groups = values.fits.map(({ group, warnings }) => {
    const name = groupName(group);
    return [name, warnings.length > 0 ? t`${name} (warning)` : name] as const;
  });
  const viewButton = ([view, label]: [string, string]) =>
    html`<button type="button" aria-pressed=${view === shown} @click=${() => change({ view })}>${label}</button>`;
  const pickers = fields(
    selectField(t`Group in detail`, parameters.focus.group ?? '', groups, (group) => change({ group })),
    selectField(t`Across groups, show`, chosenQuantity(values).name, quantities, (quantity) => change({ quantity })),
  );
  return html`<div class="views" ?hidden=${shown === 'runs'} role="group" aria-label=${t`View`}>
      ${viewsFor(values).map(viewButton)}
    </div>
    ${groups.length > 1 ? pickers : nothing}`;
}
