// All that has words in it, in the build's language: the embed script, the single file and the site.
import { writeFile } from 'node:fs/promises';
import { engineFor } from '../engine/node.ts';
import { pose, type Exercise } from '../figures/exercise.ts';
import { EXERCISES } from '../figures/exercises.ts';
import { FIGURES } from '../page/figures.ts';
import { builderOf } from '../teach/builder/index.ts';
import { classicScript } from './bundles.ts';
import { LICENCES_FILE } from './licences.ts';
import { keepOffline } from './offline.ts';
import { catalogueOf } from './site/catalogue.ts';
import { readTutorial } from './site/tutorial.ts';
import { writeTutorial } from './site/write.ts';

/** `notices` is called once everything has been bundled. */
export async function writePages(dist: string, lessons: string, notices: () => string): Promise<void> {
  // The byte-order mark keeps σ² whole in a page that declares no encoding, or another one.
  await writeFile(`${dist}/ideal-observer.js`, `\uFEFF${await classicScript('web/page/embed.ts')}`);

  const engine = engineFor();
  const book = { exercises: EXERCISES, pose: (exercise: Exercise) => pose(engine, exercise, 1) };
  const tutorial = await readTutorial(lessons, catalogueOf([...FIGURES, builderOf(FIGURES)], engine), book);
  // The function's name lets the builder copy the script that is running; see web/teach/template.ts.
  const teaching = `(function teachingScript(){${await classicScript('web/teach/index.ts')}})();`;
  await writeTutorial(tutorial, { lessons: await classicScript('web/page/site.ts'), teaching }, dist);

  for (const folder of [dist, `${dist}/site`]) await writeFile(`${folder}/${LICENCES_FILE}`, notices());
  await keepOffline(`${dist}/site`);
}
