// The three models of Vincent (2015) as Bayesian networks: his Figures 6, 10 and 12.
import type { Point } from '../../plot/index.ts';
import { t } from '../../words/index.ts';

export const MODES = { simulating: t`Simulating`, inferring: t`Inferring` };
export type Mode = keyof typeof MODES;

export const WORDING = {
  variance: { label: t`Noise variance`, inProse: t`the noise variance` },
  intensity: { label: t`Intensity`, inProse: t`the intensity` },
  trials: { label: t`Number of trials`, inProse: t`the number of trials` },
  chance: { label: t`Chance of a correct answer`, inProse: t`the chance of a correct answer` },
  correct: { label: t`Number correct`, inProse: t`the number correct` },
  location: { label: t`Signal’s location`, inProse: t`the signal’s location` },
  observation: { label: t`Observation`, inProse: t`the observation` },
  bias: { label: t`Bias`, inProse: t`the bias` },
  lapse: { label: t`Lapse rate`, inProse: t`the lapse rate` },
  rule: { label: t`Chance of answering 1`, inProse: t`the chance of answering 1` },
  response: { label: t`Response`, inProse: t`the response` },
  belief: { label: t`Prior chance of location 1`, inProse: t`the prior chance of location 1` },
};
type VariableName = keyof typeof WORDING;

export interface Variable {
  readonly name: VariableName;
  readonly symbol: string;
  /** On a square of side 10, from the top left. */
  readonly at: Point;
  readonly parents?: readonly VariableName[];
  readonly discrete?: boolean;
  /** The modes in which its value is given. */
  readonly known?: readonly Mode[];
  /** How it comes about, in pieces that a line may break between. The design's variables have none. */
  readonly equation?: readonly string[];
  /** Its factor of the joint distribution. A variable that is computed from its parents has none. */
  readonly factor?: string;
}

export interface Network {
  readonly variables: readonly Variable[];
  readonly plates: readonly { readonly from: Point; readonly to: Point; readonly label: string }[];
  /** The left side of the joint distribution's equation. */
  readonly joint: Readonly<Record<Mode, string>>;
  readonly summary: Readonly<Record<Mode, string>>;
}

const ALWAYS: Mode[] = ['simulating', 'inferring'];

/** Chosen for a simulation, and given a prior for inference. */
const parameter = (name: VariableName, symbol: string, prior: string, at: Point): Variable => ({
  name,
  symbol,
  at,
  known: ['simulating'],
  equation: [`${symbol} ~ ${prior}`],
  factor: `p(${symbol})`,
});

const variance = (at: Point) => parameter('variance', 'σ²', t`Uniform(0, 1000)`, at);

const INTENSITY: Variable = { name: 'intensity', symbol: 'Δμ_c', at: { x: 4.6, y: 1.2 }, known: ALWAYS };

const LOCATION: Variable = {
  name: 'location',
  symbol: 'L_ct',
  at: { x: 8.5, y: 3.8 },
  discrete: true,
  equation: [t`L_ct ~ 1 or 2, with equal chance`],
  factor: '∏_ct P(L_ct)',
};

const OBSERVATION: Variable = {
  name: 'observation',
  symbol: 'x_nct',
  at: { x: 4.6, y: 3.8 },
  parents: ['intensity', 'variance', 'location'],
  equation: [t`x_nct ~ Normal(Δμ_c, σ²) if n = L_ct,`, t`else Normal(0, σ²)`],
  factor: '∏_nct p(x_nct | L_ct, Δμ_c, σ²)',
};

const LEVELS_PLATE = { from: { x: 2.4, y: 0.1 }, to: { x: 9.95, y: 9.9 }, label: t`levels c` };
const TRIAL_PLATES = [
  LEVELS_PLATE,
  { from: { x: 2.7, y: 2.3 }, to: { x: 9.65, y: 9 }, label: t`trials t` },
  { from: { x: 3, y: 2.6 }, to: { x: 7.5, y: 5.6 }, label: t`locations n` },
];

