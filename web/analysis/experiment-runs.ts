// Runs of the `experiment` figure, fitted one by one and as a class.
import { type Answer, cellsOf, type Dataset, type Group, groupBy } from '../data/index.ts';
import { listed, plural, t } from '../words/index.ts';
import { strayForExperiment, type Analysis } from './analysis.ts';
import { classesOf, type Entry, isMeasured, leftOutOf } from './classes.ts';
import type { CallOptions, Engine } from '../engine/engine.ts';
import { isFailure } from '../engine/errors.ts';
import type { ExperimentDetails, Fit, GroupFit, Report } from './report.ts';
import { warningsOf } from './verdicts.ts';
import { inParallel } from '../engine/parallel.ts';

export type ExperimentFit = Fit & { run: ExperimentDetails };

const CRITERIA = { even: 'criterionEven', 'favour-yes': 'criterionYes', 'favour-no': 'criterionNo' };

const biasOf = ({ payoff, method }: Answer) =>
  !payoff ? 'bias' : method === 'held' ? CRITERIA[payoff] : 'criterionSearch';

/** From 1 for a sure no to 4 for a sure yes. */
const ratingOf = ({ response, confidence = 1 }: Answer) => (response === 1 ? 2 + confidence : 3 - confidence);

async function rocOf(engine: Engine, answers: readonly Answer[], seed: number) {
  const held = answers.filter(({ method }) => method === 'held');
  const distinct = (read: (answer: Answer) => number) => new Set(held.map(read)).size;
  if (distinct(ratingOf) < 3 || distinct(({ location }) => location) < 2) return undefined;
  const { roc, converged } = await engine.fit({ model: 'rating', cells: cellsOf(held, ratingOf), seed });
  return converged ? roc : undefined;
}

function fitPerson(engine: Engine, task: string, noise: number, answers: Answer[], seed = 1) {
  const blocks = [...groupBy(answers, biasOf)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, some]) => [name, cellsOf(some)] as const);
  return engine.fitPerson({ task, noise, blocks: Object.fromEntries(blocks), seed });
}

async function fitInNoise(engine: Engine, task: string, noise: number, answers: Answer[], seed: number) {
  const fit = await fitPerson(engine, task, noise, answers, seed);
  const run = { ...fit.run, roc: await rocOf(engine, answers, seed) };
  return { ...fit, warnings: warningsOf(fit), run } as ExperimentFit;
}

/** A fit for each noise that the run used, the strongest first. */
export async function fitExperimentRun(engine: Engine, task: string, answers: readonly Answer[], seed = 1) {
  const byNoise = [...groupBy(answers, ({ noise }) => noise)].sort(([a], [b]) => b - a);
  const fits = await Promise.all(byNoise.map(([noise, some]) => fitInNoise(engine, task, noise, some, seed)));
  const [strong, weak] = fits;
  if (strong && weak && isMeasured(strong) && isMeasured(weak)) {
    const noises: [number, number] = [weak.run.noise, strong.run.noise];
    const efficiencies = [weak, strong].map(({ draws }) => draws?.efficiency ?? []);
    strong.run.split = { ...(await engine.splitNoise({ noises, efficiencies })), noises };
  }
  return fits;
}

function entriesOf({ group, person = '', answers = [] }: Group, fits: ExperimentFit[] = []): Entry[] {
  return fits.map((fit) => {
    const { task, noise } = fit.run;
    return { person, run: group.run ?? '', task, noise, answers: answers.filter((one) => one.noise === noise), fit };
  });
}

/** Tasks and noises are never pooled: each has its own fits, and its own class. */
export async function fitExperimentRuns(
  engine: Engine,
  { groups, notes: read, skippedRows, leftOut, headers, columns }: Dataset,
  analysis: Analysis,
  options: CallOptions,
): Promise<Report> {
  const { model = '', seed, include = [] } = analysis;
  const stray = strayForExperiment(analysis);
  if (stray) throw new Error(t`"${stray}" is not an option of the experiment model. Choose another model.`);
  const byRun: (GroupFit & ExperimentFit)[][] = [];
  const unfitted: Report['unfitted'] = [];
  await inParallel(engine, groups, options, async ({ group, answers = [] }, index) => {
    try {
      const fits = await fitExperimentRun(engine, group.task ?? '', answers, seed);
      byRun[index] = fits.map((fit) => ({ group: { ...group, noise: String(fit.run.noise) }, ...fit }));
    } catch (error) {
      if (!isFailure(error)) throw error;
      unfitted[index] = { group, reason: error.message };
    }
  });
  const fits = byRun.flat();
  if (fits.length === 0) throw new Error(unfitted[0]?.reason);
  const entries = groups.flatMap((group, index) => entriesOf(group, byRun[index]));
  const classes = await classesOf(engine, entries, (...pooled) => fitPerson(engine, ...pooled, seed), seed);
  const notes = [...read, ...classes.flatMap(({ warnings }) => warnings)];
  const people = new Map(groups.map(({ group, person }) => [group.run, person]));
  const unused = leftOutOf({ fits, classes }).flatMap(({ group }) => people.get(group.run) ?? []);
  if (unused.length > 0) {
    const { length } = unused;
    notes.push(plural(length)`The class leaves out ${length} [fit that gives|fits that give] no efficiency, by
      ${listed([...new Set(unused)])}.`);
  }
  if (!Array.from(include).includes('draws')) for (const fit of fits) delete fit.draws;
  return { model, skippedRows, leftOut, headers, columns, notes, fits, unfitted: unfitted.filter(Boolean), classes };
}
