import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Playhead, Slider } from '../../../figures/parameters.ts';
import { t } from '../../../words/index.ts';
import { ICONS } from '../icons.ts';
import { afterKey } from '../inputs.ts';
import { type Control, inputOf } from './control.ts';
import { numberField } from './number-field.ts';

export function sliderControl(control: Control<Slider | Playhead>, buttons: unknown = nothing) {
  const { id, parameter, read, write, isLocked, reasonId } = control;
  const { label, range } = parameter;
  const [toPosition, toValue] = range.log ? [Math.log10, (position: number) => 10 ** position] : [Number, Number];
  const [start, end, position] = [toPosition(range.min), toPosition(range.max), toPosition(read())];
  const onKey = (event: KeyboardEvent) => {
    const value = afterKey(event, range, read());
    if (value === undefined) return;
    event.preventDefault();
    write(value);
  };
  return html`<div class="heading">
      <label for=${id}>${label}</label>
      ${numberField(t`${label}, as a number`, range, control)}
      ${range.unit ? html`<span class="unit">${range.unit}</span>` : nothing}
    </div>
    <div class="row">
      ${buttons}
      <input
        id=${id}
        type="range"
        step="any"
        min=${start}
        max=${end}
        aria-describedby=${reasonId ?? nothing}
        aria-valuetext=${range.format(read())}
        .value=${live(String(position))}
        .style=${`--share: ${(position - start) / (end - start)}`}
        ?disabled=${isLocked}
        @input=${(event: Event) => {
          // The ends are exact, however they round on the way through a logarithm.
          const share = (inputOf(event).valueAsNumber - start) / (end - start);
          const beyond = share < 1e-9 ? -Infinity : share > 1 - 1e-9 ? Infinity : undefined;
          write(range.snap(beyond ?? toValue(inputOf(event).valueAsNumber)));
        }}
        @keydown=${onKey}
      />
    </div>`;
}

export interface Transport {
  readonly isPlaying: boolean;
  readonly play: () => void;
  readonly pause: () => void;
}

export function playheadControl(control: Control<Playhead>, { isPlaying, play, pause }: Transport) {
  const write = (value: number) => {
    pause();
    control.write(value);
  };
  const step = (by: number) => () => write(control.parameter.range.snap(control.read() + by));
  const button = (name: string, icon: unknown, action: () => void) =>
    html`<button
      type="button"
      class="icon"
      aria-label=${name}
      title=${name}
      ?disabled=${control.isLocked}
      @click=${action}
    >
      ${icon}
    </button>`;
  return sliderControl({ ...control, write }, [
    button(t`Step back`, ICONS.back, step(-1)),
    isPlaying ? button(t`Pause`, ICONS.pause, pause) : button(t`Play`, ICONS.play, play),
    button(t`Step forward`, ICONS.forward, step(1)),
  ]);
}
