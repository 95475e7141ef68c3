// One session: trials follow each other until a block ends or something interrupts them.
import { cellsOf, type Answer, type Trial } from '../../../data/index.ts';
import type { Engine } from '../../../engine/engine.ts';
import { messageOf } from '../../../engine/errors.ts';
import { t } from '../../../words/index.ts';
import { chooseRun } from '../../../figures/experiment-runs/choice.ts';
import {
  isCorrect,
  positionIn,
  stimulusRequest,
  taskOf,
  type Block,
  type ExperimentRun,
} from '../../../figures/experiment-runs/plan.ts';
import { loadRun, saveRun } from '../../../figures/experiment-runs/store.ts';
import { show, wait } from './screen.ts';
import { play, playVerdict, wakeSpeaker } from './speaker.ts';

export type Reply = Pick<Answer, 'response' | 'confidence'>;
export type Stage = 'resting' | 'showing' | 'asking' | 'feedback' | 'repeating';

/** In milliseconds. */
const FEEDBACK = { practice: 900, trial: 350, repeat: 700 };
const MOST_REPEATS_IN_A_ROW = 5;

export class Session {
  run: ExperimentRun;
  stage: Stage = 'resting';
  hasBegun = false;
  /** Why the trials stopped, where it wasn't the end of a block. */
  notice?: string;
  readonly #engineFor: (signal: AbortSignal) => Engine;
  readonly #onChange: () => void;
  #running?: AbortController;
  #onReply?: (reply: Reply) => void;

  constructor(run: ExperimentRun, engineFor: (signal: AbortSignal) => Engine, onChange: () => void) {
    this.run = run;
    this.#engineFor = engineFor;
    this.#onChange = onChange;
  }

  async proceed(canvas: HTMLCanvasElement): Promise<void> {
    if (this.#running) return;
    // Now, and not only at the end, in case the page is reloaded.
    if (!this.hasBegun) chooseRun(this.run);
    this.hasBegun = true;
    const { signal } = (this.#running = new AbortController());
    if (this.run.design.task === 'tone') wakeSpeaker();
    const { index } = positionIn(this.run) ?? {};
    this.run = loadRun(this.run.id) ?? this.run;
    try {
      let repeats = 0;
      for (let place = positionIn(this.run); place && place.index === index; place = positionIn(this.run)) {
        repeats = (await this.#trial(place.block, place.index, canvas, signal)) ? 0 : repeats + 1;
        if (repeats === MOST_REPEATS_IN_A_ROW)
          throw new Error(t`This device keeps losing frames. Close other tabs and programs, or try the task by ear.`);
      }
      this.pause();
    } catch (error) {
      if (!signal.aborted) this.pause(messageOf(error));
    }
  }

  /** A trial under way is dropped, and comes again with new noise. */
  pause(notice?: string): void {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = this.#onReply = undefined;
    this.notice = notice;
    this.#enter('resting');
  }

  reply(reply: Reply): void {
    this.#onReply?.(reply);
  }

  #enter(stage: Stage): void {
    this.stage = stage;
    this.#onChange();
  }

  /** Builds on the stored run, and never writes over what another tab has added to it. */
  #save(change: (run: ExperimentRun) => Partial<ExperimentRun>): void {
    const latest = loadRun(this.run.id) ?? this.run;
    const isOvertaken = latest.shown !== this.run.shown || latest.trials.length !== this.run.trials.length;
    this.run = isOvertaken ? latest : saveRun({ ...latest, ...change(latest) });
    if (isOvertaken) throw new Error(t`This run has moved on in another tab. You can carry on from there.`);
  }

  async #levelFor({ method, noise }: Block, engine: Engine): Promise<number> {
    const { trials, design, seed } = this.run;
    const last = trials.at(-1);
    if (method === 'held' && last?.method === 'held') return last.level;
    const source = method === 'held' ? design.method : method;
    const cells = cellsOf(trials.filter((trial) => trial.noise === noise && trial.method === source));
    return engine.nextLevel({ task: taskOf(design), noise, rule: method, cells, seed });
  }

  /** Gives false where the stimulus was spoilt, and so no answer was asked for. */
  async #trial(block: Block, index: number, canvas: HTMLCanvasElement, signal: AbortSignal): Promise<boolean> {
    const { method, noise, payoff } = block;
    const [engine, sample, isSound] = [this.#engineFor(signal), this.run.shown, this.run.design.task === 'tone'];
    this.#enter('showing');
    const level = await this.#levelFor(block, engine);
    const { samples, ...truth } = await engine.labTrial(stimulusRequest(this.run, { noise, level, sample, payoff }));
    this.#save(() => ({ shown: sample + 1 }));

    const { isClean, ...timing } = await (isSound ? play(samples, signal) : show(canvas, samples, signal));
    if (!isClean) {
      this.#enter('repeating');
      await wait(FEEDBACK.repeat, signal);
      return false;
    }

    const asked = performance.now();
    const replied = new Promise<Reply>((resolve) => (this.#onReply = resolve));
    this.#enter('asking');
    const reply = await replied;
    this.#onReply = undefined;
    const [latency, time] = [Math.round(performance.now() - asked), new Date().toISOString()];
    const design = { block: index, method, noise, payoff, level, sample };
    const trial: Trial = { ...design, ...truth, ...reply, ...timing, latency, time };
    this.#save(({ trials }) => ({ trials: [...trials, trial] }));

    this.#enter('feedback');
    if (isSound) playVerdict(isCorrect(trial));
    await wait(FEEDBACK[method === 'practice' ? 'practice' : 'trial'], signal);
    return true;
  }
}
