// Which sigmoid or model predicts the chosen group best. It is worked out only while its fold is open.
import { html, nothing } from 'lit';
import { groupName } from '../../analysis/groups.ts';
import { modelNamed } from '../../analysis/models.ts';
import { rivalryOf } from '../../analysis/ranking.ts';
import { t } from '../../words/index.ts';
import { rankingSentence, rankingTable } from '../../analysis/reporting/ranking.ts';
import { note } from '../common/parts.ts';
import { cell, headerCell, tableOf } from '../common/table.ts';
import type { Editing } from './options.ts';
import type { Context, Values } from './state.ts';

function standings(ranking: Values['ranking']) {
  if (!ranking) return note(t`Ranking…`);
  if ('refusal' in ranking) return note(ranking.refusal);
  const [headers = [], ...rows] = rankingTable(ranking);
  const cells = rows.map(([name, ...others]) => [html`<th scope="row">${name}</th>`, others.map(cell)]);
  return [note(rankingSentence(ranking)), tableOf(t`Ranking`, headers.map(headerCell), cells, 'results ranking')];
}

export function rankingFold({ values, parameters: { focus }, set }: Context, { model, last }: Editing) {
  if (!last?.detail || modelNamed(model).rivals.length === 0) return nothing;
  const isOpen = focus.rank ?? false;
  const toggle = ({ target }: Event) => {
    if ((target as HTMLDetailsElement).open !== isOpen) set({ focus: { ...focus, rank: !isOpen } });
  };
  return html`<details class="fold" .open=${isOpen} @toggle=${toggle}>
    <summary>
      ${rivalryOf(model) === 'sigmoids' ? t`Which sigmoid predicts best` : t`Which model predicts best`}
      <small>${groupName(last.detail.group)}</small>
    </summary>
    ${isOpen && values ? standings(values.ranking) : nothing}
  </details>`;
}
