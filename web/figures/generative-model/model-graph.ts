import { arrow, box, formulas, hiddenAxes, node, panel, type Role, target, type Term, text } from '../../plot/index.ts';
import { capitalised, listed, sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { choice } from '../parameters.ts';
import { type Mode, MODES, type Network, NETWORKS, type Variable, WORDING } from './networks.ts';

const RADIUS = 21;
const ROLES: Partial<Record<Variable['name'], Role>> = { variance: 'noise', intensity: 'signal', belief: 'prior' };
const LABELS = Object.entries(WORDING).map(([name, { label }]) => [name, label] as const);
const DIAGRAM = hiddenAxes([0, 10], [10, 0]);

const isKnown = ({ known }: Variable, mode: Mode) => known?.includes(mode) ?? false;
const isComputed = ({ equation, factor }: Variable) => equation !== undefined && factor === undefined;
/** Fixed before the experiment, so nothing in the model produces it. */
const isGiven = (variable: Variable, mode: Mode) =>
  !variable.equation || (mode === 'simulating' && isKnown(variable, mode));

const equationOf = (variable: Variable, mode: Mode) =>
  isGiven(variable, mode) ? [t`${variable.symbol} is given`] : (variable.equation ?? []);
const factorOf = (variable: Variable, mode: Mode) => (isGiven(variable, mode) ? undefined : variable.factor);

function graphPanel({ variables, plates }: Network, mode: Mode, chosen?: Variable) {
  const nodeOf = (variable: Variable) =>
    node(variable.at, variable.symbol, {
      radius: RADIUS,
      role: ROLES[variable.name],
      shape: variable.discrete ? 'square' : 'circle',
      shaded: isKnown(variable, mode),
      double: isComputed(variable),
      highlighted: variable === chosen,
    });
  const arrows = variables.flatMap((child) =>
    variables
      .filter(({ name }) => child.parents?.includes(name))
      .map((parent) => arrow(nodeOf(parent), nodeOf(child), { width: child === chosen ? 2.5 : 1.25 })),
  );
  return panel({
    ...DIAGRAM,
    marks: [
      ...plates.flatMap(({ from, to, label }) => [
        box(from, to, { role: 'muted' }),
        text(to, label, { role: 'muted', size: 12, align: 'end', dx: -5, dy: -12 }),
      ]),
      ...arrows,
      ...variables.map(nodeOf),
      ...variables.map(({ at, name }) =>
        target(at, { parameter: 'variable', value: name, name: WORDING[name].label, radius: RADIUS }),
      ),
    ],
  });
}

function formulaPanels({ variables, joint }: Network, mode: Mode, chosen?: Variable) {
  const termOf = (variable: Variable, text: string): Term => ({
    text,
    role: ROLES[variable.name],
    highlighted: variable === chosen,
  });
  const equations = variables.map((variable) => equationOf(variable, mode).map((piece) => termOf(variable, piece)));
  const factors = variables
    .filter((variable) => factorOf(variable, mode))
    .map((variable, i) => termOf(variable, `${i === 0 ? '=' : '×'} ${variable.factor ?? ''}`));
  const listing = (title: string, lines: Term[][]) => panel({ ...DIAGRAM, title, marks: [formulas(lines)] });
  return {
    equations: listing(t`Where each value comes from`, equations),
    joint: listing(t`The joint distribution`, [[{ text: joint[mode] }, ...factors]]),
  };
}

/** Vincent (2015), Figure 7. */
const LEGEND = panel({
  ...DIAGRAM,
  marks: (
    [
      [{ shaded: true }, t`Shaded: known`],
      [{}, t`Clear: unknown`],
      [{}, t`Round: continuous`],
      [{ shape: 'square' }, t`Square: discrete`],
      [{}, t`One rim: random`],
      [{ double: true }, t`Two rims: computed`],
    ] as const
  ).flatMap(([style, meaning], i) => {
    const at = { x: 0.5 + 5 * (i % 2), y: 1.7 + 3.3 * Math.floor(i / 2) };
    return [
      node(at, '', { ...style, radius: 8, role: 'muted' }),
      text(at, meaning, { role: 'muted', size: 12, align: 'start', dx: 14 }),
    ];
  }),
});

function sentenceOn(variable: Variable, { variables }: Network, mode: Mode): string {
  const subject = capitalised(WORDING[variable.name].inProse);
  const parents = listed(
    variables.filter(({ name }) => variable.parents?.includes(name)).map(({ name }) => WORDING[name].inProse),
  );
  if (isGiven(variable, mode)) return t`${subject} is given, so it adds no factor to the joint distribution.`;
  if (isComputed(variable))
    return t`${subject} is computed from ${parents}, so it adds no factor to the joint distribution.`;
  return sentences(
    isKnown(variable, mode) ? t`${subject} is known.` : t`${subject} is unknown.`,
    parents ? t`Its factor is its probability given ${parents}.` : t`It has no parents, so its factor is its prior.`,
  );
}

/** Of the panels of equations and of the joint distribution, where they wrap most. */
const HEIGHTS = { sdt: [150, 85], trial: [240, 130], ideal: [175, 105] } as const;

/** Vincent (2015), Figures 6, 10 and 12, and Appendix A.1. */
export const modelGraph = figure({
  id: 'model-graph',
  title: t`A model as a graph`,
  parameters: {
    mode: choice(t`Direction`, MODES),
    model: choice(t`Model`, {
      sdt: t`1: counts of correct answers`,
      trial: t`2: trial by trial`,
      ideal: t`3: the ideal observer`,
    }),
    variable: choice(t`Highlighted variable`, Object.fromEntries([['none', t`None`], ...LABELS]), { folded: true }),
  },
  layout: ({ model }) => ({
    wide: {
      areas: ['graph equations', 'graph joint', 'legend joint'],
      heights: [HEIGHTS[model][0], 300 - HEIGHTS[model][0], 80],
    },
    narrow: { areas: ['graph', 'equations', 'joint', 'legend'], heights: [310, ...HEIGHTS[model], 80] },
  }),

  compute: (_, { model, mode, variable }) => {
    const { variables } = NETWORKS[model];
    return Promise.resolve({
      known: variables.filter((one) => isKnown(one, mode)).map(({ name }) => name),
      factors: variables.flatMap((one) => factorOf(one, mode) ?? []),
      chosen: variables.find(({ name }) => name === variable),
    });
  },

  draw: ({ chosen }, { model, mode }) => ({
    graph: graphPanel(NETWORKS[model], mode, chosen),
    legend: LEGEND,
    ...formulaPanels(NETWORKS[model], mode, chosen),
  }),

  describe: ({ chosen }, { model, mode }) =>
    sentences(
      NETWORKS[model].summary[mode],
      chosen ? sentenceOn(chosen, NETWORKS[model], mode) : t`Point at a node to find its equation.`,
    ),
});
