import type { ResultOf } from '../../engine/engine.ts';
import { arrow, bars, clamp, dot, dots, handle, line, panel, segment, text, withData } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, fixed, percent, significant } from '../../words/format.ts';
import { playhead, seed, slider } from '../parameters.ts';
import { CELLS, posteriorAxis, REACH, stepSizeSlider, VARIANCE_AXIS, WELL_TUNED } from './shared.ts';

type Move = ResultOf<'metropolisWalk'>['last'];

const STAGES = ['propose', 'compare', 'decide'] as const;
type Stage = (typeof STAGES)[number];
const STAGE_NAMES = { propose: t`propose`, compare: t`compare`, decide: t`decide` };

const STEPS_SHOWN = 40;
const [LEFT, RIGHT] = [-0.5, 3];
const AXIS = { ...VARIANCE_AXIS, domain: [LEFT, RIGHT] } as const;
const ARROW_HEIGHT = 2.5;

const stageAt = (tick: number) => STAGES[tick % STAGES.length] ?? 'propose';
const stepAt = (tick: number, firstStep: number) => firstStep + Math.floor(tick / STAGES.length);

function moveMarks({ from, proposal, fromHeight, proposalHeight, accepted }: Move, stage: Stage) {
  const tip = { x: clamp(proposal, LEFT, RIGHT), y: ARROW_HEIGHT };
  const words = stage === 'decide' ? (accepted ? t`Accepted` : t`Rejected`) : t`Proposal ${fixed(proposal)}`;
  const caption = text(tip, words, { dy: -13, bold: stage === 'decide' });
  const post = (x: number, y: number) => segment({ x, y: 0 }, { x, y }, { width: 2.5 });
  const hasMoved = stage === 'decide' && accepted;
  return [
    segment({ x: from, y: 0 }, { x: from, y: ARROW_HEIGHT }, { role: 'muted', dash: 'dotted' }),
    segment({ x: proposal, y: 0 }, { x: proposal, y: ARROW_HEIGHT }, { role: 'muted', dash: 'dotted' }),
    arrow({ x: from, y: ARROW_HEIGHT }, tip, stage === 'decide' && !accepted ? { role: 'muted', dash: 'dashed' } : {}),
    stage === 'propose' ? withData(caption, { x: [proposal] }, t`Proposal`) : caption,
    stage !== 'propose' && [post(from, fromHeight), post(proposal, proposalHeight)],
    dot({ x: from, y: fromHeight }, { radius: 5.5, hollow: hasMoved, name: t`Current value` }),
    stage !== 'propose' &&
      dot({ x: proposal, y: proposalHeight }, { radius: 5.5, hollow: !hasMoved, name: t`Proposal` }),
  ];
}

function inWords(move: Move, stage: Stage, place: string): string {
  const { proposal, fromHeight, proposalHeight, acceptance, accepted } = move;
  if (stage === 'propose')
    return t`The chain is at ${place}, where the posterior’s height is ${significant(fromHeight)}. It proposes
      ${fixed(proposal)}.`;
  if (stage === 'decide')
    return accepted ? t`It moves to ${fixed(proposal)}.` : t`It stays, and records ${place} again.`;
  if (proposal <= 0) return t`No variance is below zero, so the proposal has no chance.`;
  const share = acceptance < 0.01 ? t`under 1%` : percent(acceptance);
  const [before, after] = [significant(fromHeight), significant(proposalHeight)];
  return acceptance === 1
    ? t`The height would go from ${before} to ${after}, so the chain is sure to move.`
    : t`The height would go from ${before} to ${after}, so the chance of moving is ${share}.`;
}

export const metropolis = figure({
  id: 'metropolis',
  title: t`Propose, compare, decide`,
  parameters: {
    tick: playhead(t`Stage (three to a step)`, { max: 179, perSecond: 1.5 }),
    stepSize: stepSizeSlider(WELL_TUNED.stepSize),
    firstStep: slider(t`Skip to step`, { min: 1, max: 5000, value: 1, step: 1, log: true }),
    start: slider(t`Start`, { min: 0.3, max: 3, value: 1.4, step: 0.05, folded: true }),
    seed: { ...seed(), folded: true },
  },
  layout: { wide: { areas: ['move', 'path'], heights: [250, 190] } },

  compute: (engine, { tick, firstStep, ...chain }) =>
    engine.metropolisWalk({ cells: CELLS, reach: REACH, steps: stepAt(tick, firstStep), ...chain }),

  draw({ exact, path, histogram, histogramBefore, last }, { tick, start, firstStep }, ifShown) {
    const stage = stageAt(tick);
    const visited = stage === 'decide' ? path : path.subarray(0, -1);
    const recent = visited.subarray(-STEPS_SHOWN);
    const trail = { x: recent, y: Array.from(recent, (_, i) => recent.length - 1 - i) };
    const shares = stage === 'decide' ? histogram : histogramBefore;
    return {
      move: panel({
        title: t`Step ${ifShown('firstStep', count(stepAt(tick, firstStep)))}: ${STAGE_NAMES[stage]}`,
        x: AXIS,
        y: posteriorAxis(3),
        marks: [
          visited.length > 10 && bars(shares, { role: 'posterior', opacity: 0.35, name: t`Draws so far` }),
          line(exact, { role: 'truth', label: t`Exact\nposterior` }),
          ...moveMarks(last, stage),
        ],
      }),
      path: panel({
        title: t`Where it has been`,
        x: AXIS,
        y: { label: t`Steps ago`, domain: [STEPS_SHOWN, -4], ticks: [0, 20, 40] },
        marks: [
          line(trail, { role: 'posterior', width: 1, name: t`Path` }),
          dots(trail, { role: 'posterior', radius: 2, name: t`Draws` }),
          visited.length <= STEPS_SHOWN && handle({ x: start, y: visited.length - 1 }, { dragX: 'start' }),
        ],
      }),
    };
  },

  describe({ last, acceptedShare }, { tick, start }, ifShown) {
    const place = ifShown(last.from === start ? 'start' : [], fixed(last.from));
    const tally = stageAt(tick) === 'decide' && t`So far it has accepted ${percent(acceptedShare)} of its proposals.`;
    return sentences(inWords(last, stageAt(tick), place), tally);
  },
});
