import { html, nothing } from 'lit';
import { type Parameter, type Playhead, publicEntries, type Slider } from '../../../figures/parameters.ts';
import { t } from '../../../words/index.ts';
import { freshSeeds, type Inputs, reasonIdOf } from '../inputs.ts';
import type { Player } from '../player.ts';
import { choiceControl, toggleControl } from './choice.ts';
import type { Control } from './control.ts';
import { numbersControl, seedControl } from './numbers.ts';
import { playheadControl, sliderControl } from './slider.ts';

/** A control for each parameter, with the folded ones under "More". */
export function controls(inputs: Inputs, player: Player) {
  const group = (folded: boolean) => {
    const entries = publicEntries(inputs.definitions).filter(
      ([name, parameter]) => Boolean(parameter.folded) === folded && !inputs.isHidden(name),
    );
    const item = ([name, parameter]: [string, Parameter]) => control(name, parameter, inputs, player);
    return entries.length > 0 ? html`<div class="controls">${entries.map(item)}</div>` : undefined;
  };
  const folded = group(true);
  const more = html`<details class="more">
    <summary>${t`More`}</summary>
    ${folded}
  </details>`;
  return [group(false), folded && more];
}

/** Without a player, a playhead is a plain slider. */
export const control = (name: string, parameter: Parameter, inputs: Inputs, player?: Player) =>
  html`<div
    class="control ${parameter.kind}"
    data-parameter=${name}
    .style=${`--accent: var(--${parameter.role ?? 'axis'})`}
  >
    ${fieldsFor(name, parameter, inputs, player)} ${reason(name, inputs)} ${refusal(name, inputs)}
  </div>`;

/** It keeps its room while the control works, so that nothing moves when it shows. */
function reason(name: string, inputs: Inputs) {
  const idleness = inputs.idleness?.(name);
  if (!idleness) return nothing;
  return html`<p class="why" id=${reasonIdOf(name, inputs) ?? nothing} ?data-idle=${idleness.isIdle}>
    ${idleness.why}
  </p>`;
}

const refusal = (name: string, { refusal }: Inputs) =>
  refusal?.name === name ? html`<p class="refusal" role="alert">${refusal.reason}</p>` : nothing;

function fieldsFor(name: string, parameter: Parameter, inputs: Inputs, player?: Player) {
  const bound = <Kind extends Parameter>(parameter: Kind): Control<Kind> => ({
    id: `control-${name}`,
    parameter,
    read: () => inputs.current()[name],
    write(value) {
      if (!inputs.refuse || parameter.accepts(value)) inputs.set({ [name]: value });
      else inputs.refuse({ name, reason: t`${parameter.label} must be ${parameter.expects}, not “${String(value)}”.` });
    },
    isLocked: inputs.isLocked(name),
    reasonId: reasonIdOf(name, inputs),
  });
  switch (parameter.kind) {
    case 'slider':
      return sliderControl(bound<Slider | Playhead>(parameter));
    case 'playhead':
      if (!player) return sliderControl(bound<Slider | Playhead>(parameter));
      return playheadControl(bound(parameter), {
        isPlaying: player.playing === name,
        play: () => player.play(name, parameter, inputs),
        pause: () => player.pause(),
      });
    case 'seed':
      return seedControl(bound(parameter), () => inputs.set({ [name]: freshSeeds(inputs)[name] }));
    case 'numbers':
      return numbersControl(bound(parameter));
    case 'choice':
      return choiceControl(bound(parameter));
    case 'toggle':
      return toggleControl(bound(parameter));
    case 'internal':
      return nothing;
  }
}
