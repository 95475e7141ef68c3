// The other files that a model's run can save.
import { toCsv, type Variable } from '../../data/index.ts';
import type { Engine } from '../../engine/engine.ts';
import { nestedValues, type Simulated } from './forwards.ts';
import type { RunResult } from './run.ts';

/** Marks a file as one that the next simulation may replace, so it is never translated. */
export const SIMULATED_MARK = 'Simulated by ideal-observer run';

export const SUMMARY_HEADER = 'variable,mean,sd,median,low,high,hdi_low,hdi_high,status,rhat,ess_bulk,ess_tail,mcse';

const cell = (value: number) => (Number.isNaN(value) ? '' : value);

/** As with a fit, a row that is no estimate has no numbers, so that it can't be averaged by mistake. */
export const summaryCsv = ({ variables }: RunResult): string =>
  toCsv([
    SUMMARY_HEADER.split(','),
    ...Object.entries(variables).map(([name, { mean, sd, median, eti, hdi, status, rhat, essBulk, essTail, mcse }]) => [
      name,
      ...[mean, sd, median, ...eti, ...hdi].map((value) => (status === 'estimate' ? cell(value) : '')),
      status,
      ...[rhat, essBulk, essTail, mcse].map(cell),
    ]),
  ]);

/** In R's dump format, with the truth in comments. */
export async function simulatedDump(engine: Engine, { data, truth }: Simulated<Variable>): Promise<string> {
  const hidden = await engine.writeDump(truth);
  const comments = `${SIMULATED_MARK}${hidden ? ', from these true values:' : '.'}\n${hidden}`;
  return comments.replace(/^(?=.)/gm, '# ') + (await engine.writeDump(data));
}

/** JSON has no infinite number, and would write null, which is a missing one. */
export const spellingInfinity = (_: string, value: unknown) =>
  value === Infinity ? 'Inf' : value === -Infinity ? '-Inf' : value;

/** A line for each variable. A name that starts with # is a comment to our reader. */
export function simulatedJson({ data, truth }: Simulated<Variable>): string {
  const entries = Object.entries({ '#': SIMULATED_MARK, '#truth': nestedValues(truth), ...nestedValues(data) });
  const lines = entries.map(([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value, spellingInfinity)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
