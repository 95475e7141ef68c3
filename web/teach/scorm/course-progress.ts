import { type Attempt, gainsFrom, type Progress } from '../../page/work/progress.ts';
import { sentences, t } from '../../words/index.ts';
import { Delivery, type Payload } from './delivery.ts';
import { DeviceCopy } from './device-copy.ts';
import { followPlace, PLACE } from './place.ts';
import { type Session, STATUS } from './session.ts';
import { readSuspended, type Suspended, writeSuspended } from './suspend-data.ts';

const DATA = 'cmi.suspend_data';
const SCORE = 'cmi.core.score.raw';
/** Too little to show in a gradebook. */
const NUDGE = 0.001;

interface Work {
  /** The same for every package of these exercises. */
  readonly name: string;
  readonly exercises: readonly string[];
  readonly firstSeed: (id: string) => number;
}

/** Progress that the course system keeps. What it fails to take is sent again, in this visit or the next. */
export class CourseProgress implements Progress {
  onChange?: () => void;
  readonly #session: Session;
  readonly #work: Work;
  readonly #suspended: Suspended;
  readonly #isNewer: boolean;
  readonly #copy: DeviceCopy;
  readonly #delivery: Delivery;
  readonly #placeNow: () => string;
  /** Exercises that were solved in this visit or taken from the copy, and those of them that are yet to arrive. */
  readonly #fresh = new Set<string>();
  readonly #awaited = new Set<string>();
  #isCopied = false;

  constructor(session: Session, work: Work) {
    [this.#session, this.#work] = [session, work];
    const suspended = readSuspended(session.get(DATA));
    this.#isNewer = !suspended;
    this.#suspended = suspended ?? { attempts: new Map(), unread: [] };
    this.#copy = new DeviceCopy(session, work.name);
    this.#delivery = new Delivery(
      session,
      () => this.#parcel(),
      () => this.#noteOutcome(),
    );
    this.#placeNow = followPlace(session.get(PLACE), () => this.#send());
    addEventListener('pagehide', () => this.#leave(), { once: true });
    this.#arrive();
  }

  get problem(): string | undefined {
    if (this.#session.mode === 'browse') return t`The course system opened this as a preview, so nothing is recorded.`;
    if (this.#delivery.hasFailed) {
      return t`The course system didn’t record your latest work. Check your connection, and that you are still logged in.`;
    }
    if (this.#isNewer) {
      return t`Your answers were saved by a newer version of this package, and are left as they are. Your score can still rise.`;
    }
    return this.#suspended.unread.length > 0
      ? t`Some of your saved answers could not be read. Your score so far stands.`
      : undefined;
  }

  warningFor(id: string): string | undefined {
    const { mode } = this.#session;
    const remedy = this.#isCopied
      ? t`It is kept in this browser, and is sent the next time that you open the activity here.`
      : t`This browser can’t keep it either, so it is lost if you leave now.`;
    if (this.#awaited.has(id) && mode === 'browse') return sentences(t`A preview doesn’t record this mark.`, remedy);
    if (this.#awaited.has(id) && this.#delivery.hasFailed) {
      return sentences(t`This mark hasn’t reached the course system. The page keeps trying while it is open.`, remedy);
    }
    // Moodle stores what is written in review, but the standard lets a system discard it.
    return this.#fresh.has(id) && mode === 'review'
      ? t`The course system counts this activity as finished, and may not add this mark. Check your grade.`
      : undefined;
  }

  of(id: string): Attempt {
    return this.#suspended.attempts.get(id) ?? { seed: this.#work.firstSeed(id), solved: false };
  }

  record(id: string, change: Partial<Attempt>): void {
    this.#take(id, { ...this.of(id), ...change });
    this.#send();
  }

  #take(id: string, attempt: Attempt): void {
    if (attempt.solved && !this.of(id).solved) for (const ids of [this.#fresh, this.#awaited]) ids.add(id);
    this.#suspended.attempts.set(id, attempt);
  }

  #arrive(): void {
    const isNewAttempt = ['', 'not attempted'].includes(this.#session.get(STATUS));
    if (isNewAttempt && this.#copy.read()?.hasArrived) this.#copy.remove();
    const copy = this.#copy.read();
    // Where only its frame is reloaded, Moodle hands back what it failed to send as if it were stored.
    const isOwed = copy && (!copy.hasArrived || gainsFrom(copy.attempts, this.#suspended.attempts).size > 0);
    this.#send(isOwed);
  }

  #send(trustsNothing = false): void {
    // The copy holds what an earlier visit failed to send, and what another tab has solved since.
    for (const [id, attempt] of gainsFrom(this.#copy.read()?.attempts, this.#suspended.attempts))
      this.#take(id, attempt);
    if (this.#awaited.size > 0) this.#keepCopy(false);
    if (this.#session.mode !== 'browse') this.#delivery.send(trustsNothing);
  }

  #keepCopy(hasArrived: boolean): void {
    this.#isCopied = this.#copy.write({ attempts: this.#suspended.attempts, hasArrived });
  }

  #noteOutcome(): void {
    if (this.#delivery.hasArrived) {
      this.#awaited.clear();
      const copy = this.#copy.read();
      if (copy && gainsFrom(copy.attempts, this.#suspended.attempts).size === 0) this.#keepCopy(true);
    }
    this.onChange?.();
  }

  #leave(): void {
    this.#send();
    this.#session.finish();
  }

  /** Neither score nor status ever falls, whatever has become of the record behind them. */
  #parcel(): Payload {
    const { exercises } = this.#work;
    const solved = exercises.filter((id) => this.of(id).solved).length;
    const values: Record<string, string> = { [PLACE]: this.#placeNow() };
    const nudged: Record<string, string> = { [PLACE]: '' };
    const status = this.#session.get(STATUS);
    if (solved === exercises.length && status !== 'passed') {
      [values[STATUS], nudged[STATUS]] = ['completed', 'incomplete'];
    } else if (!['completed', 'passed'].includes(status)) values[STATUS] = 'incomplete';
    // Not the status: for a moment its nudge would undo a completion, and what the course does upon one.
    const repeated = this.#fresh.size > 0 ? [SCORE, DATA] : [];
    if (exercises.length === 0) return { values, nudged, repeated };

    const score = Math.max(Math.round((100 * solved) / exercises.length), Number(this.#session.get(SCORE)) || 0);
    Object.assign(values, { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100', [SCORE]: String(score) });
    if (score > 0) nudged[SCORE] = (score - NUDGE).toFixed(3);
    if (!this.#isNewer) {
      values[DATA] = writeSuspended(this.#suspended, exercises);
      nudged[DATA] = `${values[DATA]};`;
    }
    return { values, nudged, repeated };
  }
}
