import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { clamp, type Point } from '../../plot/geometry.ts';
import type { PlacedHandle } from '../../plot/scene.ts';
import { t } from '../../words/index.ts';
import { afterKey, type Changes, type Inputs, reasonIdOf } from './inputs.ts';

type Track = ReturnType<typeof tracksOf>[number];

/** Each direction of a handle, joined to the number that it sets. */
function tracksOf(handle: PlacedHandle, inputs: Inputs) {
  const { definitions, current, isLocked } = inputs;
  return (['x', 'y'] as const).flatMap((axis) => {
    const binding = handle[axis];
    if (!binding) return [];
    const { parameter: name, index = 0, toValue = (coordinate: number) => coordinate } = binding;
    const parameter = definitions[name];
    if (!parameter || !('range' in parameter))
      throw new Error(t`A handle is bound to “${name}”, which is not a numeric parameter of this figure.`);
    const isList = parameter.kind === 'numbers';
    const list = (changes: Changes = {}) => (changes[name] ?? current()[name]) as number[];
    return {
      axis,
      label: isList ? `${parameter.label}, ${parameter.labels[index] ?? ''}` : parameter.label,
      range: parameter.range,
      isLocked: isLocked(name),
      reasonId: reasonIdOf(name, inputs),
      read: () => (isList ? (list()[index] ?? NaN) : (current()[name] as number)),
      changesFor: (value: number, changes?: Changes) => ({
        ...changes,
        [name]: isList ? list(changes).with(index, value) : value,
      }),
      valueAt: (pixel: number) => toValue(handle.scales[axis].toValue(pixel)),
    };
  });
}

/** Where on the surface a grip's pointer is. This undoes any scaling by the page around it, as in a slide show. */
function pointerOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const surface = (currentTarget as Element).closest('.surface') as Element;
  const { left, top, height } = surface.getBoundingClientRect();
  const zoom = height / surface.clientHeight;
  return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
}

/** The grips over a plot: sliders to a keyboard or screen reader, and things to drag to a pointer. */
export class Handles {
  /** From the pointer to the centre of the grip, so that it doesn't jump when picked up. */
  #grasp?: Point & { readonly key: string };
  readonly #onRelease: () => void;

  constructor(onRelease: () => void) {
    this.#onRelease = onRelease;
  }

  get isDragging(): boolean {
    return this.#grasp !== undefined;
  }

  render(handles: readonly PlacedHandle[], inputs: Inputs) {
    // A grip that is removed in mid-drag hears of no release.
    if (!handles.some(({ key }) => key === this.#grasp?.key)) this.#grasp = undefined;
    return repeat(
      handles,
      ({ key }) => key,
      (handle) => this.#grip(handle, inputs),
    );
  }

  #grip(handle: PlacedHandle, inputs: Inputs) {
    const tracks = tracksOf(handle, inputs);
    const free = tracks.filter(({ isLocked }) => !isLocked);
    const main = free[0] ?? tracks[0];
    if (!main) return nothing;
    const spoken = ({ label, range, read }: Track) => `${tracks.length > 1 ? `${label} ` : ''}${range.format(read())}`;
    return html`<div
      class="handle"
      role="slider"
      tabindex=${free.length > 0 ? 0 : -1}
      data-moves=${free.map(({ axis }) => axis).join('')}
      aria-disabled=${free.length === 0}
      aria-label=${handle.name ?? tracks.map(({ label }) => label).join(', ')}
      aria-describedby=${tracks.flatMap(({ reasonId }) => reasonId ?? []).join(' ') || nothing}
      aria-orientation=${main.axis === 'x' ? 'horizontal' : 'vertical'}
      aria-valuemin=${main.range.min}
      aria-valuemax=${main.range.max}
      aria-valuenow=${main.read()}
      aria-valuetext=${tracks.map(spoken).join(', ')}
      .style=${`translate: ${handle.position.x}px ${handle.position.y}px; color: var(--${handle.role})`}
      @pointerdown=${(event: PointerEvent) => free.length > 0 && this.#pickUp(event, handle)}
      @pointermove=${(event: PointerEvent) => this.#drag(event, handle, free, inputs)}
      @lostpointercapture=${this.#release}
      @keydown=${(event: KeyboardEvent) => press(event, handle, free, inputs)}
    ></div>`;
  }

  #pickUp(event: PointerEvent, { key, position }: PlacedHandle): void {
    if (event.button !== 0) return;
    const pointer = pointerOf(event);
    this.#grasp = { key, x: position.x - pointer.x, y: position.y - pointer.y };
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent, { key, area }: PlacedHandle, tracks: readonly Track[], inputs: Inputs): void {
    if (this.#grasp?.key !== key) return;
    const pointer = pointerOf(event);
    const target = {
      x: clamp(pointer.x + this.#grasp.x, area.left, area.right),
      y: clamp(pointer.y + this.#grasp.y, area.top, area.bottom),
    };
    let changes: Changes = {};
    for (const { axis, range, valueAt, changesFor } of tracks) {
      const value = valueAt(target[axis]);
      if (!Number.isNaN(value)) changes = changesFor(range.snap(value), changes);
    }
    inputs.set(changes);
  }

  readonly #release = () => {
    this.#grasp = undefined;
    this.#onRelease();
  };
}

function press(event: KeyboardEvent, { position }: PlacedHandle, tracks: readonly Track[], inputs: Inputs): void {
  const axis = /Left|Right/.test(event.key) ? 'x' : 'y';
  const track = tracks.find((track) => track.axis === axis) ?? tracks[0];
  if (!track) return;
  // The grip goes the way that the arrow points, even where that lowers its parameter.
  const [here, onward] = [position[track.axis], track.axis === 'x' ? 1 : -1];
  const isReversed = track.valueAt(here + onward) < track.valueAt(here);
  const value = afterKey(event, track.range, track.read(), isReversed ? -1 : 1);
  if (value === undefined) return;
  event.preventDefault();
  // A slide show around the figure would take the same keys.
  event.stopPropagation();
  inputs.set(track.changesFor(value));
}
