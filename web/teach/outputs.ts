// The five things that the builder makes.
import type { SavedFile } from '../figures/figure.ts';
import { lessonAt } from '../page/element/lesson-link.ts';
import { type Attributes, markupOf, SCRIPT, snippetFor, urlOf, versioned } from '../page/element/sharing.ts';
import { WORDS } from '../page/common/words.ts';
import { escapeMarkup } from '../plot/svg.ts';
import { t } from '../words/index.ts';
import { type Assignment, isAssignment, lessonsOf, titleOf, writeAssignment } from './assignment.ts';
import { HOSTED_SINGLE_FILE, ownScript, SCRIPT_ID, tutorialCopy } from './template.ts';
import { narrowToFigure, narrowToLessons } from './narrowing.ts';
import type { Outline } from './outline.ts';
import { scormZip } from './scorm/package.ts';
import { attributesFor, type FigurePreset } from './preset.ts';

/** What any output needs to know of a figure or of lessons. */
export interface Material {
  readonly title: string;
  readonly fragment: string;
  /** The page of the site that shows it. */
  readonly page: string;
  readonly elements: readonly Attributes[];
  narrow(tutorial: Document): void;
}

export function figureMaterial(preset: FigurePreset): Material {
  const [{ title }, attributes] = [preset.figure, attributesFor(preset)];
  return {
    title,
    fragment: versioned(attributes),
    page: 'index.html',
    elements: [attributes],
    narrow: (tutorial) => narrowToFigure(tutorial, title, attributes),
  };
}

export function lessonMaterial(assignment: Assignment, outline: Outline): Material {
  const fragment = writeAssignment(assignment);
  const figures = lessonsOf(assignment, outline).flatMap(({ figures }) => figures);
  const prompt: Attributes = assignment.prompt ? [['prompt', assignment.prompt]] : [];
  return {
    title: titleOf(assignment, outline),
    fragment,
    page: HOSTED_SINGLE_FILE,
    elements: figures.map((attributes, index) => (index === 0 ? [...attributes, ...prompt] : attributes)),
    narrow(tutorial) {
      narrowToLessons(tutorial, assignment);
      tutorial.documentElement.dataset.assignment = fragment;
    },
  };
}

/** Where the tutorial is: the site's folder, or else one page that takes any link, such as the single file. */
export function readAddress(text: string): URL {
  const typed = text.trim();
  const address = urlOf(/^[a-z]+:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
  if (!address || !/^(https?|file):$/.test(address.protocol) || address.hostname.includes('%')) {
    throw new RangeError(t`The tutorial’s address must be a web address, such as https://example.edu/perception/.`);
  }
  address.hash = address.username = address.password = '';
  if (!/(\/|\.html?)$/i.test(address.pathname)) address.pathname += '/';
  return address;
}

export const isPrivate = ({ protocol, hostname }: URL) =>
  protocol === 'file:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

const isFolder = ({ pathname }: URL) => pathname.endsWith('/');

/** Only a hosted site is known to have the embed script beside it. */
export const hostsScript = (address: URL) => address.protocol !== 'file:' && isFolder(address);

const FRAME_HEIGHT = '720';
/** Without `allow-same-origin` a frame has no storage, and a tab that it opens has none unless it escapes. */
const SANDBOX =
  'allow-scripts allow-same-origin allow-downloads allow-modals allow-popups allow-popups-to-escape-sandbox';

export type Snippets = ReturnType<typeof snippetsOf>;

export function snippetsOf({ title, fragment, page, elements }: Material, address: URL) {
  const link = (isFolder(address) ? new URL(page, address) : address).href + fragment;
  const frame = markupOf('iframe', [
    ['src', link],
    ['title', title],
    ['width', '100%'],
    ['height', FRAME_HEIGHT],
    ['style', 'border: 0'],
    ['sandbox', SANDBOX],
    ['allow', 'clipboard-write'],
  ]);
  const script = hostsScript(address) ? new URL(SCRIPT, address).href : SCRIPT;
  const linked = elements.map((attributes) => [...attributes, ...lessonAt(address, attributes)]);
  // The figures alone don't say which lessons and exercises were chosen, which the builder needs to reopen them.
  const source: Attributes = isAssignment(fragment) ? [['data-assignment', fragment]] : [];
  const element = `${snippetFor(linked, script)}\n${markupOf('noscript', source, escapeMarkup(WORDS.noScript))}`;
  return { link, frame, element };
}

/** A file keeps progress on the device, a package with the course system, and a preview not at all. */
export type Purpose = 'file' | 'scorm' | 'preview';

export function htmlOf(material: Material, purpose: Purpose): string {
  const tutorial = tutorialCopy();
  material.narrow(tutorial);
  tutorial.documentElement.dataset.purpose = purpose;
  // A preview has no address of its own, and its links would otherwise lead to the builder's page.
  if (purpose === 'preview')
    tutorial.head.append(Object.assign(tutorial.createElement('base'), { href: 'about:srcdoc' }));
  tutorial.body.append(Object.assign(tutorial.createElement('script'), { id: SCRIPT_ID, textContent: ownScript() }));
  return `<!doctype html>\n${tutorial.documentElement.outerHTML}\n`;
}

const LONGEST_NAME = 60;

function nameOf({ title }: Material): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['ideal-observer'];
  return Array.from(words.join('-')).slice(0, LONGEST_NAME).join('');
}

export const offlineFile = (material: Material): SavedFile => ({
  name: `${nameOf(material)}.html`,
  type: 'text/html',
  content: htmlOf(material, 'file'),
});

export const scormFile = (material: Material): SavedFile => ({
  name: `${nameOf(material)}-scorm.zip`,
  type: 'application/zip',
  content: scormZip(material.title, material.fragment, htmlOf(material, 'scorm')),
});

/** On a page that isn't ours, this script does what the embed script does. The mark keeps it UTF-8 there. */
export const scriptFile = (): SavedFile => ({ name: SCRIPT, type: 'text/javascript', content: `\uFEFF${ownScript()}` });
