// The runs of one task in one noise, fitted as a class in which each person counts once.
import { groupBy, type Answer } from '../data/index.ts';
import type { Engine } from '../engine/engine.ts';
import type { Estimate, FitResult } from '../engine/generated/core.js';
import type { Labels } from './groups.ts';
import { samplingOf, type Sampling } from './sampling.ts';
import { warningsOf } from './verdicts.ts';

export interface Member {
  person: string;
  /** The IDs of their runs. */
  runs: string[];
  /** From all of those runs' trials. */
  efficiency: Estimate;
}

export interface ClassFit extends Sampling {
  typical: Estimate;
  spread: Estimate;
  warnings: string[];
  task: string;
  noise: number;
  people: number;
  runs: number;
  members: Member[];
}

/** A run in one noise. */
export interface Entry {
  person: string;
  run: string;
  task: string;
  noise: number;
  answers: Answer[];
  fit: FitResult;
}

type FitAnswers = (task: string, noise: number, answers: Answer[]) => Promise<FitResult>;

export const isMeasured = ({ run }: FitResult) => run?.finding === 'measured';

/** A second run is more trials of the same person: it narrows their interval, and adds nobody to the class. */
async function joined(runs: Entry[], fitAnswers: FitAnswers) {
  const [first] = runs;
  if (!first) return undefined;
  const { person, task, noise } = first;
  const answers = runs.flatMap((entry) => entry.answers);
  const fit = runs.length > 1 ? await fitAnswers(task, noise, answers) : first.fit;
  const member = { person, runs: runs.map(({ run }) => run), efficiency: fit.parameters.efficiency } as Member;
  return isMeasured(fit) ? { member, draws: fit.draws?.efficiency ?? [] } : undefined;
}

/** Runs that are too short alone still count, unless they spoil the rest: a few guesses also look too short. */
async function memberOf(own: Entry[], fitAnswers: FitAnswers) {
  const measured = own.filter(({ fit }) => isMeasured(fit));
  const usable = own.filter(({ fit }) => isMeasured(fit) || fit.run?.finding === 'tooShort');
  const all = await joined(usable, fitAnswers);
  return all ?? (measured.length < usable.length ? joined(measured, fitAnswers) : undefined);
}

export async function classesOf(engine: Engine, entries: Entry[], fitAnswers: FitAnswers, seed?: number) {
  const classes: ClassFit[] = [];
  for (const alike of groupBy(entries, ({ task, noise }) => `${task} ${noise}`).values()) {
    const [{ task, noise }] = alike;
    const people = [...groupBy(alike, ({ person }) => person).values()];
    if (people.length < 2) continue;
    const fitted = (await Promise.all(people.map((own) => memberOf(own, fitAnswers)))).flatMap((one) => one ?? []);
    if (fitted.length < 2) continue;
    const fit = await engine.fitClass({ efficiencies: fitted.map(({ draws }) => draws), seed });
    const estimates = fit.parameters as Pick<ClassFit, 'typical' | 'spread'>;
    const judged = { ...estimates, ...samplingOf(fit), warnings: warningsOf(fit) };
    const members = fitted.map(({ member }) => member);
    const runs = members.flatMap((member) => member.runs).length;
    classes.push({ task, noise, people: members.length, runs, ...judged, members });
  }
  return classes;
}

type RunFit = FitResult & { group: Labels };

/** The runs that gave no efficiency, alone or with their person's others. */
export function leftOutOf({ fits, classes = [] }: { fits: RunFit[]; classes?: ClassFit[] }): RunFit[] {
  const used = new Set(
    classes.flatMap(({ noise, members }) => members.flatMap(({ runs }) => runs.map((run) => `${noise} ${run}`))),
  );
  const isUsed = (fit: RunFit) => isMeasured(fit) || used.has(`${fit.run?.noise ?? ''} ${fit.group.run ?? ''}`);
  return classes.length > 0 ? fits.filter((fit) => !isUsed(fit)) : [];
}
