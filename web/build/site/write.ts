import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUILDER } from '../../teach/builder/index.ts';
import { HOSTED_SINGLE_FILE, TEMPLATE_ID, SCRIPT_ID } from '../../teach/template.ts';
import { body } from './body.ts';
import { htmlDocument } from './document.ts';
import { DOWNLOADS, SINGLE_FILE, SITE } from './edition.ts';
import { inertJson, inlineScript, tag } from './html.ts';
import type { Page, Tutorial } from './model.ts';
import { stylesheet } from './stylesheet.ts';

export interface Scripts {
  /** What most pages of the site run. */
  lessons: string;
  /** The same with the builder, and what its links and packages need: for the builder's page and the single file. */
  teaching: string;
}

const hasBuilder = ({ figures }: Page) => figures.some(({ id }) => id === BUILDER);

/** `template` is the single file without its script, from which the builder cuts its files. */
function sitePage(tutorial: Tutorial, page: Page, template: string): string {
  const builder = tutorial.pages.find(hasBuilder);
  const elsewhere = {
    lessons: HOSTED_SINGLE_FILE,
    ...(builder && builder !== page && { [`figure=${BUILDER}`]: `${builder.slug}.html` }),
  };
  const head = [
    '<link rel="stylesheet" href="site.css">',
    tag('script', { defer: true, src: hasBuilder(page) ? 'teach.js' : 'site.js' }),
    inertJson('frame--elsewhere', elsewhere),
  ];
  const text = body(tutorial, SITE, page) + (hasBuilder(page) ? inertJson(TEMPLATE_ID, template) : '');
  return htmlDocument(tutorial, SITE, page, head.join('\n'), text);
}

/** Writes the single file and `site/` into `dist`, which already holds the embed script. */
export async function writeTutorial(tutorial: Tutorial, scripts: Scripts, dist: string): Promise<void> {
  const { pages } = tutorial;
  const front = pages[0] as Page;
  const everything = body(tutorial, SINGLE_FILE, front);
  const css = await stylesheet(everything);
  const teaching = inlineScript(scripts.teaching);
  // The script goes last, so that the text shows while the rest of the file arrives.
  const singleFile = (script = '') =>
    htmlDocument(tutorial, SINGLE_FILE, front, tag('style', {}, css), everything + script);
  await writeFile(join(dist, 'ideal-observer.html'), singleFile(tag('script', { id: SCRIPT_ID }, teaching)));

  const site = join(dist, 'site');
  const template = singleFile();
  await rm(site, { recursive: true, force: true });
  await mkdir(site);
  await Promise.all([
    writeFile(join(site, 'site.css'), css),
    writeFile(join(site, 'site.js'), scripts.lessons),
    writeFile(join(site, 'teach.js'), teaching),
    ...Object.entries(DOWNLOADS).map(([file, hosted]) => copyFile(join(dist, file), join(site, hosted))),
    ...pages.map((page) => writeFile(join(site, `${page.slug}.html`), sitePage(tutorial, page, template))),
  ]);
}
