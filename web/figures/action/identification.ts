import type { ResultOf } from '../../engine/engine.ts';
import { bars, box, type Grid, heatMap, hiddenAxes, line, numbered, panel, text } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { count, percent } from '../../words/format.ts';
import { choice, seed, slider, toggle } from '../parameters.ts';
import { ALPHABET, NAMES, TEMPLATES, WIDTH } from './letters.ts';

type Values = ResultOf<'identification'>;

/** Of each letter. */
const TRIALS = 200;
const LETTERS = { C: 'C', G: 'G', O: 'O', E: 'E', F: 'F', T: 'T' };

const upTo = (length: number) => Array.from({ length }, (_, i) => i);
const gridOf = (values: ArrayLike<number>, width: number): Grid => ({
  x: upTo(width),
  y: upTo(values.length / width),
  values,
});

function picturePanel(title: string, pixels: ArrayLike<number>, width: number, range: [number, number]) {
  const height = pixels.length / width;
  return panel({
    title,
    ...hiddenAxes([-0.5, width - 0.5], [height - 0.5, -0.5]),
    aspect: width / height,
    marks: [heatMap(gridOf(pixels, width), { cells: true, range, name: title })],
  });
}

const posteriorPanel = ({ prior, posterior, response }: Values) =>
  panel({
    title: t`Which letter was it?`,
    x: { categories: NAMES },
    y: { domain: [0, 1.15], ticks: [0, 0.5, 1], format: percent },
    key: true,
    marks: [
      bars(numbered(posterior), { role: 'posterior', width: 0.7, label: t`Posterior` }),
      line(numbered(prior), { role: 'prior', step: true, dash: 'dashed', width: 1.5, label: t`Prior` }),
      text({ x: response, y: posterior[response] ?? NaN }, t`Answer`, { role: 'posterior', bold: true, dy: -10 }),
    ],
  });

function confusionPanel({ confusions }: Values, shown: number) {
  const side = NAMES.length;
  const shares = gridOf(confusions, side);
  const entry = (share: number, i: number) => {
    const at = { x: i % side, y: Math.floor(i / side) };
    return share > 0 && text(at, count(Math.round(TRIALS * share)), { size: 12, bold: at.x === at.y });
  };
  return panel({
    title: t`${TRIALS} trials of each letter`,
    x: { label: t`Answer`, categories: NAMES },
    y: { label: t`Letter shown`, categories: NAMES },
    marks: [
      heatMap(shares, { role: 'posterior', cells: true, range: [0, 1], opacity: 0.4, name: t`Share` }),
      box({ x: -0.48, y: shown - 0.48 }, { x: side - 0.52, y: shown + 0.48 }, { role: 'muted', states: 'letter' }),
      ...Array.from(confusions, entry),
    ],
  });
}

/** Kersten and Mamassian (2009), the maximum a posteriori observer in an identification task. */
export const identification = figure({
  id: 'identification',
  title: t`Naming a letter in noise`,
  parameters: {
    letter: choice(t`Letter shown`, LETTERS, { value: 'F' }),
    noiseSd: slider(t`Noise SD σ`, { min: 0.1, max: 3, value: 0.8, step: 0.05, role: 'noise' }),
    frequency: slider(t`How common E is`, { min: 1, max: 20, value: 1, step: 1, unit: t`times`, role: 'prior' }),
    seed: seed(),
    usesPrior: toggle(t`The observer knows how common E is`, { value: true, role: 'prior', folded: true }),
  },
  layout: {
    wide: {
      areas: ['templates templates confusions', 'image posterior confusions'],
      heights: [85, 210],
      widths: [2, 4, 5],
    },
    narrow: {
      areas: ['templates templates', 'image posterior', 'confusions confusions'],
      heights: [85, 190, 270],
      widths: [1, 2.4],
    },
  },

  compute: (engine, { letter, noiseSd, frequency, usesPrior, seed }) =>
    engine.identification({
      templates: TEMPLATES,
      frequencies: NAMES.map((name) => (name === 'E' ? frequency : 1)),
      usesPrior,
      noiseSd,
      shown: NAMES.indexOf(letter),
      trials: TRIALS,
      seed,
    }),

  draw: (values, { letter, noiseSd }) => ({
    templates: picturePanel(t`The six templates`, ALPHABET.pixels, ALPHABET.width, [0, 1]),
    // The greys reach far enough beyond paper and ink to show most of the noise.
    image: picturePanel(t`Image x`, values.image, WIDTH, [-1.5 * noiseSd, 1 + 1.5 * noiseSd]),
    posterior: posteriorPanel(values),
    confusions: confusionPanel(values, NAMES.indexOf(letter)),
  }),

  describe({ posterior, response, correct }, { letter }, ifShown) {
    const [answer, chance] = [NAMES[response] ?? '', percent(posterior[response] ?? NaN)];
    const verdict =
      answer === letter
        ? t`Shown this ${letter}, the observer finds ${letter} the most probable letter, at ${chance}, and is right.`
        : t`Shown this ${letter}, the observer finds ${answer} the most probable letter, at ${chance}, and is wrong.`;
    return sentences(
      ifShown('letter', verdict, t`The observer finds ${answer} the most probable letter, at ${chance}.`),
      t`In the long run it names about ${percent(correct)} of letters correctly.`,
    );
  },

  idle: [{ controls: ['usesPrior'], when: ({ frequency }) => frequency === 1, why: t`Needs E to be more common.` }],
});
