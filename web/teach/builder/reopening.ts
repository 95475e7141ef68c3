// Last year's link, frame or element, opened again to be changed.
import { html } from 'lit';
import { messageOf } from '../../engine/errors.ts';
import type { Figure } from '../../figures/figure.ts';
import { inputOf } from '../../page/element/controls/control.ts';
import { sentences, t } from '../../words/index.ts';
import { isAssignment, readAssignment } from '../assignment.ts';
import { addressIn, fragmentIn } from '../pasted.ts';
import { readPreset } from '../preset.ts';
import { type Choices, type Context, outline } from './state.ts';

/** A link to a figure may leave out its version, but the builder's never do. */
const mayBeCut = (fragment: string) => /&(lock|hide|prompt)=/.test(fragment) && !fragment.includes('&v=');

function choicesFor(fragment: string, figures: readonly Figure[]): Partial<Choices> {
  if (isAssignment(fragment)) {
    const { assignment, warnings } = readAssignment(fragment, outline());
    return { kind: 'lessons', assignment, linkProblem: sentences(...warnings) };
  }
  const { preset, warnings } = readPreset(fragment, figures);
  const cutWarning = mayBeCut(fragment) && t`This link may have lost its end, so check its locks and its prompt.`;
  return { kind: 'figure', preset, refusal: '', linkProblem: sentences(...warnings, cutWarning) };
}

function choicesIn(text: string, { address }: Choices, figures: readonly Figure[]): Partial<Choices> {
  if (!text.trim()) return { linkProblem: '' };
  // A builder on the web offers its own copy, which may be this year's. One on a disk has none to offer.
  const isOnDisk = location.protocol === 'file:';
  try {
    return { ...choicesFor(fragmentIn(text), figures), address: address ?? (isOnDisk ? addressIn(text) : undefined) };
  } catch (error) {
    return { linkProblem: messageOf(error) };
  }
}

export const reopening = ({ parameters, set }: Context, figures: readonly Figure[]) =>
  html`<details class="more">
    <summary>${t`Start from a link or code that you made before`}</summary>
    <label class="field">
      ${t`Paste the link, the frame, or the script and element`}
      <textarea
        rows="3"
        spellcheck="false"
        @input=${(event: Event) => set(choicesIn(inputOf(event).value, parameters, figures))}
      ></textarea>
    </label>
    <p class="problem" role="status">${parameters.linkProblem}</p>
  </details>`;
