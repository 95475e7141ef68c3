// How long the chains run.
import { html, nothing } from 'lit';
import { t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { numberIn, openedBy, textField } from '../common/fields.ts';
import type { Editing } from './options.ts';

/** It opens where a warning advises more draws. */
export function drawsFold({ analysis: { draws }, change, last }: Editing) {
  if (!last?.detail) return nothing;
  const runs = [...last.fits, ...(last.together ? [last.together] : [])];
  const unconverged = runs.filter(({ converged }) => !converged);
  const shown = unconverged.length > 0 ? unconverged : [last.together ?? last.detail];
  const taken = Math.max(...shown.map(({ drawsPerChain }) => drawsPerChain));
  // The number is whole, so a comma or a space in it can only part thousands.
  const read = (text: string) => change({ draws: text ? numberIn(text.replace(/[,\s](?=\d{3}\b)/g, '')) : undefined });
  return html`<details class="fold" ${openedBy(unconverged.length > 0)}>
    <summary>${t`Number of draws`} <small>${t`${count(taken)} per chain`}</small></summary>
    <div class="fields">${textField(t`Draws per chain`, String(draws ?? ''), t`As many as needed`, read)}</div>
    <p class="note">
      ${t`If the chains have not converged, try four times as many draws, which take four times as long.`}
    </p>
  </details>`;
}
