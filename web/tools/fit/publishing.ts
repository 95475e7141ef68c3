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
import { button, fold, note } from '../common/parts.ts';
import { isFinished, type Context, type Finished, type Source } from './state.ts';

const csv = (name: string, content: string) => ({ name, type: 'text/csv', content });

/** The page ranks only the chosen group, and keeps that apart from the fits. */
function withRanking(report: Finished): Report {
  const { ranking, fits, detail } = report;
  if (!ranking || 'refusal' in ranking) return report;
  return { ...report, fits: fits.map((fit) => (fit.group === detail.group ? { ...fit, ranking } : fit)) };
}

function outputs({ save, copy, busy }: Context, source: Source, dataset: Dataset, report: Finished) {
  const { analysis = {}, filters = [], leftOut } = report;
  // Draws are too many to keep, and the same seed gives them again.
  const draws: FileMaker = async (engine, onProgress) => {
    const { fits, together } = await fitDataset(engine, dataset, { ...analysis, include: ['draws'] }, { onProgress });
    return csv('draws.csv', [...drawsCsv(together?.draws ?? fits)].join(''));
  };
  const action = (label: string, press: () => void) => button(label, press, { disabled: busy });
  const ranked = withRanking(report);
  const methods = methodsOf(report, { filters, leftOut }, analysis.seed);
  const names = source.files.map(({ name }) => name);
  const command = commandOf(names, source.columns, { ...analysis, rank: ranked !== report }, report);
  return html`<div class="buttons">
      ${action(t`Save results (CSV)`, () => save(() => csv('results.csv', resultsCsv(ranked))))}
      ${action(t`Save draws (CSV)`, () => save(draws))}
    </div>
    ${note(t`The menu at the top saves the view on show as SVG or PNG.`)}
    <p class="quoted methods">${methods}</p>
    ${action(t`Copy methods`, () => copy(methods))}
    <p class="quoted"><code>${command}</code></p>
    ${action(t`Copy command`, () => copy(command))}`;
}

/** The fold stays, open or shut, while a new fit takes the place of the old. */
export function publishingFold(context: Context, source: Source) {
  const { dataset } = context.state;
  if (!dataset) return nothing;
  const { values } = context;
  const body = isFinished(values)
    ? outputs(context, source, dataset, values)
    : note(t`There is no finished fit to save.`);
  return fold(t`Save and report`, body);
}
