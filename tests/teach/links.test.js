// What a teacher's link keeps as students pass it on, open it again and frame it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIGURES } from '../../web/page/figures.ts';
import { SINGLE_FILE, SITE, useBrowser } from '../browser/pages.js';
import { hostFolder, scratchFolder } from '../hosting/host.js';
import { builderOn, exercisesOn, LESSON } from './builder.js';

const open = useBrowser();
const SLOW = { timeout: 240_000 };
const NO_WORKER = { serviceWorkers: 'block' };
const ASSIGNMENT = `#lessons=${LESSON}&exercises=max-rule-score&title=Week+4&v=1`;
const TAUGHT = '#figure=psychometric&variance=4&lock=variance&hide=seed&prompt=Predict+first.&v=1';
/** What the frames in teachers' courses have had since the first release. */
const FIRST_SANDBOX = 'allow-scripts allow-downloads allow-modals';

const hostSite = async () => (await hostFolder('dist/site')).address;
const firstFrame = (link) => `<iframe src="${link}" width="100%" height="720" sandbox="${FIRST_SANDBOX}"></iframe>`;

/** A course's page, on another origin of the same site, since a private window gives other sites' frames no storage. */
async function coursePage(markup) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'index.html'), `<!doctype html><meta charset="utf-8">${markup}`);
  return (await hostFolder(folder)).address;
}

/** The clipboard is refused, so the text is shown. */
async function copied(figure, item) {
  await figure.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await figure.getByRole('button', { name: 'Figure options' }).click();
  await figure.getByRole('button', { name: item }).click();
  const text = await figure.locator('.drawer textarea').inputValue();
  await figure.getByRole('button', { name: 'Close' }).click();
  return text;
}

const newTab = async (page, action) => (await Promise.all([page.context().waitForEvent('page'), action()]))[0];
const isAtTop = (place) => place.evaluate((element) => Math.abs(element.getBoundingClientRect().top) < 200);

test('every link within an assignment holds it, and one opens it in a new tab at its place', SLOW, async () => {
  const page = await open(SINGLE_FILE + ASSIGNMENT);
  const hashes = await page.locator('.page a[href^="#"]').evaluateAll((links) => links.map(({ hash }) => hash));
  expect(new Set(hashes.map((hash) => hash.replace(/&at=.+/, '')))).toEqual(new Set([ASSIGNMENT]));

  const tab = await newTab(page, () => page.locator('.lessons a').click({ modifiers: ['ControlOrMeta'] }));
  await tab.locator('.page-assignment').waitFor();
  expect(await exercisesOn(tab)).toEqual(['max-rule-score']);
  await expect.poll(() => isAtTop(tab.locator(`#${LESSON}`))).toBe(true);
  expect(page.url()).toBe(SINGLE_FILE + ASSIGNMENT);

  await page.locator('.lessons a').click();
  await page.locator(`#frame--contents [aria-current=page][href$="at=${LESSON}"]`).waitFor({ state: 'attached' });
});

describe('Copy link and Embed', SLOW, () => {
  test("keep a teacher's locks, hidden parameters and prompt", async () => {
    const figure = (await open(`${SITE}index.html${TAUGHT}`)).locator('ideal-observer[fill]');
    expect(await copied(figure, 'Copy link')).toBe(`${SITE}index.html${TAUGHT}`);
    expect(await copied(figure, 'Embed')).toContain('lock="variance" hide="seed" prompt="Predict first."');
  });

  test("on a teacher's page, lead to the showing that was copied", async () => {
    const element = (more) => `<ideal-observer figure="psychometric" ${more}></ideal-observer>`;
    const script = `<script src="${await hostSite()}ideal-observer.js"></script>`;
    const page = await open(await coursePage(script + element('') + element('trials="20" prompt="Second"')));
    await page.goto(await copied(page.locator('[prompt]'), 'Copy link'));
    await page.reload();
    await page.locator('[prompt][variance]').waitFor();
    expect(await page.locator('ideal-observer').first().getAttribute('trials')).toBeNull();
  });
});

