// Fits each group of a data set, then any joint fit, contrasts and ranking that were asked for.
import type { Dataset } from '../data/index.ts';
import type { FitResult } from '../engine/generated/core.js';
import { settle, type Analysis } from './analysis.ts';
import { contrastsOf, pairsOf } from './contrasts.ts';
import type { CallOptions, Engine } from '../engine/engine.ts';
import { isFailure } from '../engine/errors.ts';
import { notesOn } from './joint-verdicts.ts';
import { inParallel } from '../engine/parallel.ts';
import { candidatesFor, rankingOf } from './ranking.ts';
import { fitExperimentRuns } from './experiment-runs.ts';
import { checkJoint, fitJoint } from './joint.ts';
import { EXPERIMENT_MODEL } from './models.ts';
import type { Fit, GroupFit, Report } from './report.ts';
import { MODEL_NOTES, warningsOf } from './verdicts.ts';

interface ReportOptions extends CallOptions {
  /** Called with the report so far, each time that a group is done. */
  onGroup?: (report: Report) => void;
}

const SEPARATE_SHARE_OF_WORK = 0.2;

export const withWarnings = (result: FitResult): Fit => ({ ...result, warnings: warningsOf(result) });

/** One observer's blocks say almost nothing of their overdispersion, and pooling it triples the time. */
export const alwaysShared = ({ pool }: Analysis, fits: readonly Fit[]): string[] =>
  pool !== undefined && fits.some(({ parameters }) => parameters.overdispersion) ? ['overdispersion'] : [];

/** A group that can't be fitted doesn't stop the others. Where none can, the first one's reason is thrown. */
export async function fitDataset(
  engine: Engine,
  dataset: Dataset,
  analysis: Analysis,
  options: ReportOptions = {},
): Promise<Report> {
  if (analysis.model === EXPERIMENT_MODEL) return fitExperimentRuns(engine, dataset, analysis, options);
  const { groups, skippedRows, leftOut, headers, columns } = dataset;
  const { request, notes } = await settle(engine, dataset, analysis);
  const { model, curve } = request;
  const isJoint = analysis.pool !== undefined || Boolean(analysis.share?.length);
  const pairs = !isJoint && analysis.contrast && pairsOf(dataset, analysis.contrast);
  if (analysis.rank) candidatesFor(request);
  const joinable = isJoint && (await checkJoint(engine, dataset, request, analysis));
  const compared = new Set(pairs ? pairs.flat() : []);
  const included = Array.from(request.include ?? []);

  const fits: GroupFit[] = [];
  const unfitted: Report['unfitted'] = [];
  const soFar = (): Report => ({
    model,
    task: curve?.task,
    skippedRows,
    leftOut,
    headers,
    columns,
    notes: [...dataset.notes, ...notes, MODEL_NOTES[model] ?? []].flat(),
    fits: fits.filter(Boolean),
    unfitted: unfitted.filter(Boolean),
  });

  const split = isJoint ? SEPARATE_SHARE_OF_WORK : 1;
  const within = (from: number, to: number): CallOptions => ({
    signal: options.signal,
    onProgress: (progress) => options.onProgress?.(from + (to - from) * progress),
  });

  await inParallel(engine, groups, within(0, split), async ({ group, cells }, index, call) => {
    const include = compared.has(group) ? [...included, 'draws' as const] : included;
    try {
      const fit = withWarnings(await engine.fit({ ...request, cells, include }, call));
      const ranking = analysis.rank ? await rankingOf(engine, request, cells, { signal: call.signal }) : undefined;
      fits[index] = { group, ...fit, ...(ranking && { ranking }) };
    } catch (error) {
      if (!isFailure(error) || call.signal?.aborted) throw error;
      unfitted[index] = { group, reason: error.message };
    }
    options.onGroup?.(soFar());
  });
  if (fits.length === 0) throw new Error(unfitted[0]?.reason);

  const report = soFar();
  if (joinable) {
    const share = [...(analysis.share ?? []), ...alwaysShared(analysis, report.fits)];
    const joining = { ...analysis, share, separate: report.fits };
    try {
      report.together = await fitJoint(engine, joinable, request, joining, within(split, 1));
      report.notes.push(...notesOn(report.together));
    } catch (error) {
      if (!isFailure(error) || options.signal?.aborted) throw error;
      report.notTogether = error.message;
    }
  }
  if (pairs) report.contrasts = await contrastsOf(engine, report.fits, pairs);
  if (!included.includes('draws')) for (const fit of report.fits) delete fit.draws;
  return report;
}
