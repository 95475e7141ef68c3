import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from './catalogue.ts';
import { DOWNLOADS } from './edition.ts';
import { poseExercises, type ExerciseBook } from './exercises.ts';
import { readTerms } from './glossary.ts';
import { partsOf } from './markdown/links.ts';
import { aimAt } from './markdown/live.ts';
import { descendants, lineOf } from './tokens.ts';
import { at, Mistake } from './mistake.ts';
import type { Page, Tutorial } from './model.ts';
import { LESSON_FILE, readPage } from './page.ts';
import { readReferences } from './references.ts';

/** Runs each figure that the prose quotes, so that its numbers are in the text before any script is. */
async function runQuotedFigures(page: Page): Promise<void> {
  for (const token of descendants(page.tokens)) {
    const { kind, target } = partsOf(token);
    if (kind !== 'value' && kind !== 'parameter') continue;
    const { figure } = at(page.file, lineOf(token), () => aimAt(target, token, page));
    figure.state ??= await figure.entry.run(figure.attributes).catch((error: unknown) => {
      throw new Mistake(page.file, figure.line, error);
    });
  }
}

export async function readTutorial(folder: string, catalogue: Catalogue, book: ExerciseBook): Promise<Tutorial> {
  const read = (file: string) => readPage(file, readFileSync(join(folder, file), 'utf8'), catalogue);
  const files = readdirSync(folder).filter((file) => file.endsWith('.md'));
  const lessons = files.filter((file) => LESSON_FILE.test(file)).sort();
  const others = files.filter((file) => !lessons.includes(file) && !/^(index|glossary|references)\.md$/.test(file));
  const [glossary, references] = [read('glossary.md'), read('references.md')];
  const pages = [...['index.md', ...lessons, ...others.sort()].map(read), glossary, references];

  for (const page of pages) {
    const twin = pages.find((other) => other.slug === page.slug);
    if (twin !== page) throw new Mistake(page.file, 1, `${twin?.file ?? ''} is also written to ${page.slug}.html`);
    if (Object.values(DOWNLOADS).includes(`${page.slug}.html`)) {
      throw new Mistake(page.file, 1, `${page.slug}.html is the name of a download`);
    }
    await runQuotedFigures(page);
    await poseExercises(page, book);
  }
  return { folder, pages, catalogue, terms: readTerms(glossary), references: readReferences(references) };
}
