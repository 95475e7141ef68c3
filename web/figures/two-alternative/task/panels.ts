import { box, dot, guide, hiddenAxes, type Mark, panel, text } from '../../../plot/index.ts';
import { t } from '../../../words/index.ts';
import { TASKS, type TaskSettings, truthOf, type Values, verdictOf } from './state.ts';

const STEPS = { fixate: t`Fixate`, look: t`Look`, answer: t`Answer`, feedback: t`Feedback` };
const CENTRE = { x: 0, y: 0 };
const [LEFT, RIGHT] = [-0.55, 0.55];
/** In pixels. */
const PLAIN_RADIUS = 24;

export const stepsPanel = ({ stage }: Values) =>
  panel({
    ...hiddenAxes([0, 4], [-1, 1]),
    marks: Object.entries(STEPS).map(([step, name], i) =>
      text({ x: i + 0.5, y: 0 }, `${i + 1}. ${name}`, step === stage ? { bold: true } : { role: 'muted' }),
    ),
  });

function marksOn(values: Values, settings: TaskSettings): Mark[] {
  const { task, intensity } = settings;
  const cross = text(CENTRE, '+', { size: 24 });
  const disc = (x: number, isSignal: boolean) =>
    guide(dot({ x, y: 0 }, { role: 'muted', radius: PLAIN_RADIUS * (isSignal ? 1 + intensity / 100 : 1) }));
  const isFirst = values.rightAnswer === 1;

  switch (values.stage) {
    case 'ready':
      return [
        disc(LEFT, false),
        disc(RIGHT, true),
        text({ x: LEFT, y: -0.6 }, t`Plain`),
        text({ x: RIGHT, y: -0.6 }, t`Signal`, { role: 'signal', bold: true }),
        text({ x: 0, y: 0.7 }, t`The two kinds of disc`, { role: 'muted' }),
      ];
    case 'fixate':
      return [cross];
    case 'look':
      return task === '2afc' ? [cross, disc(LEFT, isFirst), disc(RIGHT, !isFirst)] : [disc(0, isFirst)];
    case 'answer':
      return [text(CENTRE, TASKS[task].question, { size: 16 })];
    case 'feedback':
      return [
        text(CENTRE, verdictOf(values), { size: 18, bold: true, dy: -12 }),
        text(CENTRE, t`The signal was ${truthOf(values, settings)}`, { role: 'signal', dy: 14 }),
      ];
  }
}

export const screenPanel = (values: Values, settings: TaskSettings) =>
  panel({
    ...hiddenAxes([-1, 1], [-1, 1]),
    aspect: 2,
    marks: [box({ x: -0.99, y: -0.98 }, { x: 0.99, y: 0.98 }, { role: 'muted' }), ...marksOn(values, settings)],
  });
