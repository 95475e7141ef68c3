import type { Engine } from '../../engine/engine.ts';
import { messageOf } from '../../engine/errors.ts';
import { type Figure, present } from '../../figures/figure.ts';
import type { IsHidden } from '../../figures/hiding.ts';
import type { Settings } from '../../figures/parameters.ts';
import { clamp } from '../../plot/geometry.ts';
import type { Panels } from '../../plot/panel.ts';
import { Scheduler } from './scheduler.ts';
import { Setup } from './setup.ts';

export type EngineFor = (signal: AbortSignal) => Engine;

/** One result, ready to show. */
export interface Shown {
  readonly values: unknown;
  readonly parameters: Settings;
  readonly panels: Panels;
  readonly sentence: string;
}

type Phase = 'pending' | 'stopping' | 'streaming' | 'stopped' | 'done' | 'failed';

/** A figure in use: its parameters, its computation and its latest result. It knows nothing of the DOM. */
export class LiveFigure {
  readonly figure: Figure;
  /** Outlasts a failure, so that a handle dragged too far is still there to drag back. */
  shown?: Shown;
  toolState: unknown;
  readonly #setup: Setup;
  readonly #scheduler: Scheduler<{ parameters: Settings; state: unknown }, unknown>;
  readonly #onChange: (hasResult: boolean) => void;
  #isStarted = false;
  #watching?: AbortController;
  #phase: Phase = 'pending';
  #failure?: string;
  #isHidden?: IsHidden;

  constructor(figure: Figure, engineFor: EngineFor, onChange: (hasResult: boolean) => void) {
    this.figure = figure;
    this.#setup = new Setup(figure.parameters);
    this.toolState = figure.state?.(this.parameters);
    this.#onChange = onChange;
    this.#scheduler = new Scheduler({
      run: ({ parameters, state }, signal) => figure.compute(engineFor(signal), parameters, state),
      onResult: (values, { parameters }, isFinal) => this.#show(values, parameters, isFinal),
      onError: (error) => this.fail(error),
    });
  }

  get parameters(): Settings {
    return this.#setup.current;
  }

  get initial(): Settings {
    return this.#setup.initial;
  }

  get values(): unknown {
    return this.#failure === undefined ? this.shown?.values : undefined;
  }

  get error(): string | undefined {
    return this.#setup.problem ?? (this.#phase === 'failed' ? this.#failure : undefined);
  }

  get state(): 'busy' | 'ready' | 'error' {
    if (this.error !== undefined) return 'error';
    return this.#phase === 'done' || this.#phase === 'stopped' ? 'ready' : 'busy';
  }

  get isStopped(): boolean {
    return this.#phase === 'stopped';
  }

  /** From 0 to 1, while a computation that reports it is unfinished. */
  get progress(): number | undefined {
    const { progress } = (this.values ?? {}) as { progress?: unknown };
    if (typeof progress !== 'number' || this.#phase === 'done' || this.state === 'error') return undefined;
    return this.#phase === 'pending' || this.#phase === 'stopping' ? 0 : clamp(progress, 0, 1) || 0;
  }

  readonly set = (changes: Readonly<Record<string, unknown>>) => this.#edit(() => this.#setup.change(changes));

  readonly reset = () => this.set(this.initial);

  followAttribute(attribute: string, text: string | null): void {
    this.#edit(() => this.#setup.followAttribute(attribute, text));
  }

  /** Keeps these parameters' values out of what is on show, and out of all that follows. */
  hide(isHidden: IsHidden): void {
    this.#isHidden = isHidden;
    const { shown } = this;
    this.shown = shown && { ...shown, ...present(this.figure, shown.values, shown.parameters, isHidden) };
  }

  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    this.#watching = new AbortController();
    this.figure.watch?.(this.run, this.#watching.signal);
    if (this.state === 'busy') this.run();
  }

  /** Frees the workers. Unfinished work begins afresh at the next `start`. */
  suspend(): void {
    this.#isStarted = false;
    this.#watching?.abort();
    this.#scheduler.cancel();
  }

  readonly run = () => {
    this.#phase = 'pending';
    if (this.#isStarted && this.#setup.problem === undefined)
      this.#scheduler.request({ parameters: this.parameters, state: this.toolState });
    else this.#scheduler.cancel();
    this.#onChange(false);
  };

  /** Keeps what has been computed so far. If that is nothing yet, it waits for a first result. */
  readonly stop = () => {
    if (this.#phase === 'pending') this.#phase = 'stopping';
    if (this.#phase !== 'streaming') return;
    this.#scheduler.cancel();
    this.#phase = 'stopped';
    this.#onChange(false);
  };

  fail(error: unknown): void {
    this.#scheduler.cancel();
    this.#phase = 'failed';
    this.#failure = messageOf(error);
    this.#onChange(false);
  }

  #edit(edit: () => void): void {
    const [before, error] = [this.parameters, this.error];
    edit();
    if (this.parameters !== before) this.toolState = this.figure.state?.(this.parameters, this.toolState);
    if (this.parameters !== before || error !== undefined || this.error !== undefined) this.run();
    else this.#onChange(false);
  }

  #show(values: unknown, parameters: Settings, isFinal: boolean): void {
    const isNewest = parameters === this.parameters;
    try {
      // A stream's last result may be on show already.
      if (values !== this.shown?.values || parameters !== this.shown?.parameters) {
        this.shown = { values, parameters, ...present(this.figure, values, parameters, this.#isHidden) };
      }
    } catch (error) {
      if (isNewest) this.fail(error);
      return;
    }
    this.#failure = undefined;
    const isStopping = this.#phase === 'stopping';
    if (isNewest) this.#phase = isFinal ? 'done' : 'streaming';
    if (isNewest && isStopping) this.stop();
    this.#onChange(true);
  }
}
