// Choosing one figure, setting it up and trying it.
import { html, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../engine/errors.ts';
import type { Figure } from '../../figures/figure.ts';
import { checked, type Parameter, publicEntries } from '../../figures/parameters.ts';
import { inputOf } from '../../page/element/controls/control.ts';
import { control } from '../../page/element/controls/index.ts';
import type { FigureElement } from '../../page/element/index.ts';
import type { Inputs } from '../../page/element/inputs.ts';
import { TAG } from '../../page/element/sharing.ts';
import { sentences, t } from '../../words/index.ts';
import { attributesFor, defaultPreset, type FigurePreset } from '../preset.ts';
import { promptField, segments } from './fields.ts';
import { type Context, outline } from './state.ts';

/** Each figure under the first lesson that shows it. */
export function figureChooser({ parameters: { preset }, set }: Context, figures: readonly Figure[]) {
  const homeOf = ({ id }: Figure) =>
    outline().find((lesson) => lesson.figures.some((attributes) => new Map(attributes).get('figure') === id));
  const option = ({ id, title }: Figure) =>
    html`<option value=${id} .selected=${live(id === preset.figure.id)}>${title}</option>`;
  const groups = outline().map((lesson) => {
    const own = figures.filter((figure) => homeOf(figure) === lesson);
    const label = lesson.number ? `${lesson.number}. ${lesson.title}` : lesson.title;
    return own.length > 0 ? html`<optgroup label=${label}>${own.map(option)}</optgroup>` : nothing;
  });
  function choose(event: Event) {
    const figure = figures.find(({ id }) => id === inputOf(event).value);
    if (figure) set({ preset: { ...defaultPreset(figure), prompt: preset.prompt }, refusal: '' });
  }
  return html`<div class="field">
    <label for="figure">${t`Figure`}</label>
    <select id="figure" @change=${choose}>
      ${groups}${figures.filter((figure) => !homeOf(figure)).map(option)}
    </select>
  </div>`;
}

export function figureSettings({ parameters: { preset, refusal }, set }: Context) {
  const { figure, settings, access, prompt } = preset;
  const change = (changes: Partial<FigurePreset>) => set({ preset: { ...preset, ...changes }, refusal: '' });
  const inputs: Inputs = {
    definitions: figure.parameters,
    current: () => settings,
    isLocked: () => false,
    isHidden: () => false,
    set(changes) {
      try {
        for (const [name, value] of Object.entries(changes)) checked(name, figure.parameters[name] as Parameter, value);
        change({ settings: { ...settings, ...changes } });
      } catch (error) {
        set({ refusal: messageOf(error) });
      }
    },
  };
  const setting = ([name, parameter]: [string, Parameter]) =>
    html`<div class="setting ${parameter.kind}">
      ${control(name, parameter, inputs)}
      ${segments(
        { name: `access-${name}`, label: t`What students can do with ${parameter.label}` },
        { free: t`Free`, lock: t`Locked`, hide: t`Hidden` },
        access[name] ?? 'free',
        (chosen) => change({ access: { ...access, [name]: chosen } }),
      )}
    </div>`;
  const entries = publicEntries(figure.parameters);
  const help =
    entries.length > 0
      ? sentences(
          t`Give each control its starting value. Students can change a free one and see a locked one.`,
          figure.recordsSettings
            ? t`A hidden one has no control, but this tool still reports its value.`
            : t`A hidden one has no control, and its value is neither written nor marked, though all that follows from it
              is drawn.`,
          t`The value stays in the link and the embed code, where a student can read it.`,
        )
      : t`This figure has nothing to set beforehand.`;
  return html`<p class="help">${help}</p>
    <div class="controls settings">${entries.map(setting)}</div>
    <p class="problem" role="alert">${refusal}</p>
    ${promptField(prompt, (prompt) => change({ prompt }))}`;
}

/** One element for as long as the figure is the same, whose attributes follow the teacher's choices. */
const elementFor = directive(
  class extends Directive {
    #element?: HTMLElement;

    render(preset: FigurePreset) {
      if (this.#element?.getAttribute('figure') !== preset.figure.id) this.#element = document.createElement(TAG);
      const [element, wanted] = [this.#element, new Map(attributesFor(preset))];
      for (const name of element.getAttributeNames()) {
        if (name !== 'data-state' && !wanted.has(name)) element.removeAttribute(name);
      }
      for (const [name, value] of wanted) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
      return element;
    }
  },
);

/** What the teacher drags here is kept, except a playhead, which moves by itself. */
export function figurePreview({ parameters: { preset }, set }: Context) {
  function keep(event: Event) {
    event.stopPropagation();
    const { parameters } = event.target as FigureElement;
    const moved = publicEntries(preset.figure.parameters)
      .filter(([name, { kind }]) => kind !== 'playhead' && String(parameters[name]) !== String(preset.settings[name]))
      .map(([name]): [string, unknown] => [name, parameters[name]]);
    if (moved.length > 0)
      set({ preset: { ...preset, settings: { ...preset.settings, ...Object.fromEntries(moved) } } });
  }
  return html`<p class="help">${t`This is what students will see. Values that you change here are kept too.`}</p>
    <div class="preview" @redraw=${keep}>${elementFor(preset)}</div>`;
}
