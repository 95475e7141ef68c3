// The table that the `experiment` figure saves, written and read. See docs/experiment.md.
import { plural, t } from '../../words/index.ts';
import { toCsv } from '../common/csv.ts';
import { loose } from '../common/header-names.ts';
import { checkGroups } from '../common/limits.ts';
import { grouped, quote, quoteAll } from '../common/quoting.ts';
import { isDetection, type Answer, type Cell, type Group } from '../common/types.ts';
import { canonical, compareValues, isMissing, plain } from '../common/values.ts';
import { poolCells } from '../counts/cells.ts';
import type { Choices } from '../selection/choices.ts';
import { readNumbers } from '../selection/numbers.ts';
import { textAt, type Selection } from '../selection/selection.ts';
import type { Column } from '../table/table.ts';
import { nameKey, peopleOf, UNNAMED } from './people.ts';

const VERSION = 1;

/** The words for locations 1 and 2. */
const CODES = {
  '2afc': { stimulus: ['left', 'right'], response: ['left', 'right'] },
  tone: { stimulus: ['first', 'second'], response: ['first', 'second'] },
  'yes-no': { stimulus: ['signal', 'noise'], response: ['yes', 'no'] },
};
export type RunTask = keyof typeof CODES;

const METHODS = ['adaptive', 'constant', 'held'] as const;
export const PAYOFFS = ['even', 'favour-yes', 'favour-no'] as const;

/** All that is recorded of a trial. */
export interface Trial extends Answer {
  block: number;
  /** Which of the seed's stimuli it showed. */
  sample: number;
  idealResponse: number;
  idealPosterior: number;
  /** Measured, in milliseconds. */
  duration: number;
  frames?: number;
  /** From the stimulus's end, in milliseconds. */
  latency: number;
  time: string;
}

const NEEDED = ['version', 'run', 'task', 'trial', 'method', 'noise', 'level', 'stimulus', 'response'] as const;
const READ = [...NEEDED, 'observer', 'payoff', 'confidence', 'time'] as const;
type Name = (typeof READ)[number];

export const isRunColumn = (header: string) => READ.some((name) => name === loose(header));
export const isRunTable = (headers: readonly string[]) =>
  [...NEEDED, 'idealresponse'].every((name) => headers.some((header) => loose(header) === name));

const rounded = (value: number) => Number(value.toPrecision(5));

export function runCsv(run: { id: string; observer: string; seed: number }, task: RunTask, trials: readonly Trial[]) {
  const { stimulus, response } = CODES[task];
  const columns: Record<string, (trial: Trial, index: number) => string | number | undefined> = {
    run: () => run.id,
    observer: () => run.observer || UNNAMED,
    task: () => task,
    trial: (_, index) => index + 1,
    block: ({ block }) => block,
    method: ({ method }) => method,
    payoff: ({ payoff }) => payoff,
    noise: ({ noise }) => noise,
    level: ({ level }) => rounded(level),
    stimulus: ({ location }) => stimulus[location - 1],
    response: (trial) => response[trial.response - 1],
    confidence: ({ confidence }) => confidence,
    correct: (trial) => Number(trial.response === trial.location),
    ideal_response: ({ idealResponse }) => response[idealResponse - 1],
    ideal_posterior: ({ idealPosterior }) => rounded(idealPosterior),
    duration_ms: ({ duration }) => duration,
    frames: ({ frames }) => frames,
    latency_ms: ({ latency }) => latency,
    time: ({ time }) => time,
    seed: () => run.seed,
    sample: ({ sample }) => sample,
    version: () => VERSION,
  };
  const rows = trials.map((trial, index) => Object.values(columns).map((cell) => cell(trial, index) ?? ''));
  return toCsv([Object.keys(columns), ...rows]);
}

/** Pools answers by location, and by level or whatever stands for it. */
export function cellsOf(answers: readonly Answer[], levelOf = ({ level }: Answer) => level): Cell[] {
  const reading = (read: (answer: Answer) => number) => (row: number) => read(answers[row] as Answer);
  return poolCells([...answers.keys()], reading(levelOf), {
    location: reading(({ location }) => location),
    correct: reading(({ location, response }) => Number(location === response)),
    trials: () => 1,
  });
}

const columnNamed = ({ table }: Selection, name: Name) => table.columns.find(({ header }) => loose(header) === name);

function answerReader(selection: Selection, column: (name: Name) => Column) {
  const word = <Word extends string>(name: Name, row: number, words: readonly Word[]): Word => {
    const text = canonical(textAt(column(name), row));
    const found = words.find((word) => word === text);
    if (found) return found;
    const { cell, refusal } = selection.at(column(name), row);
    throw refusal(t`${cell} is not one of ${quoteAll(words)}.`);
  };
  const [noise, level] = [readNumbers(selection, column('noise')), readNumbers(selection, column('level'))];
  return (row: number) => {
    const task = word('task', row, Object.keys(CODES) as RunTask[]);
    const side = (name: 'stimulus' | 'response') => CODES[task][name].indexOf(word(name, row, CODES[task][name])) + 1;
    const answer: Answer = {
      method: word('method', row, METHODS),
      noise: noise(row),
      level: level(row),
      location: side('stimulus'),
      response: side('response'),
      ...(task === 'yes-no' && {
        payoff: word('payoff', row, PAYOFFS),
        confidence: Number(word('confidence', row, ['1', '2'])),
      }),
    };
    return { task, answer };
  };
}

