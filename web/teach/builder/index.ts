import { html } from 'lit';
import { figure, type Figure } from '../../figures/figure.ts';
import { plural, sentences, t } from '../../words/index.ts';
import { segments, step } from './fields.ts';
import { figureChooser, figurePreview, figureSettings } from './figure-form.ts';
import { lessonChooser, lessonPreview, lessonSettings } from './lesson-form.ts';
import { reopening } from './reopening.ts';
import { outputs } from './sharing-form.ts';
import { type Choices, type Context, parametersFor, type Values, valuesOf } from './state.ts';
import { STYLES } from './styles.ts';

export const BUILDER = 'builder';

function view(context: Context, figures: readonly Figure[]) {
  // Reading the lessons takes a moment, which a student who never scrolls this far should not pay.
  if (!context.values) return html`<div class="waiting"></div>`;
  const { kind } = context.parameters;
  const [chooser, settings, preview] =
    kind === 'figure' ? [figureChooser, figureSettings, figurePreview] : [lessonChooser, lessonSettings, lessonPreview];
  const kinds = segments(
    { name: 'kind', label: t`What students get` },
    { figure: t`One figure`, lessons: t`Lessons and exercises` },
    kind,
    (kind) => context.set({ kind }),
  );
  return html`${[
    step(t`1. Choose`, kinds, chooser(context, figures), reopening(context, figures)),
    step(t`2. Set it up`, settings(context)),
    step(t`3. Preview`, preview(context)),
    step(t`4. Take it to your course`, outputs(context)),
  ]}`;
}

function describe(values: Values, { kind, preset, assignment: { lessons, exercises } }: Choices): string {
  if ('wanting' in values) return values.wanting;
  if (kind === 'figure') return t`Ready: the figure “${preset.figure.title}”.`;
  return sentences(
    plural(lessons.length)`Ready: ${lessons.length} [lesson|lessons].`,
    plural(exercises.length)`${exercises.length} [exercise is|exercises are] set.`,
  );
}

/** The teachers' tool, which offers these figures and the lessons of the page that it is on. */
export const builderOf = (figures: readonly Figure[]) =>
  figure({
    id: BUILDER,
    title: t`Build an activity for your course`,
    parameters: parametersFor(figures),
    layout: { wide: { areas: [], heights: [] } },
    compute: (_, choices) => Promise.resolve(valuesOf(choices)),
    draw: () => ({}),
    describe,
    view: (context) => view(context, figures),
    viewHeight: { wide: 1825, narrow: 2520 },
    styles: STYLES,
  });
