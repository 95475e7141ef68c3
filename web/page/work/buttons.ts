// The buttons that save a student's work to a file and load it. They follow the exercises and the lab.
import { messageOf } from '../../engine/errors.ts';
import { markSavedToFile } from '../../figures/experiment-runs/store.ts';
import { plural, sentences, t } from '../../words/index.ts';
import type { FigureElement } from '../element/index.ts';
import { download } from '../element/saving.ts';
import { isStorageLasting } from './device.ts';
import { all, create } from '../common/dom.ts';
import { type Progress, DeviceProgress } from './progress.ts';
import { readWork, writeWork } from './work-file.ts';
import { DeviceWork, type Gains } from './work.ts';

const EXPERIMENT = 'ideal-observer[figure=experiment]';

const solvedCount = (count: number) => plural(count)`${count} solved [exercise|exercises]`;
const runCount = (count: number) => plural(count)`${count} [run|runs] of the experiment`;

function save(device: DeviceWork): string {
  const work = device.gather();
  if (work.progress.size === 0 && work.runs.length === 0 && !work.student) return t`There is no work to save yet.`;
  const name = `ideal-observer-work-${new Date().toISOString().slice(0, 10)}.json`;
  download({ name, type: 'application/json', content: writeWork(work) });
  for (const run of work.runs) markSavedToFile(run);
  const solved = [...work.progress.values()].flatMap((attempts) => [...attempts.values()]).filter((one) => one.solved);
  return t`“${name}” holds ${solvedCount(solved.length)} and ${runCount(work.runs.length)}.`;
}

const report = ({ solved, runs, elsewhere, isStored }: Gains) =>
  sentences(
    solved + runs > 0
      ? t`Loaded ${solvedCount(solved)} and ${runCount(runs)}. Your other work is still here.`
      : t`Loaded. This browser already had every solved exercise and run in the file.`,
    elsewhere > 0 && t`An exercise shows as solved in the assignment, or the tutorial, where you solved it.`,
    !isStored && t`This browser could not store it all, so keep the file, and save again before you leave.`,
  );

function panel(why: string, onSave: () => string, onLoad: (file: File) => Promise<string>): HTMLElement {
  const status = create('p', { role: 'status' });
  const picker = create('input', { type: 'file', accept: '.json,application/json', hidden: true });
  const button = (label: string, onclick: () => void) => create('button', { type: 'button', onclick }, label);
  picker.addEventListener('change', () => {
    const [file] = picker.files ?? [];
    // Otherwise to choose the same file again is no change.
    picker.value = '';
    if (file) void onLoad(file).then((outcome) => (status.textContent = outcome));
  });
  const saving = button(t`Save my work`, () => (status.textContent = onSave()));
  const loading = button(t`Load my work`, () => picker.click());
  return create('div', { className: 'keeping' }, create('p', {}, why), saving, loading, picker, status);
}

/** `onLoad` shows the exercises as they then stand. */
export function addSaveAndLoadButtons(progress: Progress, onLoad: () => void): void {
  const device = new DeviceWork(progress);
  async function load(file: File): Promise<string> {
    const work = await readWork(file).catch(messageOf);
    if (typeof work === 'string') return sentences(work, t`Nothing was changed.`);
    const gains = device.merge(work);
    onLoad();
    // A new object makes the experiment read its runs again.
    for (const lab of document.querySelectorAll<FigureElement>(EXPERIMENT)) lab.parameters = { chosen: {} };
    return report(gains);
  }

  const hasMarks = progress instanceof DeviceProgress;
  const kept = sentences(
    hasMarks ? t`Your answers and runs are kept only in this browser.` : t`Your runs are kept only in this browser.`,
    t`Safari clears them after seven days away. A file keeps them, and takes them to another device.`,
  );
  const why = isStorageLasting()
    ? kept
    : t`This browser may forget your work when you leave. Save it to a file, and load that when you come back.`;
  const places = [
    ...all(EXPERIMENT).map((lab) => lab.closest('figure')),
    ...(hasMarks ? all('form.exercise:last-of-type, :is(.page-index, .page-assignment) > :last-child') : []),
  ];
  for (const place of places) place?.after(panel(why, () => save(device), load));
}
