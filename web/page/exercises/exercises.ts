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

function feedbackFor(form: HTMLFormElement, { outcome, hint }: Marking): Node[] {
  const hints = outcome === 'wrong' ? all('.hint', form) : [];
  const named = (name?: string) => hints.find(({ dataset }) => dataset.hint === name);
  const advice = (named(hint) ?? named(''))?.cloneNode(true).childNodes ?? [];
  return [create('p', { className: outcome }, VERDICTS[outcome]), ...advice];
}

/** Brings one exercise's form to life: its numbers, its marking and its hints. */
function sheetFor(form: HTMLFormElement, exercise: Exercise, engine: Engine, progress: Progress, onRecord: () => void) {
  const { id } = exercise;
  const feedback = create('div', { className: 'feedback', role: 'status' });
  const doubt = create('p', { className: 'doubt', role: 'status' });
  /** Of the numbers on show, whatever another tab has stored since. */
  let { seed } = progress.of(id);
  let posed: Promise<Posed> | undefined;
  const current = () => (posed ??= pose(engine, exercise, seed));

  function showFailure(error: unknown) {
    posed = undefined;
    feedback.textContent = messageOf(error);
  }

  async function check() {
    const reply = new FormData(form).get('reply');
    const marking = mark(typeof reply === 'string' ? reply : '', (await current()).solved);
    if (marking.outcome === 'right') progress.record(id, { solved: true });
    feedback.replaceChildren(...feedbackFor(form, marking));
    onRecord();
  }

  async function renew() {
    const before = JSON.stringify((await current()).given);
    for (let tries = 0; tries < MOST_REDRAWS && JSON.stringify((await current()).given) === before; tries++) {
      seed = (seed + 1) >>> 0;
      posed = undefined;
    }
    progress.record(id, { seed });
    onRecord();
    await showAfresh();
  }

  async function showNumbers() {
    const numbers = await current();
    for (const number of all('.posed', form)) {
      number.textContent = liveText(numbers, number.dataset.path ?? '', number.dataset.format ?? '') ?? '';
    }
  }

  async function showAfresh() {
    await showNumbers();
    form.reset();
    form.querySelector('details')?.removeAttribute('open');
    feedback.replaceChildren(create('p', {}, t`The question has new numbers.`));
  }

  form.querySelector('.reply')?.after(feedback, doubt);
  form.querySelector('.reply')?.removeAttribute('hidden');
  form.addEventListener('submit', (event) => event.preventDefault());
  // Not the form's own submission, which a sandboxed frame forbids.
  form.querySelector('.check')?.addEventListener('click', () => void check().catch(showFailure));
  form.addEventListener('keydown', ({ key, target }) => {
    if (key === 'Enter' && target instanceof HTMLInputElement) check().catch(showFailure);
  });
  form.querySelector('.again')?.addEventListener('click', () => void renew().catch(showFailure));
  // The page was built with the first seed's numbers.
  if (seed !== 1) showNumbers().catch(showFailure);

  return {
    showSolved() {
      form.classList.toggle('solved', progress.of(id).solved);
      say(doubt, progress.warningFor(id));
    },
    /** Takes up the numbers that a file of work has brought. */
    followRecord() {
      if (seed === progress.of(id).seed) return;
      [seed, posed] = [progress.of(id).seed, undefined];
      showAfresh().catch(showFailure);
    },
  };
}

export function enableExercises(exercises: readonly Exercise[], engine: Engine, progress: Progress): void {
  const sheets = [...document.querySelectorAll<HTMLFormElement>('form.exercise')].flatMap((form) => {
    const exercise = exercises.find(({ id }) => id === form.dataset.exercise);
    return exercise ? [sheetFor(form, exercise, engine, progress, show)] : [];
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
