// How long the chains run.
import { nothing } from 'lit';
import { t } from '../../words/index.ts';
import { count } from '../../words/format.ts';
import { fields, numberIn, textField } from '../common/fields.ts';
import { fold, note } from '../common/parts.ts';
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
  const body = [
    fields(textField(t`Draws per chain`, String(draws ?? ''), t`As many as needed`, read)),
    note(t`If the chains have not converged, try four times as many draws, which take four times as long.`),
  ];
  return fold(t`Number of draws`, body, { gist: t`${count(taken)} per chain`, isNeeded: unconverged.length > 0 });
}
