import { messageOf } from '../../engine/errors.ts';
import type { Figure, ViewContext } from '../../figures/figure.ts';
import { internal } from '../../figures/parameters.ts';
import { t } from '../../words/index.ts';
import type { Assignment } from '../assignment.ts';
import { TEMPLATE_ID, tutorialCopy } from '../template.ts';
import { type Outline, outlineOf } from '../outline.ts';
import { figureMaterial, lessonMaterial, type Material, readAddress, type Snippets, snippetsOf } from '../outputs.ts';
import { defaultPreset } from '../preset.ts';

const FIRST_FIGURE = 'psychometric';

const NO_LESSONS: Assignment = {
  lessons: [],
  exercises: [],
  title: '',
  prompt: '',
  hasOwnNumbers: false,
  withholdsSolutions: false,
};

export const parametersFor = (figures: readonly Figure[]) => ({
  kind: internal<'figure' | 'lessons'>(t`What students get`, 'figure'),
  preset: internal(t`Figure`, defaultPreset(figures.find(({ id }) => id === FIRST_FIGURE) as Figure)),
  assignment: internal(t`Lessons`, NO_LESSONS),
  /** As typed. Until then, it is where this page is. */
  address: internal<string | undefined>(t`Address of the tutorial`, undefined),
  /** The lessons as they were when last previewed. */
  preview: internal<{ fragment: string; html: string } | undefined>(t`Preview`, undefined),
  /** Why the last value that was typed was turned down. */
  refusal: internal(t`Problem with a value`, ''),
  /** Why the link that was pasted in couldn't be opened, or what it lost. */
  linkProblem: internal(t`Problem with the link`, ''),
});

/** The outputs that are text, or what the teacher must do before there can be any. */
export type Values = Snippets | { readonly wanting: string };

export type Context = ViewContext<ReturnType<typeof parametersFor>, Values>;
export type Choices = Context['parameters'];

let known: Outline | undefined;

export const outline = () => (known ??= outlineOf(tutorialCopy()));

export function materialOf({ kind, preset, assignment }: Choices): Material | undefined {
  if (kind === 'figure') return figureMaterial(preset);
  return assignment.lessons.length > 0 ? lessonMaterial(assignment, outline()) : undefined;
}

/** On the site, its folder; in the single file, that file. */
export const addressOf = ({ address }: Choices) =>
  address ??
  (document.getElementById(TEMPLATE_ID) ? new URL('.', location.href).href : location.href.replace(/#.*/, ''));

export function valuesOf(choices: Choices): Values {
  const material = materialOf(choices);
  if (!material) return { wanting: t`Choose at least one lesson.` };
  try {
    return snippetsOf(material, readAddress(addressOf(choices)));
  } catch (error) {
    return { wanting: messageOf(error) };
  }
}
