// Each model as docs/models.md states it: a truth drawn from the priors, and a request that holds its data.
import { constantStimuli, levelsIn, range, ratings, twoLocations } from './observers.js';
import { until } from './random.js';

const EVERY_METHOD = ['auto', 'grid', 'metropolis', 'nuts'];
const SAMPLERS = ['auto', 'metropolis', 'nuts'];

const INTENSITIES = [0.5, 2, 10];
const vincent = (model, prior, request) => (random) => {
  const truth = prior(random);
  return { truth, request: { model, cells: twoLocations(truth, INTENSITIES, 40, random), ...request } };
};
const variance = (random) => ({ variance: random.uniform(0, 1000) });

const asymptote = (random, shape = 1) =>
  until(
    () => random.beta(shape, 10),
    (share) => share < 0.5,
  );

/** The five places on the axis have a centre of 1 and a range of 2. */
const PLACES = [0, 0.5, 1, 1.5, 2];
const curve =
  ({ task, sigmoid = 'normal', axis = 'linear', floorShape }, request = {}) =>
  (random) => {
    const levelAt = (place) => (axis === 'log' ? 10 ** place : place);
    const truth = {
      threshold: levelAt(random.normal(1, 1)),
      width: random.lognormal(0, 1.5),
      ...(task === 'yes-no' && { floor: asymptote(random, floorShape) }),
      ceiling: 1 - asymptote(random),
      ...(!request.fix && { overdispersion: random.beta(1, 10) }),
    };
    const cells = constantStimuli(
      { floor: 1 / parseInt(task), sigmoid, axis, ...truth },
      PLACES.map(levelAt),
      30,
      random,
    );
    const shape = { task, sigmoid, axis, direction: 'rising' };
    return { truth, request: { model: 'psychometric', cells, curve: shape, ...request } };
  };

const DETECTION_SDS = { dprime: Math.SQRT2, criterion: Math.SQRT1_2 };
const forEach = (named, valueOf) =>
  Object.fromEntries(Object.entries(named).map(([name, one]) => [name, valueOf(one)]));
const detector = (random) => forEach(DETECTION_SDS, (sd) => random.normal(0, sd));
const gap = (random) => random.lognormal(Math.log(0.5), 1);

/** A rating that is never used would leave the model. Choosing data sets by their data alone leaves ranks uniform. */
const rater = (count, prior, request) => (random) =>
  until(
    () => {
      const truth = { ...detector(random), ...prior(random) };
      return { truth, request: { model: 'rating', cells: ratings(truth, 60, random), ...request } };
    },
    (world) => levelsIn(world.request.cells) === count,
  );

const OBSERVERS = 4;
/** Half the range of the middle 68% of Student's t with four degrees of freedom. */
const T_HALF_RANGE = 1.14163;

/**
 * Observers scattered about each condition's mean. A parameter is given as the map from its unbounded scale, a draw
 * from its prior there, the scale of the prior on its spread, and whether its tails are heavy.
 * The truths are named as `calibration.js` names a joint fit's estimates.
 */
function population(parameters, conditions, cellsOf, random) {
  const truth = {};
  const groups = range(OBSERVERS * conditions).map((i) => ({
    name: String(i),
    observer: Math.floor(i / conditions),
    condition: i % conditions,
    values: {},
  }));
  for (const [name, { valueAt = (place) => place, mean, sd, heavy }] of Object.entries(parameters)) {
    const means = range(conditions).map(mean);
    const tau = Math.abs(random.normal(0, sd));
    const omegas = range(conditions).map(() => (conditions > 1 ? Math.abs(random.normal(0, sd / 2)) : 0));
    // A chi-square with four degrees of freedom turns a normal into Student's t.
    const stretches = range(OBSERVERS).map(() => (heavy ? 2 / Math.hypot(...range(4).map(() => random.normal())) : 1));
    const effects = range(OBSERVERS).map(() => random.normal(0, tau));
    for (const { observer, condition, values } of groups) {
      const effect = effects[observer] + random.normal(0, omegas[condition]);
      values[name] = valueAt(means[condition] + stretches[observer] * effect);
    }
    const last = conditions - 1;
    const spread = Math.hypot(tau, omegas[last]) * (heavy ? T_HALF_RANGE : 1);
    truth[`${name} population ${last}`] = valueAt(means[last]);
    truth[`${name} spread ${last}`] = (valueAt(means[last] + spread) - valueAt(means[last] - spread)) / 2;
    truth[`${name} group 0`] = groups[0].values[name];
  }
  return { truth, groups: groups.map(({ values, ...group }) => ({ ...group, cells: cellsOf(values) })) };
}

