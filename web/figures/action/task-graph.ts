import type { ResultOf } from '../../engine/engine.ts';
import { bar, box, type Mark, panel, type Role, segment, target, text, withData } from '../../plot/index.ts';
import { t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { fixed, percent } from '../../words/format.ts';
import { choice, slider } from '../parameters.ts';
import { BUZZ, CHECK, columnOf, IGNORE, OBSERVATIONS, phoneTask, STATES } from './phone.ts';
import { diagramPanels, VARIABLES } from './task-diagram.ts';

type Column = ResultOf<'decisionTable'>['columns'][number];

const TABLES = { joint: t`Joint`, conditioned: t`Given the tingle` };
const FEELINGS = { none: t`no tingle`, faint: t`a faint tingle`, strong: t`a strong tingle` };
/** A longer bar is cut short, so that the axis can hold still. */
const LONGEST_BAR = 3;

const cell = (x: number, y: number, chance: number, role: Role, bold = false, states?: string) =>
  text({ x, y }, fixed(chance, 3), { role, bold, states });

function tablePanel(columns: readonly Column[], prior: readonly number[], chosen: number, isJoint: boolean) {
  const [lastColumn, lastRow] = [columns.length, STATES.length];
  const rightEdge = lastColumn + (isJoint ? 0.5 : -0.5);
  const cellsOf = ({ joint, posterior, marginal }: Column) =>
    isJoint ? [...Array.from(joint), marginal] : [...Array.from(posterior), 1];
  const entries = (column: Column, x: number) => {
    const role = x !== chosen ? 'muted' : isJoint ? 'data' : 'posterior';
    return cellsOf(column).map((chance, y) => cell(x, y, chance, role, x === chosen));
  };
  // A row's name carries its numbers.
  const rowName = (name: string, y: number): Mark => {
    const value = columns.map((column) => cellsOf(column)[y] ?? NaN);
    const x = columns.map((_, index) => index);
    return withData(text({ x: -1.35, y }, name, { align: 'start' }), { x, value }, name);
  };
  const rowSums = [
    text({ x: lastColumn, y: -1 }, t`Sum`),
    segment({ x: lastColumn - 0.45, y: -1.4 }, { x: lastColumn - 0.45, y: lastRow + 0.4 }, { role: 'muted', width: 1 }),
    ...prior.map((chance, s) =>
      withData(cell(lastColumn, s, chance, 'prior', false, 'buzzes'), { value: [chance] }, t`${STATES[s] ?? ''}, sum`),
    ),
    cell(lastColumn, lastRow, 1, 'muted'),
  ];
  return panel({
    title: isJoint ? t`State and tingle together, P(s, x)` : t`State given the tingle, P(s | x)`,
    x: { hidden: true, label: t`Tingle`, names: Object.values(OBSERVATIONS), domain: [-1.4, lastColumn + 0.5] },
    y: { hidden: true, domain: [lastRow + 0.5, -1.5] },
    marks: [
      box(
        { x: chosen - 0.46, y: -1.45 },
        { x: chosen + 0.46, y: lastRow + 0.45 },
        { role: 'likelihood', states: 'observation' },
      ),
      segment({ x: -1.4, y: lastRow - 0.5 }, { x: rightEdge, y: lastRow - 0.5 }, { role: 'muted', width: 1 }),
      ...[...STATES, t`Sum`].map(rowName),
      ...Object.entries(OBSERVATIONS).flatMap(([value, name], x) => [
        text({ x, y: -1 }, name, { role: 'likelihood', bold: x === chosen }),
        target({ x, y: -1 }, { parameter: 'observation', value, name: t`Tingle: ${name}`, radius: 18 }),
      ]),
      ...columns.flatMap(entries),
      isJoint && rowSums,
    ],
  });
}

function riskPanel({ risks, action }: Column, feeling: string) {
  return panel({
    title: t`Risk after ${feeling}`,
    x: { label: t`Risk (average loss)`, domain: [0, LONGEST_BAR], whole: true },
    y: { categories: [t`Ignore`, t`Check`] },
    marks: Array.from(risks).flatMap((risk, a) => {
      const role = a === action ? 'loss' : 'muted';
      const words = a === action ? t`${fixed(risk)}: least` : fixed(risk);
      return [
        bar({ x: risk, y: a }, { role, horizontal: true, width: 0.7, name: a === CHECK ? t`Check` : t`Ignore` }),
        text({ x: Math.min(risk, LONGEST_BAR), y: a }, words, {
          role: a === action ? role : 'data',
          bold: a === action,
          ...(risk > LONGEST_BAR ? { align: 'end', dx: -10 } : { align: 'start', dx: 6 }),
        }),
      ];
    }),
  });
}

/** Kersten and Mamassian (2009), Figure 1a and the first three rows of Table 1. */
export const taskGraph = figure({
  id: 'task-graph',
  title: t`Should you check your phone?`,
  parameters: {
    observation: choice(t`Tingle x`, OBSERVATIONS, { value: 'faint', role: 'likelihood' }),
    table: choice(t`Table`, TABLES),
    missed: slider(t`Loss for a missed message`, { min: 1, max: 20, value: 1, step: 0.1, role: 'loss' }),
    buzzes: slider(t`Prior chance of a buzz`, { min: 0.05, max: 0.95, value: 0.2, step: 0.05, role: 'prior' }),
    variable: choice(t`Highlighted variable`, VARIABLES, { value: 'action', folded: true }),
  },
  layout: {
    wide: { areas: ['graph table', 'graph risk', 'factors risk'], heights: [165, 20, 105] },
    narrow: { areas: ['graph', 'factors', 'table', 'risk'], heights: [190, 90, 160, 135] },
  },

  async compute(engine, { observation, missed, buzzes }) {
    const task = phoneTask(buzzes, missed);
    const { columns, overallRisk } = await engine.decisionTable(task);
    const chosen = columns[columnOf(observation)];
    if (!chosen) throw new Error(t`The table has no column for “${observation}”.`);
    return { columns, chosen, overallRisk, prior: task.prior };
  },

  draw: ({ columns, chosen, prior }, { observation, table, variable }, ifShown) => ({
    ...diagramPanels(variable),
    table: tablePanel(columns, prior, ifShown('observation', columnOf(observation), NaN), table === 'joint'),
    risk: riskPanel(chosen, ifShown('observation', FEELINGS[observation])),
  }),

  describe({ chosen: { posterior, risks, action }, overallRisk }, { observation }, ifShown) {
    const [ignoring = '', checking = ''] = [IGNORE, CHECK].map((a) => fixed(risks[a] ?? NaN));
    const advice = action === CHECK ? t`check the phone` : t`ignore the phone`;
    return t`After ${ifShown('observation', FEELINGS[observation])}, a buzz is ${percent(posterior[BUZZ] ?? NaN)}
      probable. The risk is ${ignoring} for ignoring and ${checking} for checking, so
      ${ignoring === checking ? t`it hardly matters which` : advice}. Over all occasions, the best rule loses
      ${fixed(overallRisk)} on average.`;
  },
});
