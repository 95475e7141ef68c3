import { engineFor } from '../../engine/node.ts';
import { pose, type Exercise } from '../../figures/exercise.ts';
import { EXERCISES } from '../../figures/exercises.ts';
import { FIGURES } from '../../page/figures.ts';
import { builderOf } from '../../teach/builder/index.ts';
import { classicScript } from '../bundles.ts';
import { catalogueOf } from './catalogue.ts';
import { readTutorial } from './tutorial.ts';
import { writeTutorial } from './write.ts';

/** Writes dist/site/ and dist/ideal-observer.html. `script` is the text of the classic script that the lessons run. */
export async function buildSite(script: string, lessons: string, dist: string): Promise<void> {
  const engine = engineFor();
  const book = { exercises: EXERCISES, pose: (exercise: Exercise) => pose(engine, exercise, 1) };
  const tutorial = await readTutorial(lessons, catalogueOf([...FIGURES, builderOf(FIGURES)], engine), book);
  // The function's name lets the builder copy the script that is running; see web/teach/template.ts.
  const teaching = `(function teachingScript(){${await classicScript('web/teach/index.ts')}})();`;
  await writeTutorial(tutorial, { lessons: script, teaching }, dist);
}