function pairedDetectors(random) {
  const parameters = forEach(DETECTION_SDS, (sd) => ({ mean: () => random.normal(0, sd), sd, heavy: true }));
  const { truth, groups } = population(parameters, 2, (values) => ratings(values, 30, random), random);
  return { truth, request: { model: 'detection', groups, pool: true } };
}

function pooledCurves(random) {
  const ceiling = 1 - asymptote(random);
  const parameters = {
    threshold: { mean: () => random.normal(1, 1), sd: 1, heavy: true },
    width: { valueAt: Math.exp, mean: () => random.normal(0, 1.5), sd: 0.5 },
  };
  const cellsOf = (values) => constantStimuli({ floor: 0.25, ceiling, ...values }, PLACES, 12, random);
  const { truth, groups } = population(parameters, 1, cellsOf, random);
  return {
    truth: { ...truth, 'ceiling shared 0': ceiling },
    request: {
      model: 'psychometric',
      groups,
      pool: true,
      share: ['ceiling'],
      fix: { overdispersion: 0 },
      curve: { task: '4afc', axis: 'linear', direction: 'rising' },
    },
  };
}

/** `share` is the part of the usual number of data sets that a slow model gets. */
export const WORLDS = [
  { name: '`sdt`', methods: EVERY_METHOD, draw: vincent('sdt', variance) },
  {
    name: '`trial`',
    methods: EVERY_METHOD,
    draw: vincent('trial', (random) => ({
      ...variance(random),
      bias: random.normal(0, Math.sqrt(2000)),
      lapse: random.uniform(),
    })),
  },
  {
    name: "`trial`, a user's priors",
    methods: ['auto'],
    draw: vincent(
      'trial',
      (random) => ({ variance: random.lognormal(0, 1), bias: random.uniform(-1, 2), lapse: random.beta(2, 20) }),
      { priors: { variance: 'lognormal(0, 1)', bias: 'uniform(-1, 2)', lapse: 'beta(2, 20)' } },
    ),
  },
  {
    name: '`ideal`',
    methods: EVERY_METHOD,
    draw: vincent('ideal', (random) => ({ ...variance(random), belief: random.uniform(), lapse: random.uniform() })),
  },
  { name: '`psychometric`, 2AFC', methods: SAMPLERS, draw: curve({ task: '2afc' }) },
  {
    name: '`psychometric`, 2AFC, no overdispersion',
    methods: ['grid'],
    draw: curve({ task: '2afc' }, { fix: { overdispersion: 0 } }),
  },
  {
    name: '`psychometric`, yes/no, logistic',
    methods: ['auto'],
    // The data choose between these two priors by default, so each asymptote is told which its truth came from.
    draw: curve(
      { task: 'yes-no', sigmoid: 'logistic', floorShape: 0.3 },
      { priors: { floor: 'beta(0.3, 10)', ceiling: 'beta(10, 1)' } },
    ),
  },
  {
    name: '`psychometric`, 4AFC, Weibull',
    methods: ['auto'],
    draw: curve({ task: '4afc', sigmoid: 'gumbel', axis: 'log' }),
  },
  {
    name: '`detection`',
    methods: EVERY_METHOD,
    draw(random) {
      const truth = detector(random);
      return { truth, request: { model: 'detection', cells: ratings(truth, 30, random) } };
    },
  },
  {
    name: '`rating`, four ratings',
    methods: SAMPLERS,
    draw: rater(4, (random) => ({ sdRatio: random.lognormal(0, 0.5), gap2: gap(random), gap3: gap(random) })),
  },
  {
    name: '`rating`, three ratings, equal SDs',
    methods: ['grid'],
    draw: rater(3, (random) => ({ gap2: gap(random) }), { fix: { sdRatio: 1 } }),
  },
  { name: 'Pooled `detection`, two conditions', methods: ['nuts'], draw: pairedDetectors },
  { name: 'Pooled `psychometric`, shared ceiling', methods: ['nuts'], draw: pooledCurves, share: 0.25 },
];

/**
 * The width is sampled as its logarithm, whose Jacobian is the width itself. Dividing lognormal(m, s) by the width
 * gives lognormal(m − s², s), so under this prior a sampler sees exactly the density that has lost that Jacobian.
 */
export const BROKEN = {
  name: "`psychometric`, 2AFC, without the width's Jacobian",
  methods: ['auto'],
  draw: curve({ task: '2afc' }, { priors: { width: `lognormal(${-(1.5 ** 2)}, 1.5)` } }),
};
