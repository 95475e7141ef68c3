/**
 * Every role can serve as text on `surface` (contrast of 4.5 or more). Roles that meet in one plot differ along
 * blue-yellow or in lightness, which colour-blind readers see too.
 */
const ROLE_COLOURS = {
  prior: { light: '#a36500', dark: '#f0b83d' },
  likelihood: { light: '#007f8c', dark: '#5fdcd0' },
  posterior: { light: '#4b35c4', dark: '#9a8cff' },
  signal: { light: '#c43c0c', dark: '#ffa366' },
  noise: { light: '#1f6cb8', dark: '#66b3ff' },
  truth: { light: '#8f1441', dark: '#ea5680' },
  loss: { light: '#1a5921', dark: '#81c461' },
  data: { light: '#1c2127', dark: '#e9ecef' },
  muted: { light: '#68707a', dark: '#949ca6' },
  series1: { light: '#2563d4', dark: '#62a0ff' },
  series2: { light: '#b35c00', dark: '#f5a936' },
  series3: { light: '#126350', dark: '#86e8cf' },
  series4: { light: '#6b1a66', dark: '#dd6b9c' },
};

const COLOURS = {
  ...ROLE_COLOURS,
  surface: { light: '#ffffff', dark: '#15181c' },
  ink: { light: '#1c2127', dark: '#e9ecef' },
  axis: { light: '#59616b', dark: '#a5adb7' },
  grid: { light: '#e4e7eb', dark: '#30353c' },
  error: { light: '#b3261e', dark: '#ff9a91' },
};

/** The idea that a mark stands for. It alone decides the colour, in plots, prose and equations. */
export type Role = keyof typeof ROLE_COLOURS;
export type Colour = keyof typeof COLOURS;
export type Theme = 'light' | 'dark';

export const ROLES = Object.keys(ROLE_COLOURS) as Role[];

const coloursIn = (theme: Theme) =>
  Object.fromEntries(Object.entries(COLOURS).map(([name, hex]) => [name, hex[theme]])) as Record<Colour, string>;

export const PALETTE = { light: coloursIn('light'), dark: coloursIn('dark') };

const SERIES = ['series1', 'series2', 'series3', 'series4'] as const;

/** The role of the chain or repeat with this index, counted from 0. */
export const seriesRole = (index: number): Role => SERIES[index % SERIES.length] ?? 'series1';