interface ReadRun {
  task: RunTask;
  answers: Map<number, Answer>;
  times: number[];
  /** Each name that its copies have, with the last trial under that name. */
  names: Map<string, { name: string; last: number }>;
}

/** A run that was renamed between two copies has the name in the later, which is the longer. */
function nameOf({ names }: ReadRun): string {
  const latest = Math.max(...[...names.values()].map(({ last }) => last));
  const kept = [...names.values()].filter(({ last }) => last === latest).map(({ name }) => name);
  return kept.sort().join(' / ') || UNNAMED;
}

/** A group for each run. A trial that comes twice, as when a run was saved halfway and again later, counts once. */
export function readRuns(selection: Selection): Group[] {
  const column = (name: Name) => {
    const found = columnNamed(selection, name);
    if (found) return found;
    throw new Error(t`There is no column ${quote(name)}, so this is not a run as the experiment saves it.`);
  };
  for (const name of NEEDED) selection.skip(column(name), isMissing);
  selection.read(column('version'), (text, row) => {
    if (canonical(text) === String(VERSION)) return;
    const { cell, refusal } = selection.at(column('version'), row);
    throw refusal(t`version ${cell} needs a newer ideal-observer.`);
  });
  const [id, observer] = [selection.read(column('run'), canonical), selection.read(column('observer'), plain)];
  const keyOf = selection.read(column('observer'), nameKey);
  const [number, read] = [readNumbers(selection, column('trial')), answerReader(selection, column)];
  const clock = columnNamed(selection, 'time');
  const time = clock ? selection.read(clock, (text) => Date.parse(text)) : () => NaN;

  const runs = new Map<string, ReadRun>();
  let repeats = 0;
  for (const row of selection.rows) {
    const { task, answer } = read(row);
    const run: ReadRun = runs.get(id(row)) ?? { task, answers: new Map(), times: [], names: new Map() };
    checkGroups(runs.set(id(row), run).size);
    const earlier = run.answers.get(number(row));
    if (task !== run.task || (earlier && JSON.stringify(earlier) !== JSON.stringify(answer))) {
      const { cell, refusal } = selection.at(column('run'), row);
      throw refusal(t`this row disagrees with an earlier one of run ${cell}.`);
    }
    repeats += Number(earlier !== undefined);
    run.answers.set(number(row), answer);
    if (!Number.isNaN(time(row))) run.times.push(time(row));
    const key = keyOf(row);
    const { name, last } = run.names.get(key) ?? { name: observer(row), last: number(row) };
    if (key) run.names.set(key, { name, last: Math.max(last, number(row)) });
  }
  if (repeats > 0) {
    selection.notes.push(plural(repeats)`${grouped(repeats)} [trial was|trials were] given twice, and counted once.`);
  }
  const named = [...runs]
    .map(([run, found]) => ({ run, observer: nameOf(found), ...found }))
    .sort((a, b) => compareValues(a.observer, b.observer) || compareValues(a.run, b.run));
  for (const { run, observer, names } of named.filter(({ names }) => names.size > 1)) {
    const all = quoteAll([...names.values()].map(({ name }) => name));
    selection.notes.push(
      t`Run ${quote(run)} comes under several names (${all}), and counts once, as ${quote(observer)}.`,
    );
  }
  const { people, notes } = peopleOf(named);
  selection.notes.push(...notes);
  return named.map(({ observer, run, task, answers: byNumber }) => {
    const answers = [...byNumber.values()];
    return { group: { observer, run, task }, person: people.get(run), cells: cellsOf(answers), answers };
  });
}

/** Refuses runs that mix tasks, noises or levels, for models that would pool them without knowing. */
export function refuseMixedRuns(selection: Selection, { by, shape }: Choices): void {
  const apart = !isDetection(shape) ? (['task', 'noise'] as const) : (['task', 'level'] as const);
  for (const name of apart) {
    const column = columnNamed(selection, name);
    const values = column ? selection.categories(column) : [];
    if (!column || values.length < 2 || (name !== 'task' && by.includes(column.header))) continue;
    // A run made with the held method has one level, so grouping by run keeps the levels apart.
    const isHeld = (method?: Column) => method && selection.categories(method).join() === 'held';
    if (name === 'level' && isHeld(columnNamed(selection, 'method')) && by.some((one) => loose(one) === 'run'))
      continue;
    throw new Error(
      name === 'level'
        ? t`These runs mix levels, which this model would pool. Keep only rows where method=held, and group by run.`
        : t`These runs mix values of ${column.quoted} (${quoteAll(values)}), which this model would pool. Keep
          only rows where ${`${column.header}=${values[0] ?? ''}`}, or fit them with no options.`,
    );
  }
  const stimulus = columnNamed(selection, 'stimulus');
  const hasNoise = stimulus && selection.categories(stimulus).includes('noise');
  if (hasNoise && (shape === 'yes-no' || shape === 'two-alternative')) {
    throw new Error(t`This model would take trials of noise alone for trials with a signal. Fit these runs with no
      options, or for a yes/no curve keep only rows where stimulus=signal.`);
  }
}
