// Packages from the builder, run in Chromium against a course system that behaves as Moodle does.
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../web/figures/exercises.ts';
import { digest } from '../../web/page/work/digest.ts';
import { solve } from '../browser/answering.js';
import { SINGLE_FILE, SITE, useBrowser } from '../browser/pages.js';
import { AWKWARD, builderOn, exercisesOn, LESSON } from './builder.js';
import { courseWith } from './course.js';

const open = useBrowser();

async function packageOf(choose, address = `${SITE}teach.html`) {
  const page = await open(address, { offline: true });
  const teacher = await builderOn(page);
  await choose(teacher);
  const files = unzipSync((await teacher.download('Download the SCORM zip')).bytes);
  await page.close();
  return files;
}

let made;
const lessonPackage = async () =>
  (made ??= await packageOf(async ({ chooseLesson, field }) => {
    await chooseLesson();
    await field('Title').fill(AWKWARD);
  }));

const PATIENT = { timeout: 30_000 };
const ADA = { core: { student_id: 'ada' } };
/** In the device's copy, once the page has found that the server answers. */
const ARRIVED = '"hasArrived":true';

const solvedIn = ({ suspend_data }) => suspend_data.match(/:1(;|$)/g)?.length ?? 0;
const standing = ({ core }) => [core.score.raw, core.lesson_status];

describe('a SCORM package', { timeout: 240_000 }, () => {
  test("has a well-formed manifest at its root, with the teacher's title as text", async () => {
    const files = await lessonPackage();
    expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html']);
    const read = (xml) => {
      const manifest = new DOMParser().parseFromString(xml, 'text/xml');
      const one = (selector) => manifest.querySelector(selector);
      const resource = one(`resource[identifier="${one('item').getAttribute('identifierref')}"]`);
      return [
        one('parsererror'),
        one('schemaversion').textContent,
        one(`organization[identifier="${one('organizations').getAttribute('default')}"] > title`).textContent,
        resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
        resource.getAttribute('href'),
        // Moodle finds students' work by this when a package is replaced.
        one('item').getAttribute('identifier'),
      ];
    };
    const manifest = await (await open('about:blank')).evaluate(read, strFromU8(files['imsmanifest.xml']));
    expect(manifest).toEqual([null, '1.2', AWKWARD, 'sco', 'index.html', 'activity']);
  });

  test('two frames down, reports its score, resumes at its place, and completes', async () => {
    const { launch, leave, stored } = await courseWith(open, await lessonPackage());
    let content = await launch();
    expect(standing(await stored())).toEqual(['0', 'incomplete']);
    await solve(content.locator('form.exercise').nth(1));
    expect(standing(await stored())).toEqual(['33', 'incomplete']);
    await content.locator(`[aria-current][href="#${LESSON}--exercises"]`).waitFor({ state: 'attached' });
    const record = await leave();
    expect((await stored()).core).toMatchObject({ exit: 'suspend', score: { min: '0', max: '100' } });

    content = await launch(record);
    await content.locator(`[aria-current][href="#${LESSON}--exercises"]`).waitFor({ state: 'attached' });
    expect(await content.locator('form.solved').getAttribute('data-exercise')).toBe('cost-of-bias');
    for (const index of [0, 2]) await solve(content.locator('form.exercise').nth(index));
    expect(standing(await leave())).toEqual(['100', 'completed']);
  });

  test('finds the course system through the window that opened it', async () => {
    const { begin, stored, page } = await courseWith(open, await lessonPackage());
    await begin();
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => void window.open('player.html')),
    ]);
    const form = popup.frameLocator('iframe').locator('form.exercise').first();
    await solve(form);
    expect(standing(await stored())).toEqual(['33', 'incomplete']);
  });

  test('says so, and still works, where the only frame above it is of another origin', async () => {
    const { host } = await courseWith(open, await lessonPackage());
    const { page } = await courseWith(open, {});
    await page.setContent(`<iframe src="${host.address}index.html" width="900" height="600"></iframe>`);
    const content = page.frameLocator('iframe');
    await content.getByText('No course system answered').waitFor();
    await solve(content.locator('form.exercise').first());
    expect(await content.locator('form.exercise .doubt').first().textContent()).toContain('won’t reach your gradebook');
  });

  test("leaves alone a later version's record and a higher score", async () => {
    const { launch, leave } = await courseWith(open, await lessonPackage());
    const later = { suspend_data: 'io2;anything', core: { lesson_status: 'passed', score: { raw: '80' } } };
    await solve((await launch(later)).locator('form.exercise').first());
    expect(await leave()).toMatchObject(later);
  });

  test('stores the place as the student reads, and keeps it through a look at the glossary', async () => {
    const { launch, leave, stored } = await courseWith(open, await lessonPackage());
    const content = await launch();
    await content.locator('form.exercise').nth(1).scrollIntoViewIfNeeded();
    await expect.poll(async () => (await stored()).core.lesson_location, PATIENT).toBe(`${LESSON}--exercises`);
    await content.locator('#glossary h2').nth(5).scrollIntoViewIfNeeded();
    await content.locator('[aria-current][href="#glossary"]').waitFor({ state: 'attached' });
    expect((await leave()).core.lesson_location).toBe(`${LESSON}--exercises`);
  });

  test("opens a reference's link in another tab, and no link ends the session", async () => {
    const { launch, page } = await courseWith(open, await lessonPackage());
    await page.context().route(/^https:/, (route) => route.fulfill({ body: 'A paper' }));
    const content = await launch();
    await content.locator('a.explained').first().click();
    const link = content.locator('#references a[href^="https:"]').first();
    const [tab] = await Promise.all([page.context().waitForEvent('page'), link.press('Enter')]);
    await tab.getByText('A paper').waitFor();
    expect(await page.evaluate(() => window.API.isTerminated())).toBe(false);
    await solve(content.locator('form.exercise').first());
  });

  test('of every exercise, with numbers for each student, fits in 4,096 characters and resumes whole', async () => {
    const files = await packageOf(async ({ chooseLesson, button, tick }) => {
      await chooseLesson();
      await button('Choose every lesson').click();
      await tick('Give each student different numbers').check();
    }, `${SINGLE_FILE}#figure=builder`);
    const { launch, leave } = await courseWith(open, files);

    let content = await launch({ core: { student_id: 'ada' } });
    expect((await exercisesOn(content)).sort()).toEqual(EXERCISES.map(({ id }) => id).sort());
    for (const id of await exercisesOn(content))
      await solve(content.locator(`[data-exercise="${id}"]`), digest(`ada ${id}`));
    const numbers = await content.locator('.posed').allTextContents();
    const record = await leave();
    expect(standing(record)).toEqual(['100', 'completed']);
    expect(record.suspend_data.length).toBeLessThanOrEqual(4096);

    content = await launch(record);
    expect(await content.locator('form.solved').count()).toBe(EXERCISES.length);
    await expect.poll(() => content.locator('.posed').allTextContents(), { timeout: 100_000 }).toEqual(numbers);
  }, 600_000);

  test('of one figure is complete once opened, and has no score', async () => {
    const { launch, leave } = await courseWith(open, await packageOf(() => undefined));
    await (await launch()).locator('[data-state=ready]').waitFor();
    expect(standing(await leave())).toEqual(['', 'completed']);
  });
});

