// Small figures for testing the element. Their engine is a gate that a test opens, so nothing depends on timing.
import { css, html } from 'lit';
import { figure } from '../../web/figures/figure.ts';
import { choice, internal, numbers, playhead, seed, slider, toggle } from '../../web/figures/parameters.ts';
import { defineElement } from '../../web/page/element/index.ts';
import { dots, handle, heatMap, line, panel } from '../../web/plot/index.ts';

const layout = { wide: { areas: ['left right'], heights: [240] } };

const slope = figure({
  id: 'slope',
  title: 'A line',
  parameters: {
    lineSlope: slider('Slope', { min: 0, max: 10, value: 2, step: 0.1, role: 'signal' }),
    heights: numbers('Heights', { value: [3, 6], min: 0, max: 100, step: 1, labels: ['first', 'second'] }),
    colour: choice('Colour', { prior: 'Prior', truth: 'Truth' }),
    shown: toggle('Show the line', { value: true }),
    seed: seed(),
    gain: slider('Gain', { min: 0.01, max: 100, value: 1, log: true, folded: true }),
  },
  layout,
  async compute(engine, { lineSlope }) {
    await engine.pass(lineSlope);
    if (lineSlope === 7) throw new Error('Seven is <b>unlucky</b>.');
    return { slope: lineSlope, y: Float64Array.of(0, lineSlope) };
  },
  draw: ({ slope, y }, { heights, colour, shown }) => ({
    left: panel({
      x: { label: 'Time', domain: [0, 1.2] },
      y: { label: 'Height', domain: [0, 2 * slope + 1] },
      marks: [
        shown && line({ x: [0, 1], y }, { role: colour, label: 'Line <1>' }),
        handle({ x: 1, y: slope }, { dragY: 'lineSlope', name: 'End of the line' }),
      ],
    }),
    right: panel({
      x: { domain: [0, 3] },
      y: { domain: [0, 1] },
      marks: [
        heatMap({ x: [1, 2], y: [0.25, 0.75], values: [0, 1, 2, 3] }, { role: 'posterior' }),
        dots({ x: [1, 2], y: heights.map((height) => height / 100) }),
        handle({ x: 2, y: heights[1] / 100 }, { dragY: { parameter: 'heights', index: 1, toValue: (y) => 100 * y } }),
      ],
    }),
  }),
  describe: ({ slope }) => `The slope is ${slope}.`,
});

const resting = figure({
  ...slope,
  id: 'resting',
  idle: [{ controls: ['lineSlope'], when: ({ shown }) => !shown, why: 'Needs the line.' }],
});

const stream = figure({
  id: 'stream',
  title: 'A stream',
  parameters: { seed: seed() },
  layout,
  async *compute(engine, { seed }) {
    for (const progress of [0.25, 0.5, 1]) {
      await engine.pass(seed);
      yield { progress, seed };
    }
  },
  draw: ({ progress }) => ({ left: panel({ x: {}, y: {}, marks: [line({ x: [0, progress], y: [0, 1] })] }) }),
  describe: ({ progress }) => `Done: ${progress}.`,
});

const steps = figure({
  id: 'steps',
  title: 'Steps',
  parameters: { step: playhead('Step', { max: 1000, perSecond: 10 }), note: internal('Note', null) },
  layout,
  compute: async (_, { step, note }) => ({ step, note }),
  draw: () => ({}),
  describe: ({ step }) => `Step ${step}.`,
  view: ({ set }) => html`<button @click=${() => set({ note: { text: 'Noted' } })}>Take a note</button>`,
  below: ({ values }) => html`<p class="note">${values?.note?.text}</p>`,
  styles: css`
    .note {
      font-style: italic;
    }
  `,
});

const gate = { isShut: false, calls: [], release: () => gate.calls.at(-1).resolve() };
const engineFor = (signal) => ({
  pass: (argument) =>
    new Promise((resolve, reject) => {
      gate.calls.push({ argument, signal, resolve });
      signal.addEventListener('abort', () => reject(signal.reason));
      if (!gate.isShut) resolve();
    }),
});

window.gate ??= gate;
defineElement([slope, stream, steps, resting], engineFor);
