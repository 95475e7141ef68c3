import { css, html } from 'lit';
import {
  area,
  arrow,
  hiddenAxes,
  line,
  node,
  panel,
  type Point,
  polygon,
  rule,
  text,
  withData,
} from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { figure } from '../figure.ts';
import { fixed } from '../../words/format.ts';
import { choice, slider, toggle } from '../parameters.ts';
import { densityAxis } from '../common/density.ts';

type Goal = 'paint' | 'light';

const PATCH_SD = 0.25;
const PRIOR_SD = 1;
const DOMAIN = [-4.5, 4.5] as const;
const AXES = {
  paint: { label: t`Paint s₁ (stops from mid-grey)`, domain: DOMAIN },
  light: { label: t`Light s₂ (stops from usual)`, domain: DOMAIN },
};
const PATCH_ALONE = { role: 'muted', dash: 'dashed', label: t`Patch alone` } as const;
const BOTH = { role: 'posterior', outline: true, label: t`With the\nsurround` } as const;

/** Mid-grey gives back 18% of the light, and each stop doubles that. */
const grey = (stops: number) => `color(srgb-linear${` ${0.18 * 2 ** stops}`.repeat(3)})`;

/** Solid arrows are causes. Dashed ones are the way that evidence travels to the goal. */
function graphPanel(goal: Goal, seesSurround: boolean) {
  const cause = (x: number, symbol: string, name: Goal) =>
    node({ x, y: 0.74 }, symbol, {
      radius: 16,
      highlighted: goal === name,
      role: goal === name ? 'posterior' : 'data',
    });
  const [paint, light] = [cause(0.2, 's_1', 'paint'), cause(0.8, 's_2', 'light')];
  const patch = node({ x: 0.2, y: 0.24 }, 'x_1', { radius: 16, shaded: true });
  const surround = node({ x: 0.8, y: 0.24 }, 'x_2', { radius: 16, shaded: seesSurround });
  const evidence = (from: Point, to: Point) => arrow(from, to, { role: 'posterior', dash: 'dashed' });
  return panel({
    ...hiddenAxes([0, 1], [0, 1]),
    aspect: 1,
    marks: [
      arrow(paint, patch),
      arrow(light, patch),
      arrow(light, surround),
      goal === 'paint'
        ? evidence({ x: 0.12, y: 0.34 }, { x: 0.12, y: 0.63 })
        : evidence({ x: 0.35, y: 0.28 }, { x: 0.73, y: 0.6 }),
      seesSurround && evidence({ x: 0.88, y: 0.34 }, { x: 0.88, y: 0.63 }),
      seesSurround && goal === 'paint' && evidence({ x: 0.67, y: 0.76 }, { x: 0.34, y: 0.76 }),
      paint,
      light,
      patch,
      surround,
      text(paint, t`Paint`, { dy: -32 }),
      text(light, t`Light`, { dy: -32 }),
      text(patch, t`Patch`, { dy: 28 }),
      text(surround, t`Surround`, { dy: 28 }),
    ],
  });
}

/** Kersten and Mamassian (2009), Figure 1b. */
export const explainingAway = figure({
  id: 'explaining-away',
  title: t`Dark paint, or a shadow?`,
  parameters: {
    seesSurround: toggle(t`See the surround`),
    surround: slider(t`Surround x₂`, { min: -2, max: 2, value: -2, step: 0.1, unit: t`stops`, role: 'likelihood' }),
    goal: choice(t`Estimate the`, { paint: t`Paint`, light: t`Light` }),
    patch: slider(t`Patch x₁`, { min: -2, max: 2, value: -1.5, step: 0.1, unit: t`stops`, folded: true }),
    surroundSd: slider(t`Surround noise SD`, { min: 0.2, max: 3, value: 0.3, step: 0.1, role: 'noise', folded: true }),
  },
  layout: { wide: { areas: ['graph joint goal'], heights: [270], widths: [3, 4, 4] }, stacked: [200, 250, 200] },

  async compute(engine, { seesSurround, surround, surroundSd, patch }) {
    const request = { patch: { mean: patch, sd: PATCH_SD }, paintSd: PRIOR_SD, lightSd: PRIOR_SD };
    const [alone, both] = await Promise.all([
      engine.judgeLightness(request),
      seesSurround ? engine.judgeLightness({ ...request, surround: { mean: surround, sd: surroundSd } }) : undefined,
    ]);
    return { alone, both };
  },

  draw: ({ alone, both }, { goal, seesSurround }) => ({
    graph: graphPanel(goal, seesSurround),
    joint: panel({
      title: t`Both causes`,
      x: AXES.paint,
      y: AXES.light,
      marks: [line(alone.outline, PATCH_ALONE), both && withData(polygon(both.outline, BOTH), both.outline)],
    }),
    goal: panel({
      title: goal === 'paint' ? t`The paint alone` : t`The light alone`,
      x: AXES[goal],
      y: densityAxis(2.2),
      marks: [
        rule({ x: 0 }, { role: 'prior', dash: 'dotted', label: t`Prior mean` }),
        line(alone[goal].curve, PATCH_ALONE),
        both && area(both[goal].curve, BOTH),
      ],
    }),
  }),

  describe: ({ alone, both }, { goal }) =>
    sentences(
      goal === 'paint'
        ? t`From the patch alone, the paint is put at ${fixed(alone.paint.mean, 1)} stops.`
        : t`From the patch alone, the light is put at ${fixed(alone.light.mean, 1)} stops.`,
      both
        ? t`With the surround it is put at ${fixed(both[goal].mean, 1)}, though the patch is the same.`
        : t`The patch can’t tell darker paint from dimmer light.`,
    ),

  idle: [
    {
      controls: ['surround', 'surroundSd'],
      when: ({ seesSurround }) => !seesSurround,
      why: t`Needs “See the surround”.`,
    },
  ],

  // Real greys, which a plot's tints are not: those would swap light for dark with the theme.
  viewHeight: { wide: 90, narrow: 70 },
  view: ({ parameters: { seesSurround, surround, patch } }) => html`
    <svg
      class="scene"
      viewBox="0 0 240 80"
      role="img"
      aria-label=${seesSurround ? t`A grey patch on a wall` : t`A grey patch`}
    >
      <rect width="240" height="80" rx="4" fill=${seesSurround ? grey(surround) : 'none'} />
      <rect x="100" y="20" width="40" height="40" fill=${grey(patch)} />
    </svg>
  `,
  styles: css`
    .scene {
      display: block;
      width: 240px;
      margin: 0 auto 8px;
    }
  `,
});