describe('a shared figure', SLOW, () => {
  const wayOf = (within) => within.getByRole('link', { name: 'this figure’s lesson' });

  test('has a lesson, whichever it is', async () => {
    const page = await open(`${SITE}glossary.html`);
    const list = JSON.parse(await page.locator('#frame--figures').textContent());
    expect(FIGURES.filter(({ id }) => list[id].places.length === 0)).toEqual([]);
  });

  test.each([
    ['the site', `${SITE}index.html`, `${SITE}detecting-a-signal.html#figure-roc`],
    ['its own page', `${SITE}detecting-a-signal.html`, `${SITE}detecting-a-signal.html#figure-roc`],
    ['the single file', SINGLE_FILE, `${SINGLE_FILE}#detecting-a-signal--figure-roc`],
  ])('leads to its place in its lesson from %s', async (_, address, place) => {
    const page = await open(`${address}#figure=roc`);
    await wayOf(page).click();
    await page.waitForURL(place);
    await expect.poll(() => isAtTop(page.locator('figure:has([figure=roc])'))).toBe(true);
    expect(await wayOf(page).count()).toBe(0);
  });

  test('that several lessons show leads to the one that sets it so', async () => {
    const page = await open(`${SITE}trial-by-trial.html`);
    const link = await copied(page.locator('[figure=model-graph]'), 'Copy link');
    await page.goto(link.replace('trial-by-trial', 'index'));
    expect(await wayOf(page).getAttribute('href')).toContain('trial-by-trial.html#figure-');
  });

  test("opens its lesson beside the course, from the builder's frame and element and from Embed", async () => {
    const site = await hostSite();
    const page = await open(`${site}teach.html`, NO_WORKER);
    const { output } = await builderOn(page);
    const [frame, element] = [await output('Frame'), await output('Script and element')];
    await page.goto(`${site}index.html#figure=psychometric`);
    const embed = await copied(page.locator('ideal-observer[fill]'), 'Embed');
    await page.goto(await coursePage(frame + element + embed.split('\n')[1]));
    for (const link of [wayOf(page.frameLocator('iframe')), wayOf(page).first(), wayOf(page).last()]) {
      const tab = await newTab(page, () => link.click());
      await tab.waitForURL(`${site}${LESSON}.html#figure-psychometric`);
      await tab.close();
    }
  });

  test('opens its lesson in place, in a frame that allows no new tab', async () => {
    const page = await open(await coursePage(firstFrame(`${await hostSite()}index.html${TAUGHT}`)));
    await wayOf(page.frameLocator('iframe')).click();
    await page.frameLocator('iframe').locator(`.page-${LESSON}`).waitFor();
  });

  test('keeps a hidden value out of the address of its lesson', async () => {
    const site = await hostSite();
    const page = await open(`${site}index.html#figure=psychometric&variance=4&trials=20&hide=variance`, NO_WORKER);
    const embed = await copied(page.locator('ideal-observer[fill]'), 'Embed');
    expect(embed).toContain(`lesson="${site}index.html#about=psychometric&#38;trials=20"`);
  });

  test('links to nothing but a page', async () => {
    const figure = (await open(`${SITE}index.html#figure=roc`)).locator('ideal-observer[fill]');
    await wayOf(figure).waitFor();
    await figure.evaluate((element) => element.setAttribute('lesson', 'javascript:alert(1)'));
    await wayOf(figure).waitFor({ state: 'detached' });
  });
});

describe('framed lessons with different numbers for each student', SLOW, () => {
  const OWN = ASSIGNMENT.replace('&v=', '&numbers=own&v=');
  const formOn = (page) => page.frameLocator('iframe').locator('form.exercise');
  const ownTab = (page) => page.frameLocator('iframe').getByRole('link', { name: 'in their own tab' });

  async function numbersOn(page) {
    // A reply is marked only once its question has been posed.
    await formOn(page).getByRole('button', { name: 'Check' }).click();
    await formOn(page).locator('.feedback p').waitFor();
    return formOn(page).locator('.posed').allTextContents();
  }

  async function builtFrame() {
    const page = await open(`${await hostSite()}teach.html`, NO_WORKER);
    const { field, output } = await builderOn(page);
    await page.getByText('Start from a link').click();
    await field('Paste the link').fill(OWN);
    return { page, course: await coursePage(await output('Frame')) };
  }

  test("keep their numbers and answers in the builder's frame", async () => {
    const { page, course } = await builtFrame();
    await page.goto(course);
    const numbers = await numbersOn(page);
    const answer = await formOn(page).locator('[data-path="solved.answer"]').textContent();
    await formOn(page).getByRole('textbox').fill(answer);
    await formOn(page).getByRole('textbox').press('Enter');
    await formOn(page).locator('.feedback .right').waitFor();
    await page.reload();
    expect(await numbersOn(page)).toEqual(numbers);
    expect([await formOn(page).getAttribute('class'), await ownTab(page).count()]).toEqual(['exercise solved', 0]);
  });

  test('keep their numbers in a frame with no storage, and say where answers would be kept', async () => {
    const link = `${await hostSite()}ideal-observer-offline.html${OWN}`;
    const page = await open(await coursePage(firstFrame(link)));
    const numbers = await numbersOn(page);
    await page.reload();
    expect(await numbersOn(page)).toEqual(numbers);
    expect(await ownTab(page).getAttribute('href')).toBe(link);
    expect(await page.frameLocator('iframe').locator('.keeping').first().textContent()).toContain('may forget');
  });

  test('keep their numbers though Safari empties the frame’s storage on quitting', async () => {
    const { page, course } = await builtFrame();
    await page.addInitScript(() => {
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
      if (window !== window.top) localStorage.clear();
    });
    await page.goto(course);
    const numbers = await numbersOn(page);
    await page.reload();
    expect([await numbersOn(page), await ownTab(page).count()]).toEqual([numbers, 1]);
  });
});

test.each([
  [TAUGHT, 'ideal-observer[fill][hide=seed][variance="4"]'],
  [ASSIGNMENT, '.page-assignment'],
])('%s opens whole after a mail has escaped it and ended a sentence with it', SLOW, async (fragment, shown) => {
  const page = await open(`${SITE}index.html${fragment.replaceAll('&', '&amp;')}).`);
  await page.locator(shown).waitFor();
  expect([new URL(page.url()).hash, await page.locator('.message').count()]).toEqual([fragment, 0]);
});
