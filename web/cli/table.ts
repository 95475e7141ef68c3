// A report as text for people.
import { groupName } from '../analysis/groups.ts';
import { jointWarnings } from '../analysis/joint-verdicts.ts';
import type { GroupFit, Report } from '../analysis/report.ts';
import { hasLevels } from '../analysis/models.ts';
import { leastEss } from '../analysis/sampling.ts';
import { estimateDigits } from '../analysis/reporting/estimates.ts';
import { count, fixed, percent } from '../words/format.ts';
import { blocksOf } from '../analysis/reporting/joint-blocks.ts';
import { contrastBlocks, rowsOf } from '../analysis/reporting/quantities.ts';
import type { Row } from '../analysis/reporting/rows.ts';
import { rankingSentence, rankingTable } from '../analysis/reporting/ranking.ts';
import { classBlocks } from '../analysis/reporting/experiment-runs.ts';
import { aligned, asTyped, counted } from './layout.ts';

function cellsOf({ name, meaning, value, instead, estimate }: Row, withDiagnostics: boolean): string[] {
  const write = value && estimateDigits(value);
  const numbers = write && !instead ? [write(value.median), value.eti.map(write).join(' to ')] : [instead ?? '', ''];
  const diagnostics = estimate?.rhat === undefined ? ['', ''] : [fixed(estimate.rhat, 3), count(leastEss(estimate))];
  return [name, ...numbers.map((cell) => asTyped(cell)), ...(withDiagnostics ? diagnostics : []), meaning];
}

function rowLines(rows: Row[]): string[] {
  const withDiagnostics = rows.some(({ estimate }) => estimate?.rhat !== undefined);
  const header = ['', 'median', '95% interval', ...(withDiagnostics ? ['R-hat', 'ESS'] : []), ''];
  return aligned([header, ...rows.map((row) => cellsOf(row, withDiagnostics))]);
}

const checkLine = (pValue: number) =>
  `  Check: ${percent(pValue)} of experiments simulated from this fit stray as far from it as the data do.`;

function fitLines(fit: GroupFit, { model, task }: Report): string[] {
  const { data, method, chains, drawsPerChain, logEvidence, curve, check } = fit;
  const held = Object.entries(fit.fixed).map(([name, value]) => ({
    name,
    meaning: '',
    instead: `fixed at ${Number(value.toPrecision(6))}`,
  }));
  const effort = method === 'grid' ? '' : `, ${counted(chains, 'chain')} of ${count(drawsPerChain)} draws`;
  const evidence = logEvidence !== undefined && fit.converged ? ` Log evidence: ${logEvidence.toFixed(2)}.` : '';
  const levels = hasLevels(model) ? ` at ${counted(data.levels, 'level')}` : '';
  const counts = `${count(data.correct)} ${task === 'yes-no' ? 'yes' : 'correct'} of ${counted(data.trials, 'trial')}${levels}`;
  return [
    [groupName(fit.group), counts].filter(Boolean).join(': '),
    '',
    ...rowLines([...rowsOf(fit), ...held]),
    '',
    ...(curve ? [`  Curve: ${curve.direction} ${curve.sigmoid}, on a ${curve.axis} axis.`] : []),
    ...(check && fit.converged ? [checkLine(check.pValue)] : []),
    `  Method: ${method}${effort}, ${fixed(fit.seconds, 3)} s.${evidence}`,
    ...fit.warnings.map((warning) => `  Warning: ${warning}`),
    ...(fit.ranking ? ['', ...aligned(rankingTable(fit.ranking)), '', `  ${rankingSentence(fit.ranking)}`] : []),
  ];
}

export function reportTable(report: Report): string {
  const { model, task, columns, notes, fits, unfitted, contrasts = [], together } = report;
  const comparisons = [...contrastBlocks(contrasts), ...(together ? blocksOf(together) : []), ...classBlocks(report)];
  const roles = Object.entries(columns).map(([role, header]) => `${role} from "${header}"`);
  const blocks = [
    [`Model: ${model}${task ? `, ${task}` : ''}. Columns: ${roles.join(', ')}.`, ...notes],
    ...fits.map((fit) => fitLines(fit, report)),
    ...unfitted.map(({ group, reason }) => [`${groupName(group)}: not fitted. ${reason}`]),
    ...comparisons.map(({ title, rows }) => [title, '', ...rowLines(rows)]),
    ...jointWarnings(report).map((warning) => [`Warning: ${warning}`]),
  ];
  return blocks.map((lines) => lines.join('\n')).join('\n\n');
}
