// One quantity across all the groups.
import { panel, type Panel } from '../../plot/index.ts';
import { plural, t } from '../../words/index.ts';
import { whiskers } from '../../figures/common/whiskers.ts';
import { count } from '../../words/format.ts';
import { rowsOf } from '../../analysis/reporting/quantities.ts';
import { labelOfRow } from '../../analysis/reporting/rows.ts';
import { shortName } from './curves.ts';
import type { Values } from './state.ts';

/** More groups than this have no room for their names, and go in order of their estimates. */
export const MOST_NAMED = 24;
const LONGEST_NAME = 18;

export const quantitiesOf = ({ fits: [first] }: Values) =>
  (first ? rowsOf(first) : []).filter(({ isNumbered }) => !isNumbered);

export function chosenQuantity(values: Values): { name: string; label: string } {
  const rows = quantitiesOf(values);
  const row = rows.find(({ name }) => name === values.focus?.quantity) ?? rows[0];
  return { name: row?.name ?? '', label: row ? labelOfRow(row) : '' };
}

export function acrossGroups(values: Values) {
  const quantity = chosenQuantity(values);
  return values.fits.map((fit) => ({ fit, row: rowsOf(fit).find(({ name }) => name === quantity.name) }));
}

export const truncated = (name: string) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name);

/** Rows too many to name are drawn finer. */
export const crowdLook = (isNamed: boolean) =>
  ({ horizontal: true, role: 'muted', ...(!isNamed && { radius: 1.5, width: 0.6 }) }) as const;
export const CHOSEN_LOOK = { horizontal: true, width: 2.5, radius: 4.5 };

export function forestPanel(values: Values): Panel {
  const { fits, detail } = values;
  const isNamed = fits.length <= MOST_NAMED;
  const known = acrossGroups(values).flatMap(({ fit, row }, at) =>
    row?.value && !row.instead ? [{ ...row.value, fit, at }] : [],
  );
  const entries = isNamed
    ? known
    : known.sort((a, b) => a.median - b.median).map((entry, i) => ({ ...entry, at: i + 1 }));
  const quantity = chosenQuantity(values);
  const chosen = entries.filter(({ fit }) => fit.group === detail?.group);
  const missing = fits.length - known.length;
  return panel({
    title:
      missing > 0 ? plural(missing)`No estimate for ${count(missing)} [group|groups]` : t`Medians and 95% intervals`,
    x: { label: quantity.label, log: quantity.name === 'threshold' && values.levelAxis?.log },
    y: isNamed
      ? { categories: fits.map((fit) => truncated(shortName(fit))), names: fits.map(shortName) }
      : {
          label: t`Groups, in order`,
          names: ['', ...entries.map(({ fit }) => shortName(fit))],
          whole: true,
          domain: [-1, known.length + 2],
        },
    marks: [
      whiskers(entries, { ...crowdLook(isNamed), name: t`Group` }),
      whiskers(chosen, { ...CHOSEN_LOOK, role: 'posterior', name: t`Chosen group` }),
    ],
  });
}
