// The runs of one task in one noise, fitted as a class in which each person counts once.
import { groupBy, type Answer } from '../data/index.ts';
import type { Engine, ResultOf } from '../engine/engine.ts';

type Typical = ResultOf<'fitClass'>;

export interface Member {
  person: string;
  /** The IDs of their runs. */
  runs: string[];
  /** From all of those runs' trials. */
  efficiency: Typical['typical'];
}

export interface ClassFit extends Typical {
  task: string;
  noise: number;
  people: number;
  runs: number;
  members: Member[];
}

type PersonFit = Pick<ResultOf<'fit'>, 'parameters' | 'draws'> & Pick<ResultOf<'fitPerson'>, 'finding'>;

/** A run in one noise. */
export interface Entry {
  person: string;
  run: string;
  task: string;
  noise: number;
  answers: Answer[];
  fit: PersonFit;
}

type FitAnswers = (task: string, noise: number, answers: Answer[]) => Promise<PersonFit>;

/** A second run is more trials of the same person: it narrows their interval, and adds nobody to the class. */
async function joined(runs: Entry[], fitAnswers: FitAnswers) {
  const [first] = runs;
  if (!first) return undefined;
  const { person, task, noise } = first;
  const answers = runs.flatMap((entry) => entry.answers);
  const { finding, parameters, draws } = runs.length > 1 ? await fitAnswers(task, noise, answers) : first.fit;
  const member = { person, runs: runs.map(({ run }) => run), efficiency: parameters.efficiency } as Member;
  return finding === 'measured' ? { member, draws: draws?.efficiency ?? [] } : undefined;
}

/** Runs that are too short alone still count, unless they spoil the rest: a few guesses also look too short. */
async function memberOf(own: Entry[], fitAnswers: FitAnswers) {
  const found = (...findings: string[]) => own.filter(({ fit }) => findings.includes(fit.finding));
  return (await joined(found('measured', 'tooShort'), fitAnswers)) ?? joined(found('measured'), fitAnswers);
}

export async function classesOf(engine: Engine, entries: Entry[], fitAnswers: FitAnswers): Promise<ClassFit[]> {
  const classes: ClassFit[] = [];
  for (const alike of groupBy(entries, ({ task, noise }) => `${task} ${noise}`).values()) {
    const [[{ task, noise }], people] = [alike, [...groupBy(alike, ({ person }) => person).values()]];
    if (people.length < 2) continue;
    const fitted = (await Promise.all(people.map((own) => memberOf(own, fitAnswers)))).flatMap((one) => one ?? []);
    if (fitted.length < 2) continue;
    const typical = await engine.fitClass({ efficiencies: fitted.map(({ draws }) => draws) });
    const members = fitted.map(({ member }) => member);
    const runs = members.flatMap((member) => member.runs).length;
    classes.push({ task, noise, people: members.length, runs, ...typical, members });
  }
  return classes;
}

/** The runs that gave no efficiency, alone or with their person's others. */
export function leftOutOf(classes: ClassFit[], entries: Entry[]): Entry[] {
  const used = new Set(
    classes.flatMap(({ noise, members }) => members.flatMap(({ runs }) => runs.map((run) => `${noise} ${run}`))),
  );
  return entries.filter(({ noise, run, fit }) => fit.finding !== 'measured' && !used.has(`${noise} ${run}`));
}
