// The fit as tables, with its warnings and how the file was read.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { groupName } from '../../analysis/groups.ts';
import { jointWarnings } from '../../analysis/joint-verdicts.ts';
import { plural, t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { rowsOf } from '../../analysis/reporting/quantities.ts';
import { classBlocks } from '../../analysis/reporting/experiment-runs.ts';
import { table } from '../common/table.ts';
import { acrossGroups, chosenQuantity } from './forest.ts';
import { ofSeparateFit } from './sentence.ts';
import { isFinished, type Finished, type Values } from './state.ts';

const MOST_UNFITTED_LISTED = 10;

const warning = (text: string) => html`<p class="warning"><strong>${t`Warning.`}</strong> ${text}</p>`;

function warningsOfOthers({ fits, unfitted, detail }: Finished): string[] {
  const doubted = fits.filter(({ group, warnings }) => warnings.length > 0 && group !== detail.group).length;
  const unlisted = unfitted.length - MOST_UNFITTED_LISTED;
  return [
    ...unfitted
      .slice(0, MOST_UNFITTED_LISTED)
      .map(({ group, reason }) => t`${groupName(group)} was not fitted. ${reason}`),
    unlisted > 0 ? t`Nor were ${count(unlisted)} more, which the saved results list.` : '',
    doubted > 0
      ? plural(doubted)`${count(doubted)} [other group has|other groups have] warnings. Choose a group to read its own.`
      : '',
  ].filter(Boolean);
}

function groupsTable(values: Values) {
  const rows = acrossGroups(values).map(({ fit, row }) => ({
    instead: row ? row.instead : t`not in this fit`,
    ...row,
    name: groupName(fit.group),
    label: groupName(fit.group),
    meaning:
      fit.warnings.length > 0
        ? plural(fit.data.trials)`${count(fit.data.trials)} [trial|trials], with a warning`
        : plural(fit.data.trials)`${count(fit.data.trials)} [trial|trials]`,
  }));
  return table(ofSeparateFit(t`Each group’s ${chosenQuantity(values).label}`, values), rows);
}

export function results(values?: Values) {
  if (!isFinished(values)) return nothing;
  const { detail, fits } = values;
  return guard(
    [values],
    () =>
      html`${[...jointWarnings(values), ...detail.warnings, ...warningsOfOthers(values)].map(warning)}
      ${classBlocks(values).map(({ title, rows }) => table(title, rows))}
      ${fits.length > 1 ? html`<div class="long">${groupsTable(values)}</div>` : nothing}
      ${table(ofSeparateFit(groupName(detail.group) || t`Quantity`, values), rowsOf(detail))}`,
  );
}
