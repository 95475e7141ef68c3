// What `run` prints for people.
import type { Simulated } from '../analysis/language/forwards.ts';
import { codeSentences } from '../analysis/language/inputs.ts';
import type { RunResult } from '../analysis/language/run.ts';
import { estimateDigits } from '../analysis/reporting/estimates.ts';
import type { Variable } from '../data/index.ts';
import { count, fixed } from '../words/format.ts';
import { listed } from '../words/index.ts';
import { aligned, asTyped, counted } from './layout.ts';

const VALUES_SHOWN = 10;
const DOUBTFUL_PARETO_K = 0.7;

type Summary = RunResult['variables'][string];

const STATUSES: Record<Summary['status'], string> = {
  estimate: '',
  unconverged: 'not converged',
  undetermined: 'not determined by the data',
  below: 'only an upper limit',
  above: 'only a lower limit',
};

const short = (value: number) => (Number.isNaN(value) ? 'NA' : String(Number(value.toPrecision(4))));

function cellsOf(name: string, summary: Summary): string[] {
  const { mean, sd, median, eti, rhat, essBulk, essTail, status } = summary;
  const write = eti[1] > eti[0] ? estimateDigits(summary) : short;
  const quantile = [median, ...eti].every(Number.isInteger) ? count : write;
  const numbers = [write(mean), write(sd), quantile(median), eti.map((end) => quantile(end)).join(' to ')];
  const ess = Math.min(essBulk, essTail);
  const diagnostics = [Number.isNaN(rhat) ? '' : fixed(rhat, 3), Number.isNaN(ess) ? '' : count(ess)];
  return [name, ...numbers.map((cell) => asTyped(cell)), ...diagnostics, STATUSES[status]];
}

function looLines({ elpd, se, effectiveParameters, nodes, paretoK }: NonNullable<RunResult['loo']>): string[] {
  // A warning says why there is none.
  if (Number.isNaN(elpd)) return [];
  const doubtful = paretoK.filter((k) => k > DOUBTFUL_PARETO_K).length;
  const score = `Leave-one-out score (elpd): ${fixed(elpd, 1)} ± ${fixed(se, 1)}, over ${counted(nodes.length, 'observed node')}.`;
  return [
    asTyped(`${score} Effective parameters: ${fixed(effectiveParameters, 1)}.`),
    `Nodes with a Pareto k over ${DOUBTFUL_PARETO_K}, whose scores can't be trusted: ${count(doubtful)}.`,
  ];
}

const inBlocks = (blocks: string[][]) =>
  blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');

const warningLines = (warnings: string[]) => warnings.map((warning) => `Warning: ${warning}`);

export function runTable(result: RunResult): string {
  const { variables, chains, drawsPerChain, converged, compileSeconds, seconds, loo } = result;
  const rows = Object.entries(variables).map(([name, summary]) => cellsOf(name, summary));
  const effort = `${counted(chains, 'chain')} of ${count(drawsPerChain)} draws`;
  const time = `Compiled in ${fixed(compileSeconds, 3)} s, and sampled in ${fixed(seconds, 3)} s.`;
  return inBlocks([
    [...codeSentences(result.codes), ...result.notes],
    rows.length > 0 ? aligned([['', 'mean', 'SD', 'median', '95% interval', 'R-hat', 'ESS', ''], ...rows]) : [],
    loo ? looLines(loo) : [],
    [...result.plan, `${effort}, which ${converged ? 'converged' : 'did not converge'}. ${time}`],
    warningLines(result.warnings),
  ]);
}

function truthLine([name, { values }]: [string, Variable]): string {
  const shown = Array.from(values.subarray(0, VALUES_SHOWN), short).join(', ');
  return `  ${name} = ${shown}${values.length > VALUES_SHOWN ? `, … (${count(values.length)} values)` : ''}`;
}

export function simulationTable(
  { simulated, truth, codes, notes, warnings }: Simulated<Variable>,
  path: string,
): string {
  const truths = Object.entries(truth).map(truthLine);
  return inBlocks([
    [...codeSentences(codes), ...notes],
    [
      `Simulated ${listed(simulated) || 'nothing'}, and saved the data in ${path}.`,
      'To save other variables, name each with --monitor.',
    ],
    truths.length > 0 ? ['The true values, which are not saved as data:', ...truths] : [],
    warningLines(warnings),
  ]);
}