describe('a mark', { timeout: 240_000 }, () => {
  async function sitting(record = ADA) {
    const course = await courseWith(open, await lessonPackage());
    const content = await course.launch(record);
    const form = (index) => content.locator('form.exercise').nth(index);
    return { ...course, content, form, doubt: (index) => form(index).locator('.doubt') };
  }

  test('that the network lost is said beside its answer, and is stored when the network returns', async () => {
    const { host, page, stored, form, doubt } = await sitting();
    for (const index of [0, 1]) await solve(form(index));
    await expect.poll(() => page.evaluate(() => Object.values(localStorage).join()), PATIENT).toContain(ARRIVED);
    host.isUp = false;
    await solve(form(2));
    await doubt(2).getByText('hasn’t reached the course system').waitFor();
    expect([await doubt(0).textContent(), standing(await stored())]).toEqual(['', ['67', 'incomplete']]);
    host.isUp = true;
    for (const isOffline of [true, false]) await page.context().setOffline(isOffline);
    await expect.poll(() => doubt(2).textContent(), PATIENT).toBe('');
    expect([standing(await stored()), solvedIn(await stored())]).toEqual([['100', 'completed'], 3]);
  });

  test('that was refused is stored by the next commit, though nothing has changed', async () => {
    const { page, stored, content, form, doubt } = await sitting();
    await page.evaluate(() => (window.isLoggedOut = true));
    await solve(form(0));
    await doubt(0).getByText('hasn’t reached').waitFor();
    expect(await content.locator('.unsaved').textContent()).toContain('didn’t record');
    await page.evaluate(() => (window.isLoggedOut = false));
    await solve(form(0));
    await expect.poll(() => content.locator('.unsaved').textContent(), PATIENT).toBe('');
    expect([standing(await stored()), solvedIn(await stored())]).toEqual([['33', 'incomplete'], 1]);
  });

  test("that was lost is stored by that student's next visit, and is given to nobody else", async () => {
    const { host, launch, leave, content, form } = await sitting();
    host.isUp = false;
    await solve(form(0));
    const record = await leave();
    expect(standing(record)).toEqual(['0', 'incomplete']);
    host.isUp = true;
    for (const core of [{ student_id: 'bob' }, {}]) {
      await launch({ core });
      expect([await content.locator('form.solved').count(), solvedIn(await leave())]).toEqual([0, 0]);
    }
    await launch(record);
    const repaired = await leave();
    expect([standing(repaired), solvedIn(repaired)]).toEqual([['33', 'incomplete'], 1]);
  });

  test('that was lost with no sign is stored by the next visit', async () => {
    const { page, launch, leave, form } = await sitting();
    const copies = () => page.evaluate(() => Object.values(localStorage).join());
    await page.evaluate(() => (window.dropsCommits = true));
    await solve(form(0));
    await expect.poll(copies, PATIENT).toContain(ARRIVED);
    const record = await leave();
    await page.evaluate(() => (window.dropsCommits = false));
    await launch(record);
    await expect.poll(copies, PATIENT).toContain(ARRIVED);
    const repaired = await leave();
    expect([standing(record)[0], standing(repaired)[0]]).toEqual(['0', '33']);
  });

  test('that was lost with no sign is sent again on leaving, with nothing changed', async () => {
    const { page, leave, form } = await sitting();
    await page.evaluate(() => (window.dropsCommits = true));
    await solve(form(0));
    await page.evaluate(() => (window.dropsCommits = false));
    const record = await leave();
    expect([standing(record)[0], solvedIn(record)]).toEqual(['33', 1]);
  });

  test('that is waiting is not given to another activity with the same exercises', async () => {
    const files = await lessonPackage();
    const { page, host, launch, leave, begin, stored } = await courseWith(open, {
      ...files,
      'other.html': files['index.html'],
    });
    const content = await launch(ADA);
    host.isUp = false;
    await solve(content.locator('form.exercise').first());
    await leave();
    host.isUp = true;
    await page.evaluate(() => (window.isLeaving = false));
    await begin(ADA);
    await page.evaluate(() => (document.body.innerHTML = '<iframe src="other.html">'));
    await expect.poll(async () => standing(await stored()), PATIENT).toEqual(['0', 'incomplete']);
  });

  test('that a page left open on another device overwrote is stored by the next visit on this one', async () => {
    const { page, launch, leave, form } = await sitting();
    await solve(form(0));
    await expect.poll(() => page.evaluate(() => Object.values(localStorage).join()), PATIENT).toContain(ARRIVED);
    await launch(await leave());
    const other = await form(1).getAttribute('data-exercise');
    await launch({ ...(await leave()), suspend_data: `io1;${other}:1:1` });
    const repaired = await leave();
    expect([standing(repaired)[0], solvedIn(repaired)]).toEqual(['67', 2]);
  });

  test('that arrived is not carried into a new attempt', async () => {
    const { page, launch, leave, form } = await sitting();
    await solve(form(0));
    await expect.poll(() => page.evaluate(() => Object.values(localStorage).join()), PATIENT).toContain(ARRIVED);
    await leave();
    await launch(ADA);
    expect(standing(await leave())).toEqual(['0', 'incomplete']);
  });

  test('is stored in review, as after a package is replaced, beside those of the old package', async () => {
    const old = {
      suspend_data: 'io1;gone:1:1',
      core: { ...ADA.core, lesson_status: 'completed', score: { raw: '50' } },
    };
    const { leave, form, doubt } = await sitting(old);
    for (const index of [0, 1]) await solve(form(index));
    expect(await doubt(1).textContent()).toContain('counts this activity as finished');
    const record = await leave();
    expect([standing(record), solvedIn(record)]).toEqual([['67', 'completed'], 3]);
  });

  test('from a preview, which completes nothing, is stored by the next real visit', async () => {
    const { launch, leave, form, doubt } = await sitting({ core: { ...ADA.core, lesson_mode: 'browse' } });
    await solve(form(0));
    expect(await doubt(0).textContent()).toContain('A preview doesn’t record');
    const record = await leave();
    expect(standing(record)).toEqual(['', 'browsed']);
    await launch(record);
    expect(standing(await leave())).toEqual(['33', 'incomplete']);
  });
});
