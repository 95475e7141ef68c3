// What goes into a paper: the results, the draws, a methods paragraph and the command that repeats the fit.
import { html, nothing } from 'lit';
import type { Dataset } from '../../data/index.ts';
import type { Report } from '../../analysis/report.ts';
import { fitDataset } from '../../analysis/fit-dataset.ts';
import { t } from '../../words/index.ts';
import type { FileMaker } from '../../figures/figure.ts';
import { commandOf } from '../../analysis/reporting/command.ts';
import { methodsOf } from '../../analysis/reporting/methods.ts';
import { drawsCsv, resultsCsv } from '../../analysis/reporting/tables.ts';
import { isFinished, type Context, type Source, type Values } from './state.ts';

const csv = (name: string, content: string) => ({ name, type: 'text/csv', content });

/** The page ranks only the chosen group, and keeps that apart from the fits. */
function withRanking(report: Values & Report): Report {
  const { ranking, fits, detail } = report;
  if (!ranking || 'refusal' in ranking) return report;
  return { ...report, fits: fits.map((fit) => (fit.group === detail?.group ? { ...fit, ranking } : fit)) };
}

function outputs({ save, copy, busy }: Context, source: Source, dataset: Dataset, report: Values & Report) {
  const { analysis = {}, filters = [], leftOut } = report;
  // Draws are too many to keep, and the same seed gives them again.
  const draws: FileMaker = async (engine, onProgress) => {
    const { fits, together } = await fitDataset(engine, dataset, { ...analysis, include: ['draws'] }, { onProgress });
    return csv('draws.csv', [...drawsCsv(together?.draws ?? fits)].join(''));
  };
  const button = (label: string, action: () => void) =>
    html`<button type="button" ?disabled=${busy} @click=${action}>${label}</button>`;
  const ranked = withRanking(report);
  const methods = methodsOf(report, { filters, leftOut }, analysis.seed);
  const command = commandOf(
    source.files.map(({ name }) => name),
    source.columns,
    { ...analysis, rank: ranked !== report },
    report,
  );
  return html`<div class="buttons">
      ${button(t`Save results (CSV)`, () => save(() => csv('results.csv', resultsCsv(ranked))))}
      ${button(t`Save draws (CSV)`, () => save(draws))}
    </div>
    <p class="note">${t`The menu at the top saves the view on show as SVG or PNG.`}</p>
    <p class="quoted methods">${methods}</p>
    ${button(t`Copy methods`, () => copy(methods))}
    <p class="quoted"><code>${command}</code></p>
    ${button(t`Copy command`, () => copy(command))}`;
}

/** The fold stays, open or shut, while a new fit takes the place of the old. */
export function publishingFold(context: Context, source: Source) {
  const { dataset } = context.state;
  if (!dataset) return nothing;
  return html`<details class="fold">
    <summary>${t`Save and report`}</summary>
    ${
      isFinished(context.values)
        ? outputs(context, source, dataset, context.values)
        : html`<p class="note">${t`There is no finished fit to save.`}</p>`
    }
  </details>`;
}
