// Joins each exercise in a lesson to its numbers, and checks that the two fit.
import { isNumeric, type Exercise, type Posed } from '../../figures/exercise.ts';
import { blockOf } from './markdown/blocks.ts';
import { partsOf } from './markdown/links.ts';
import { descendants, lineOf } from './tokens.ts';
import { at, fail, Mistake } from './mistake.ts';
import type { Page, PlacedExercise } from './model.ts';

export interface ExerciseBook {
  exercises: readonly Exercise[];
  pose(exercise: Exercise): Promise<Posed>;
}

function check({ tokens }: Page, { lines: [first, last] }: PlacedExercise, { solved }: Posed): void {
  const inside = descendants(tokens).filter((token) => token.map && first <= lineOf(token) && lineOf(token) <= last);
  const blocks = (kind: string) =>
    inside.flatMap((token) => blockOf(token) ?? []).filter((block) => block.kind === kind);
  const hints = blocks('hint').map(({ rest }) => rest);
  const options = inside.map(partsOf).flatMap(({ kind, target }) => (kind === 'option' ? [target] : []));
  if (blocks('solution').length !== 1) fail('an exercise has one solution');
  if (!isNumeric(solved) && !options.includes(solved.answer)) fail(`no option is the answer, "${solved.answer}"`);

  const needed = isNumeric(solved)
    ? ['', ...Object.keys(solved.mistakes ?? {})]
    : options.filter((one) => one !== solved.answer && !hints.includes(''));
  const missing = needed.find((name) => !hints.includes(name));
  if (missing !== undefined) fail(`this exercise needs a "::: hint ${missing}"`);
}

export async function poseExercises(page: Page, book: ExerciseBook): Promise<void> {
  for (const placed of page.exercises) {
    const [line] = placed.lines;
    const exercise = book.exercises.find(({ id }) => id === placed.id);
    if (!exercise) throw new Mistake(page.file, line, `unknown exercise "${placed.id}"`);
    const posed = await book.pose(exercise).catch((error: unknown) => {
      throw new Mistake(page.file, line, error);
    });
    at(page.file, line, () => check(page, placed, posed));
    Object.assign(placed, { posed, varies: Object.values(exercise.given).some((list) => list.length > 1) });
  }
}
