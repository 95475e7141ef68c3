// From files to values: read them, fit every group, then fill in the chosen one.
import type { Dataset } from '../../data/index.ts';
import { settle, type Analysis } from '../../analysis/analysis.ts';
import { evenlySpaced, logSpaced } from '../../analysis/design.ts';
import type { Engine } from '../../engine/engine.ts';
import { isFailure } from '../../engine/errors.ts';
import { groupName } from '../../analysis/groups.ts';
import { rankingOf } from '../../analysis/ranking.ts';
import { fitDataset } from '../../analysis/fit-dataset.ts';
import { EXPERIMENT_MODEL, modelNamed, shapeOf } from '../../analysis/models.ts';
import { readFor } from './reading.ts';
import { MOST_SIDE_BY_SIDE, type Parameters, type Source, type State, type Values } from './state.ts';

const CURVE_POINTS = 81;
/** Quicker work goes straight to its result, so the page doesn't flicker. */
const TICK_MS = 300;
const DETAILS = ['densities', 'pairs', 'check', 'priorCurves'] as const;

/** `axis` is the psychometric model's. The others get a logarithmic one where the levels span a decade. */
function levelAxisOf({ groups }: Dataset, axis?: string): NonNullable<Values['levelAxis']> {
  const levels = Float64Array.from(groups.flatMap(({ cells }) => cells.map(({ level }) => level))).sort();
  const [lowest = 0, highest = 1] = [levels[0], levels.at(-1)];
  if (axis ? axis === 'log' : lowest > 0 && highest > 10 * lowest) {
    const least = levels.find((level) => level > 0) ?? 1;
    const margin = (highest / least) ** 0.05;
    return { log: true, domain: [least / margin ** (lowest === 0 ? 4 : 1), highest * margin] };
  }
  const margin = 0.05 * (highest - lowest);
  return { log: false, domain: axis ? [lowest - margin, highest + margin] : [0, highest * 1.05 || 1] };
}

const mostLevelsIn = ({ groups }: Dataset) =>
  Math.max(...groups.map(({ cells }) => new Set(cells.map(({ level }) => level)).size));

async function valuesOf(
  engine: Engine,
  source: Source,
  state: State,
  { model: chosen, method, seed, focus }: Parameters,
  tell: (news: Partial<Values>) => void,
): Promise<Values> {
  const { model, dataset, notes: choice } = await readFor(engine, source, state, chosen);
  const { groups, headers, columns, notes, leftOut, filters, alternatives } = dataset;
  const analysis: Analysis = { ...source.options[model], model, method, seed };
  if (shapeOf(model) === 'curve' && !analysis.task && !alternatives)
    return { fits: [], model, headers, columns, notes, leftOut };

  const { request } = await settle(engine, dataset, analysis);
  const levelAxis = levelAxisOf(dataset, request.curve?.axis);
  const predict = { levels: (levelAxis.log ? logSpaced : evenlySpaced)(...levelAxis.domain, CURVE_POINTS) };
  tell({ analysis, levelAxis, focus, levels: mostLevelsIn(dataset) });

  const onProgress = (progress: number) => tell({ progress: Math.min(progress, 0.99) });
  const key = JSON.stringify(analysis);
  const extras = model !== EXPERIMENT_MODEL && {
    ...(groups.length <= MOST_SIDE_BY_SIDE && { predict }),
    ...(groups.length === 1 && { include: DETAILS }),
  };
  let kept = state.reports.get(dataset);
  if (kept?.key !== key) {
    const report = await fitDataset(engine, dataset, { ...analysis, ...extras }, { onGroup: tell, onProgress });
    kept = { key, report, details: new Map() };
    state.reports.set(dataset, kept);
  }
  const { report, details } = kept;

  const fit = report.fits.find(({ group }) => groupName(group) === focus.group) ?? report.fits[0];
  const cells = groups.find(({ group }) => group === fit?.group)?.cells ?? [];
  // The same seed gives the same draws, so the details agree with the report.
  if (fit && !fit.run && !fit.densities && !details.has(fit)) {
    // Where only the group has changed, the old one stays on show.
    if (state.lastFit?.fits === report.fits) tell({ ...state.lastFit, progress: 0 });
    const inFull = await engine.fit({ ...request, cells, predict, include: DETAILS }, { onProgress });
    details.set(fit, { ...fit, ...inFull });
  }
  const detail = fit && (details.get(fit) ?? fit);
  const allNotes = [...choice, ...report.notes];
  const values = { ...report, notes: allNotes, filters, analysis, detail, levelAxis, focus, progress: 1 };
  state.lastFit = values;
  state.dataset = dataset;
  if (!focus.rank || modelNamed(model).rivals.length === 0) return values;

  tell({ ...values, progress: 0 });
  const ranking = await rankingOf(engine, request, cells, { onProgress }).catch((error: unknown) => {
    if (isFailure(error)) return { refusal: error.message };
    throw error;
  });
  return { ...values, ranking };
}

export async function* compute(engine: Engine, parameters: Parameters, state: State): AsyncGenerator<Values, void> {
  if (!parameters.source) {
    yield { fits: [] };
    return;
  }
  let soFar: Values = { fits: [], progress: 0 };
  const work = valuesOf(engine, parameters.source, state, parameters, (news) => (soFar = { ...soFar, ...news }));
  const tick = () => new Promise<undefined>((resolve) => setTimeout(resolve, TICK_MS));
  const start = performance.now();
  // A fit's progress stays at 0 while it looks for the posterior's peak, so the time is what shows that it is alive.
  try {
    while (!(await Promise.race([work, tick()]))) yield { ...soFar, waited: (performance.now() - start) / 1000 };
  } catch (error) {
    // A refusal leaves the last plot on show, faded, and that must not be another file's.
    if (!state.lastFit) yield { fits: [] };
    throw error;
  }
  yield await work;
}
