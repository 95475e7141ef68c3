import type { Engine } from '../../engine/engine.ts';
import { ownRuns } from '../../figures/experiment-runs/choice.ts';
import {
  scoredTrials,
  isCorrect,
  lengthOf,
  NOISES,
  stimulusRequest,
  type ExperimentRun,
} from '../../figures/experiment-runs/plan.ts';
import type { RunSummary, Parameters, State, Values } from './state.ts';
import { allRuns, isUnsaved } from '../../figures/experiment-runs/store.ts';

async function examples(engine: Engine): Promise<Values['examples']> {
  const made = (noise: number, level: number) => engine.labTrial({ task: '2afc', noise, level, seed: 1, sample: 0 });
  const [clear, noisy] = await Promise.all([made(0.01, 0.4), made(NOISES.strong, 0.25)]);
  return [
    { samples: clear.samples, place: clear.location - 1 },
    { samples: noisy.samples, place: noisy.location - 1 },
    { samples: noisy.samples, place: 2 - noisy.location },
  ];
}

function summaryOf(run: ExperimentRun): RunSummary {
  const { id, design, started, observer } = run;
  const progress = { done: scoredTrials(run).length, length: lengthOf(run) };
  return { id, design, started, observer, ...progress, isUnsaved: isUnsaved(run) };
}

export async function compute(
  engine: Engine,
  { task, chosen, activeRun }: Parameters,
  { fitsOf }: State,
): Promise<Values> {
  const all = allRuns();
  const own = ownRuns(all, chosen.id);
  const stored = { runs: all.map(summaryOf), chosen: own[0] && summaryOf(own[0]) };
  // Nothing is fitted during a session of trials, which needs every frame.
  const run = activeRun ? undefined : own.find(({ design }) => design.task === task);
  const trials = run ? scoredTrials(run) : [];
  // The first to be replayed is the last that the reader got wrong.
  const index =
    chosen.id === run?.id && chosen.replay !== undefined
      ? chosen.replay
      : trials.findLastIndex((trial) => !isCorrect(trial));
  const replayed = trials.at(index);
  if (!run || !replayed)
    return { ...stored, run, trials, fits: [], examples: task === 'tone' ? [] : await examples(engine) };
  const [fits, { samples }] = await Promise.all([fitsOf(engine, run), engine.labTrial(stimulusRequest(run, replayed))]);
  return { ...stored, run, trials, fits, replay: { index: trials.indexOf(replayed), samples } };
}
