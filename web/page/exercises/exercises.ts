import type { Engine } from '../../engine/engine.ts';
import { messageOf } from '../../engine/errors.ts';
import { pose, type Exercise, type Posed } from '../../figures/exercise.ts';
import { t } from '../../words/index.ts';
import { all, create } from '../common/dom.ts';
import { addSaveAndLoadButtons } from '../work/buttons.ts';
import { liveText } from '../common/live-text.ts';
import { mark, type Marking, VERDICTS } from './marking.ts';
import type { Progress } from '../work/progress.ts';
import { showTallies } from './tallies.ts';

/** A few tries are enough to find different numbers, unless the exercise has none to offer. */
const MOST_REDRAWS = 8;

/** A screen reader would announce the same words again. */
function say(status: HTMLElement, text = ''): void {
  if (status.textContent !== text) status.textContent = text;
}

/** One exercise's form: its numbers, its marking and its hints. */
class Sheet {
  readonly #form: HTMLFormElement;
  readonly #exercise: Exercise;
  readonly #engine: Engine;
  readonly #progress: Progress;
  readonly #onRecord: () => void;
  readonly #feedback = create('div', { className: 'feedback', role: 'status' });
  readonly #doubt = create('p', { className: 'doubt', role: 'status' });
  /** Of the numbers on show, whatever another tab has stored since. */
  #seed: number;
  #posed?: Promise<Posed>;

  constructor(form: HTMLFormElement, exercise: Exercise, engine: Engine, progress: Progress, onRecord: () => void) {
    this.#onRecord = onRecord;
    [this.#form, this.#exercise, this.#engine, this.#progress] = [form, exercise, engine, progress];
    this.#seed = progress.of(exercise.id).seed;
    const reply = form.querySelector('.reply');
    reply?.after(this.#feedback, this.#doubt);
    reply?.removeAttribute('hidden');
    form.addEventListener('submit', (event) => event.preventDefault());
    // Not the form's own submission, which a sandboxed frame forbids.
    form.querySelector('.check')?.addEventListener('click', () => this.#attempt(() => this.#check()));
    form.addEventListener('keydown', ({ key, target }) => {
      if (key === 'Enter' && target instanceof HTMLInputElement) this.#attempt(() => this.#check());
    });
    form.querySelector('.again')?.addEventListener('click', () => this.#attempt(() => this.#renew()));
    // The page was built with the first seed's numbers.
    if (this.#seed !== 1) this.#attempt(async () => this.#showNumbers(await this.#current()));
  }

  showSolved(): void {
    const { id } = this.#exercise;
    this.#form.classList.toggle('solved', this.#progress.of(id).solved);
    say(this.#doubt, this.#progress.warningFor(id));
  }

  /** Takes up the numbers that a file of work has brought. */
  followRecord(): void {
    const { seed } = this.#progress.of(this.#exercise.id);
    if (seed === this.#seed) return;
    [this.#seed, this.#posed] = [seed, undefined];
    this.#attempt(() => this.#showAfresh());
  }

  #current(): Promise<Posed> {
    return (this.#posed ??= pose(this.#engine, this.#exercise, this.#seed));
  }

  #attempt(work: () => Promise<void>): void {
    work().catch((error: unknown) => {
      this.#posed = undefined;
      this.#feedback.textContent = messageOf(error);
    });
  }

  async #check(): Promise<void> {
    const reply = new FormData(this.#form).get('reply');
    const marking = mark(typeof reply === 'string' ? reply : '', (await this.#current()).solved);
    if (marking.outcome === 'right') this.#progress.record(this.#exercise.id, { solved: true });
    this.#tell(marking);
    this.#onRecord();
  }

  #tell(marking: Marking): void {
    const hints = marking.outcome === 'wrong' ? all('.hint', this.#form) : [];
    const named = (name?: string) => hints.find(({ dataset }) => dataset.hint === name);
    const hint = (marking.outcome === 'wrong' ? named(marking.hint) : undefined) ?? named('');
    const verdict = create('p', { className: marking.outcome, textContent: VERDICTS[marking.outcome] });
    this.#feedback.replaceChildren(verdict, ...(hint?.cloneNode(true).childNodes ?? []));
  }

  async #renew(): Promise<void> {
    const before = JSON.stringify((await this.#current()).given);
    for (let tries = 0; tries < MOST_REDRAWS && JSON.stringify((await this.#current()).given) === before; tries++) {
      this.#seed = (this.#seed + 1) >>> 0;
      this.#posed = undefined;
    }
    this.#progress.record(this.#exercise.id, { seed: this.#seed });
    this.#onRecord();
    await this.#showAfresh();
  }

  async #showAfresh(): Promise<void> {
    this.#showNumbers(await this.#current());
    this.#form.reset();
    this.#form.querySelector('details')?.removeAttribute('open');
    this.#feedback.replaceChildren(create('p', { textContent: t`The question has new numbers.` }));
  }

  #showNumbers(posed: Posed): void {
    for (const number of all('.posed', this.#form)) {
      number.textContent = liveText(posed, number.dataset.path ?? '', number.dataset.format ?? '') ?? '';
    }
  }
}

export function enableExercises(exercises: readonly Exercise[], engine: Engine, progress: Progress): void {
  const sheets = [...document.querySelectorAll<HTMLFormElement>('form.exercise')].flatMap((form) => {
    const exercise = exercises.find(({ id }) => id === form.dataset.exercise);
    return exercise ? [new Sheet(form, exercise, engine, progress, show)] : [];
  });
  const notices = all('form.exercise:first-of-type').map((form) => {
    const notice = create('p', { className: 'unsaved', role: 'status' });
    form.before(notice);
    return notice;
  });
  function show() {
    for (const sheet of sheets) sheet.showSolved();
    showTallies(progress);
    const { problem } = progress;
    for (const notice of notices) say(notice, problem);
  }
  show();
  progress.onChange = show;
  addSaveAndLoadButtons(progress, () => {
    for (const sheet of sheets) sheet.followRecord();
    show();
  });
  // Another tab has saved.
  addEventListener('storage', show);
  document.querySelector('button.forget')?.addEventListener('click', () => {
    if (!confirm(t`Forget which exercises you have solved on this device?`)) return;
    progress.clear?.();
    show();
  });
}
