// Which runs of the experiment are one person's. See docs/experiment.md.
import { listed, plural, t } from '../../words/index.ts';
import { grouped, quote } from '../common/quoting.ts';
import { groupBy } from '../common/shares.ts';
import { plain } from '../common/values.ts';

export const UNNAMED = 'unnamed';

/** Two runs with answers in this many of the same seconds were made at once, and so by two people. */
const SHARED_SECONDS = 5;

interface NamedRun {
  run: string;
  observer: string;
  /** Of its answers, in milliseconds. */
  times: number[];
}

/** The same for all the ways to type one name, and empty for no name. */
export function nameKey(name: string): string {
  const key = plain(name)
    .replace(/[\s\p{Cf}]/gu, '')
    // A phone curls an apostrophe, and may lengthen a hyphen.
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
  return key === UNNAMED ? '' : key;
}

const secondOf = (time: number) => Math.floor(time / 1000);

class Person {
  readonly runs: NamedRun[] = [];
  readonly #times = new Set<number>();
  readonly #seconds = new Set<number>();

  add(run: NamedRun): void {
    this.runs.push(run);
    for (const time of run.times) {
      this.#times.add(time);
      this.#seconds.add(secondOf(time));
    }
  }

  /** Whether a run overlaps this person's. Times that match to the millisecond were copied, and don't count. */
  wasBusyDuring({ times }: NamedRun): boolean {
    const seconds = times.filter((time) => !this.#times.has(time)).map(secondOf);
    return new Set(seconds.filter((second) => this.#seconds.has(second))).size >= SHARED_SECONDS;
  }
}

/** As few people as could have made these runs, since nobody answers two at once. */
function separateNamesakes(runs: NamedRun[]): Person[] {
  const people: Person[] = [];
  for (const run of runs) {
    const person = people.find((one) => !one.wasBusyDuring(run)) ?? new Person();
    if (person.runs.length === 0) people.push(person);
    person.add(run);
  }
  return people;
}

/** Each run's person, by the run's ID, with notes on what was assumed. No two people are called the same. */
export function peopleOf(runs: NamedRun[]): { people: Map<string, string>; notes: string[] } {
  const byName = groupBy(runs, ({ observer }) => nameKey(observer));
  const people = new Map<string, string>();
  const [notes, returning]: [string[], string[]] = [[], []];
  for (const [key, named] of byName) {
    const [name, all] = [named[0].observer, key ? separateNamesakes(named) : []];
    for (const person of all) {
      const label = all.length > 1 ? `${name} (${person.runs[0]?.run ?? ''})` : name;
      for (const { run } of person.runs) people.set(run, label);
      if (person.runs.length > 1) returning.push(quote(label));
    }
    if (all.length > 1)
      notes.push(
        t`Runs named ${quote(name)} were made at the same time, so they count as ${grouped(all.length)} people.`,
      );
  }
  if (returning.length > 0)
    notes.push(t`Runs with one name count as one person: ${listed(returning)}. If two people share a name, change it in
      the "observer" column of one person’s files.`);

  const unnamed = byName.get('') ?? [];
  for (const { run } of unnamed) people.set(run, `${UNNAMED} (${run})`);
  if (unnamed.length > 0 && runs.length > 1)
    notes.push(plural(unnamed.length)`${grouped(unnamed.length)} [run has no name, and counts as a person of its
      own|runs have no name, and each counts as a person of its own]. To join a person’s runs, give them one name in the
      "observer" column.`);
  return { people, notes };
}
