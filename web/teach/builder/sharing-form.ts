// The five outputs, each with where it belongs.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { inputOf } from '../../page/element/controls/control.ts';
import { button } from '../../tools/common/parts.ts';
import { sentences, t } from '../../words/index.ts';
import { hostsScript, isPrivate, offlineFile, readAddress, scormFile, scriptFile, type Snippets } from '../outputs.ts';
import { addressOf, type Context, materialOf, valuesOf } from './state.ts';

const output = (name: string, help: string, ...parts: unknown[]) =>
  html`<div class="output">
    <div>
      <b>${name}</b>
      <p class="help">${help}</p>
    </div>
    <div class="take">${parts}</div>
  </div>`;

function textOutputs({ parameters, copy, save }: Context, { link, frame, element }: Snippets) {
  const address = readAddress(addressOf(parameters));
  const isFigure = parameters.kind === 'figure';
  function copiable(name: string, help: string, value: string, action: string, ...more: unknown[]) {
    const select = (event: Event) => inputOf(event).select();
    const field = html`<textarea readonly rows="3" aria-label=${name} .value=${value} @focus=${select}></textarea>`;
    const copying = button(action, () => copy(value));
    return output(name, help, field, copying, more);
  }
  const elementHelp = sentences(
    isFigure ? t`For your own page, slides or notes.` : t`The lessons’ figures alone, to go in your own text.`,
    !hostsScript(address) && t`Keep the script beside your page.`,
  );
  const frameHelp = isFigure
    ? t`For a course page: paste it into the editor’s HTML view.`
    : t`For a course page’s HTML view. Safari forgets a frame’s answers when it quits, so give the link too.`;
  const caution = t`This address is on your own computer, so students can’t open the link or the frame. Type the address
    of a copy on the web, or hand out the file or the package.`;
  const script = hostsScript(address) ? nothing : button(t`Download the script`, () => save(scriptFile));
  return [
    isPrivate(address) ? html`<p class="caution">${caution}</p>` : nothing,
    copiable(t`Link`, t`For an email, a slide or a reading list.`, link, t`Copy the link`),
    copiable(t`Frame`, frameHelp, frame, t`Copy the frame`),
    copiable(t`Script and element`, elementHelp, element, t`Copy the element`, script),
  ];
}

export function outputs(context: Context) {
  const { parameters, set, save } = context;
  const material = materialOf(parameters);
  if (!material) return html`<p class="help">${t`Choose at least one lesson.`}</p>`;
  // Not the element's values, which lag a moment: what is copied must be what was just chosen.
  const values = valuesOf(parameters);
  const isScored = parameters.kind === 'lessons' && parameters.assignment.exercises.length > 0;
  return html`<label class="field">
      ${t`Address of the tutorial, for the link, frame and script`}
      <input
        type="url"
        spellcheck="false"
        .value=${live(addressOf(parameters))}
        @input=${(event: Event) => set({ address: inputOf(event).value })}
      />
    </label>
    ${'wanting' in values ? html`<p class="problem">${values.wanting}</p>` : textOutputs(context, values)}
    ${output(
      t`Offline file`,
      t`One HTML file to email or upload. It needs no network.`,
      button(t`Download the HTML file`, () => save(() => offlineFile(material))),
    )}
    ${output(
      t`SCORM 1.2 package`,
      isScored
        ? sentences(
            t`Upload the zip as it is. Your gradebook gets the percentage solved.`,
            t`If it replaces a package, students keep their grades, even for exercises that you have dropped. For new work, add a new activity.`,
          )
        : t`Upload the zip as it is. It counts as complete once opened.`,
      button(t`Download the SCORM zip`, () => save(() => scormFile(material))),
    )}`;
}
