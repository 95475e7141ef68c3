import type { LitElement, ReactiveController } from 'lit';
import type { Playhead } from '../../figures/parameters.ts';
import type { Inputs } from './inputs.ts';

const FASTEST_TICK_MS = 20;

/** Advances a figure's playhead, while the figure is on screen. */
export class Player implements ReactiveController {
  readonly #host: LitElement;
  readonly #sight = new IntersectionObserver((entries) => this.#setSeen(entries.at(-1)?.isIntersecting ?? false));
  #playing?: { readonly name: string; readonly playhead: Playhead; readonly inputs: Inputs };
  #isSeen = false;
  #timer?: ReturnType<typeof setInterval>;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The name of the parameter that is playing. */
  get playing(): string | undefined {
    return this.#playing?.name;
  }

  hostConnected(): void {
    this.#sight.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#sight.disconnect();
    this.#setSeen(false);
  }

  play(name: string, playhead: Playhead, inputs: Inputs): void {
    if (inputs.isLocked(name)) return;
    if (inputs.current()[name] === playhead.range.max) inputs.set({ [name]: playhead.range.min });
    this.#playing = { name, playhead, inputs };
    this.#schedule();
  }

  pause(): void {
    this.#playing = undefined;
    this.#schedule();
  }

  #setSeen(isSeen: boolean): void {
    this.#isSeen = isSeen;
    this.#schedule();
  }

  #schedule(): void {
    clearInterval(this.#timer);
    this.#host.requestUpdate();
    if (!this.#playing || !this.#isSeen) return;
    const { name, playhead, inputs } = this.#playing;
    const stride = Math.ceil((playhead.perSecond * FASTEST_TICK_MS) / 1000);
    const advance = () => {
      if (document.hidden) return;
      if (inputs.isLocked(name)) {
        this.pause();
        return;
      }
      const next = Math.min((inputs.current()[name] as number) + stride, playhead.range.max);
      if (next === playhead.range.max) this.pause();
      inputs.set({ [name]: next });
    };
    this.#timer = setInterval(advance, (1000 * stride) / playhead.perSecond);
  }
}
