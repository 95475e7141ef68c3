// Kersten and Mamassian (2009), Figure 1a, with the joint distribution that it stands for.
import { arrow, formulas, hiddenAxes, node, panel, type Panels, target, text } from '../../plot/index.ts';
import { t } from '../../words/index.ts';

export const VARIABLES = { state: t`State`, observation: t`Observation`, action: t`Action`, loss: t`Loss` };
type Variable = keyof typeof VARIABLES;

const RADIUS = 19;
const DIAGRAM = hiddenAxes([0, 10], [10, 0]);

const NODES = {
  state: { symbol: 's', at: { x: 2.5, y: 2.7 }, role: 'prior', parents: [], factor: '= P(s)' },
  observation: { symbol: 'x', at: { x: 7.5, y: 2.7 }, role: 'likelihood', parents: ['state'], factor: '× P(x | s)' },
  action: { symbol: 'a', at: { x: 7.5, y: 7.3 }, role: 'data', parents: ['observation'], factor: '× P(a | x)' },
  loss: { symbol: 'ℓ', at: { x: 2.5, y: 7.3 }, role: 'loss', parents: ['state', 'action'], factor: '× P(ℓ | a, s)' },
} as const;

const MEANINGS = {
  state: t`The prior: how often the phone buzzes.`,
  observation: t`The likelihood: what each state feels like.`,
  action: t`The decision rule, which never sees s.`,
  loss: t`The task: what an action costs in each state.`,
};

export function diagramPanels(chosen: Variable): Panels {
  const names = Object.keys(VARIABLES) as Variable[];
  const nodeOf = (name: Variable) => {
    const { at, symbol, role } = NODES[name];
    return node(at, symbol, { role, radius: RADIUS, shape: 'square', highlighted: name === chosen });
  };
  const marksOf = (name: Variable) => {
    const { at, role, parents } = NODES[name];
    return [
      ...parents.map((parent) => arrow(nodeOf(parent), nodeOf(name), { width: name === chosen ? 2.5 : 1.25 })),
      nodeOf(name),
      text(at, VARIABLES[name], { role, dy: at.y < 5 ? -35 : 36 }),
      target(at, { parameter: 'variable', value: name, name: VARIABLES[name], radius: RADIUS }),
    ];
  };
  const termOf = (name: Variable) => ({
    text: NODES[name].factor,
    role: NODES[name].role,
    highlighted: name === chosen,
  });
  const meaning = { text: MEANINGS[chosen], role: NODES[chosen].role };
  return {
    graph: panel({ ...DIAGRAM, marks: names.flatMap(marksOf) }),
    factors: panel({ ...DIAGRAM, marks: [formulas([[{ text: 'P(s, x, a, ℓ)' }], names.map(termOf), [meaning]])] }),
  };
}
