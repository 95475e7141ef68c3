// Choosing lessons and exercises, setting them up and trying them.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { inputOf } from '../../page/element/controls/control.ts';
import { toggled } from '../../tools/common/fields.ts';
import { button } from '../../tools/common/parts.ts';
import { t } from '../../words/index.ts';
import { type Assignment, exerciseIds, lessonsOf, LONGEST_TITLE, titleOf } from '../assignment.ts';
import type { OutlineLesson } from '../outline.ts';
import { htmlOf } from '../outputs.ts';
import { promptField, tick } from './fields.ts';
import { type Context, materialOf, outline } from './state.ts';

const changer =
  ({ parameters: { assignment }, set }: Context) =>
  (changes: Partial<Assignment>) =>
    set({ assignment: { ...assignment, ...changes } });

export function lessonChooser(context: Context) {
  const { lessons, exercises } = context.parameters.assignment;

  /** Keeps both lists in the tutorial's order. */
  function choose(slugs: readonly string[], ids: readonly string[]) {
    const chosen = lessonsOf({ lessons: slugs }, outline());
    changer(context)({
      lessons: chosen.map(({ slug }) => slug),
      exercises: exerciseIds(chosen).filter((id) => ids.includes(id)),
    });
  }

  const exercise = ({ id, name, question }: OutlineLesson['exercises'][number]) =>
    tick(html`${name} <span class="question">${question}</span>`, exercises.includes(id), (isOn) =>
      choose(lessons, toggled(exercises, id, isOn)),
    );
  function lesson(entry: OutlineLesson) {
    const { slug, number, title } = entry;
    const isChosen = lessons.includes(slug);
    const write = (isOn: boolean) => choose(toggled(lessons, slug, isOn), [...exercises, ...exerciseIds([entry])]);
    return html`<li>
      ${tick(number ? `${number}. ${title}` : title, isChosen, write)}
      ${isChosen ? html`<div class="exercises">${entry.exercises.map(exercise)}</div>` : nothing}
    </li>`;
  }
  const numbered = outline().flatMap(({ slug, number }) => (number ? [slug] : []));
  return html`<p class="help">${t`Tick a lesson, then untick any exercises that you don’t want.`}</p>
    <ul class="lessons">
      ${outline().map(lesson)}
    </ul>
    <div class="buttons">
      ${button(t`Choose every lesson`, () => choose([...lessons, ...numbered], exerciseIds(outline())))}
      ${button(t`Choose none`, () => choose([], []))}
    </div>`;
}

export function lessonSettings(context: Context) {
  const { assignment } = context.parameters;
  const change = changer(context);
  return html`<label class="field">
      ${t`Title (optional)`}
      <input
        type="text"
        dir="auto"
        maxlength=${LONGEST_TITLE}
        placeholder=${titleOf(assignment, outline())}
        .value=${live(assignment.title)}
        @input=${(event: Event) => change({ title: inputOf(event).value })}
      />
    </label>
    ${promptField(assignment.prompt, (prompt) => change({ prompt }))}
    <div>
      ${tick(t`Give each student different numbers`, assignment.hasOwnNumbers, (isOn) => change({ hasOwnNumbers: isOn }))}
      ${tick(t`Show a worked solution only after the right answer`, assignment.withholdsSolutions, (isOn) =>
        change({ withholdsSolutions: isOn }),
      )}
    </div>`;
}

const frameFor = (page: string) =>
  html`<iframe
    class="preview"
    title=${t`What students will see`}
    sandbox="allow-scripts allow-downloads allow-modals"
    .srcdoc=${page}
  ></iframe>`;

/** The very file that students get. It is megabytes, so it is made on request and not at each keystroke. */
export function lessonPreview({ parameters, set }: Context) {
  const [material, { preview }] = [materialOf(parameters), parameters];
  if (!material) return html`<p class="help">${t`Choose at least one lesson.`}</p>`;
  const show = () => set({ preview: { fragment: material.fragment, html: htmlOf(material, 'preview') } });
  const isStale = preview && preview.fragment !== material.fragment;
  return html`<div class="buttons">
      ${button(preview ? t`Update the preview` : t`Show the preview`, show)}
      <span class="help" role="status">${isStale ? t`You have made changes since this preview.` : ''}</span>
    </div>
    ${preview && keyed(preview, frameFor(preview.html))}`;
}
