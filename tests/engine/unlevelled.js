// Files with no stimulus level.

const COUNTS = [
  [40, 25, 15, 10, 7, 3],
  [5, 10, 12, 18, 25, 30],
];
const TRIALS = COUNTS.flatMap((row, stimulus) =>
  row.flatMap((count, i) => Array.from({ length: count }, () => [stimulus, ...(i < 3 ? [0, 3 - i] : [1, i - 2])])),
);

const table = (header, rowOf) => [header, ...TRIALS.map((trial, i) => rowOf(trial, i).join(','))].join('\n');

export const RATINGS = table('stimulus,response,confidence,rt', (trial, i) => [...trial, 300 + i]);
export const DETECTION = table('stimulus,response', (trial) => trial.slice(0, 2));
/** `tilt` is no usual name for a level, and might be one. */
export const TILTED = table('stimulus,response,tilt', (trial, i) => [...trial.slice(0, 2), 1 + (i % 4)]);