const SDT: Network = {
  variables: [
    { ...INTENSITY, at: { x: 5, y: 1.6 } },
    { name: 'trials', symbol: 'T', at: { x: 1.1, y: 7.8 }, discrete: true, known: ALWAYS },
    variance({ x: 1.1, y: 4.7 }),
    {
      name: 'chance',
      symbol: t`PC_c`,
      at: { x: 5, y: 4.7 },
      parents: ['intensity', 'variance'],
      equation: [t`PC_c = Φ(Δμ_c / √(2σ²))`],
    },
    {
      name: 'correct',
      symbol: 'k_c',
      at: { x: 5, y: 7.8 },
      parents: ['chance', 'trials'],
      discrete: true,
      known: ['inferring'],
      equation: [t`k_c ~ Binomial(T, PC_c)`],
      factor: t`∏_c P(k_c | T, PC_c)`,
    },
  ],
  plates: [{ ...LEVELS_PLATE, from: { x: 2.9, y: 0.1 }, to: { x: 8, y: 9.9 } }],
  joint: { simulating: 'P(k | σ², Δμ, T)', inferring: 'p(σ², k | Δμ, T)' },
  summary: {
    simulating: t`We choose the noise variance, and follow the arrows to draw the number correct at each level.`,
    inferring: t`We know the number correct at each level, and work against the arrows to the noise variance.`,
  },
};

const TRIAL: Network = {
  variables: [
    INTENSITY,
    variance({ x: 1, y: 3.8 }),
    parameter('bias', 'b', t`Normal(0, 2000)`, { x: 1, y: 6.1 }),
    parameter('lapse', 'λ', t`Beta(1, 1)`, { x: 1, y: 8.2 }),
    { ...LOCATION, known: ['inferring'] },
    OBSERVATION,
    {
      name: 'rule',
      symbol: 'm_ct',
      at: { x: 4.6, y: 7.15 },
      parents: ['observation', 'bias', 'lapse'],
      equation: [t`m_ct = 1 − λ/2 if x_1ct − x_2ct > b,`, t`else λ/2`],
    },
    {
      name: 'response',
      symbol: 'R_ct',
      at: { x: 8.5, y: 7.15 },
      parents: ['rule'],
      discrete: true,
      known: ['inferring'],
      equation: [t`R_ct ~ 1 with chance m_ct, else 2`],
      factor: '∏_ct P(R_ct | m_ct)',
    },
  ],
  plates: TRIAL_PLATES,
  joint: { simulating: 'p(L, x, R | σ², b, λ, Δμ)', inferring: 'p(σ², b, λ, L, x, R | Δμ)' },
  summary: {
    simulating: t`We choose the noise, bias and lapse rate, and draw each trial’s location, observations and response.`,
    inferring: t`We know each trial’s location and response, but not what was seen, and infer the noise, bias and lapse
      rate.`,
  },
};

const IDEAL: Network = {
  variables: [
    INTENSITY,
    { name: 'variance', symbol: 'σ²', at: { x: 1, y: 3.8 }, known: ALWAYS },
    { name: 'belief', symbol: 'p', at: { x: 1, y: 7.15 }, known: ALWAYS },
    {
      ...LOCATION,
      at: { x: 4.6, y: 7.15 },
      parents: ['belief'],
      equation: [t`L_ct ~ 1 with chance p, else 2`],
      factor: '∏_ct P(L_ct | p)',
    },
    { ...OBSERVATION, known: ['inferring'] },
  ],
  plates: TRIAL_PLATES,
  joint: { simulating: 'p(L, x | p, σ², Δμ)', inferring: 'p(L, x | p, σ², Δμ)' },
  summary: {
    simulating: t`The world draws each trial’s location, and from it the two observations.`,
    inferring: t`Here the observer infers. It knows its observations, its noise, the intensity and p, and answers with
      the more probable location.`,
  },
};

export const NETWORKS = { sdt: SDT, trial: TRIAL, ideal: IDEAL };
