// No figure states a hidden parameter: each is given telltale values, which are then looked for.
import { describe, expect, test } from 'vitest';
import { present } from '../../web/figures/figure.ts';
import { FIGURES } from '../../web/page/figures.ts';
import { publicEntries } from '../../web/figures/parameters.ts';
import { measure, sceneOf, shapesOf } from '../plot/helpers.js';
import { statesOf, valuesOf } from './sweep.js';

const AREA = { left: 0, top: 0, right: 600, bottom: 300 };
/** A mark with more different coordinates on an axis is a curve or a set of data, which stays. */
const MOST_PLACES = 2;

/** Choices of what to draw, which the picture can't help showing. */
const VIEWS = 'task run use mode model variable table goal upTo reading pace loss ignore'.split(' ');
const isSecret = ({ parameters }, name) => parameters[name].kind === 'choice' && !VIEWS.includes(name);

/** Results that happen to equal a parameter: a chain's first draw is its start, and the PSE is unbiased. */
const RESULTS = { metropolis: /^(move|path): /, 'response-distribution': /PSE|JND/ };

/** Unround values, so that a match with all of them is no coincidence. */
function telltalesOf({ kind, range, value }) {
  const at = (share) => {
    const { min, max, log, whole } = range;
    const exact = log ? min * (max / min) ** share : min + share * (max - min);
    return kind === 'seed' ? Math.round(1e4 * share) : whole ? Math.round(exact) : Number(exact.toPrecision(4));
  };
  return [0.2371, 0.4313, 0.6179].map((share) => (kind === 'numbers' ? value.with(1, at(share)) : at(share)));
}

function wordsOf({ panels, sentence }) {
  const inPanel = (panel) => [
    ...panel.marks.map(({ label, name }) => label ?? name ?? ''),
    ...shapesOf(sceneOf({ ...panel, x: untick(panel.x), y: untick(panel.y) }), 'text').map(({ text }) => text),
  ];
  return [sentence, ...Object.values(panels).filter(Boolean).flatMap(inPanel)];
}

/** An axis's own scale is no statement. */
const untick = (axis) => (axis.ticks && axis.format ? axis : { ...axis, ticks: [] });

/** Whether these words have the number, rounded, as it is or as a percentage. */
const says = (words, number) =>
  [...words.replaceAll('−', '-').matchAll(/(-?\d+(?:,\d{3})*(?:\.(\d+))?)([%:]?)/g)].some(
    ([, digits, decimals, unit]) => {
      // Rounded to one digit, it could be any label's “1”.
      const slack = decimals || digits.length > 1 ? 0.501 * 10 ** -(decimals?.length ?? 0) : 0;
      return (unit ? [number, 100 * number] : [number]).some(
        (one) => Math.abs(digits.replaceAll(',', '') - one) <= slack,
      );
    },
  );

function liesAt(mark, number) {
  const [x, y] = [[], []];
  const noting = (places) => (value) => (places.push(value), 100);
  mark.draw({ area: AREA, x: noting(x), y: noting(y), measure });
  return [x, y, ...Object.values(mark.columns?.() ?? {})]
    .map((places) => new Set(Array.from(places)))
    .some((places) => places.size <= MOST_PLACES && places.has(number));
}

/** Where a picture has the number: words with their digits blanked, and marks by their place. */
function placesOf(number, shown) {
  const marks = Object.entries(shown.panels).flatMap(([area, panel]) =>
    (panel?.marks ?? []).filter((mark) => liesAt(mark, number)).map(({ label, name }) => `${area}: ${label ?? name}`),
  );
  const words = wordsOf(shown).flatMap((text) => text.split(/(?<=\.) /));
  return [...marks, ...words.filter((text) => says(text, number)).map((text) => text.replace(/−?\d[\d.,]*/g, '#'))];
}

/** The places that have each of a parameter's telltale values in turn. */
async function statementsOf(figure, parameters, name, isHidden) {
  const found = [];
  for (const telltale of telltalesOf(figure.parameters[name])) {
    const set = { ...parameters, [name]: telltale };
    const shown = present(figure, await valuesOf(figure, set), set, (one) => isHidden && one === name);
    found.push(placesOf(telltale[1] ?? telltale, shown));
    if (found.at(-1).length === 0) break;
  }
  return found[0].filter((place) => found.every((places) => places.includes(place)));
}

test('the search finds a value in a label, in the sentence and under a mark', async () => {
  const found = (id, name) => {
    const figure = FIGURES.find((one) => one.id === id);
    return statementsOf(figure, statesOf(figure, [])[0].parameters, name, false);
  };
  expect(await found('psychometric', 'variance')).toEqual(
    expect.arrayContaining(['σ² = #', expect.stringContaining('With noise of variance #')]),
  );
  expect(await found('population-code', 'direction')).toContain('likelihood: Truth');
});

describe.each(FIGURES.filter(({ recordsSettings }) => !recordsSettings))('$id', (figure) => {
  const entries = publicEntries(figure.parameters);
  const states = statesOf(figure, ['choice', 'toggle']);

  test('neither writes nor marks a hidden number', async () => {
    for (const { change, parameters } of states) {
      for (const [name] of entries.filter(([, { range }]) => range)) {
        const found = await statementsOf(figure, parameters, name, true);
        const stated = found.filter((place) => !RESULTS[figure.id]?.test(place));
        expect.soft(stated, `${name} at ${JSON.stringify(change)}`).toEqual([]);
      }
    }
  });

  test('has no handle or target for what is hidden, and names no hidden option', async () => {
    for (const { change, parameters } of states) {
      const values = await valuesOf(figure, parameters);
      const { panels } = present(figure, values, parameters, () => true);
      const marks = Object.values(panels).flatMap((panel) => panel?.marks ?? []);
      expect(marks.filter(({ handle, target }) => handle ?? target)).toEqual([]);
      for (const name of Object.keys(change).filter((name) => isSecret(figure, name))) {
        // With the same results, the words must be those of the default option.
        const wordsAt = (set) => wordsOf(present(figure, values, set, (one) => one === name));
        expect.soft(wordsAt(parameters), name).toEqual(wordsAt(states[0].parameters));
      }
    }
  });
});
