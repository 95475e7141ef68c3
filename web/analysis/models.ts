// The models, as the core's registry describes them. The build writes that description to a file, so that it is at hand
// before any worker has started.
import type { Shape } from '../data/index.ts';
import type { ModelInfo } from '../engine/generated/core.js';
import { MODELS } from '../engine/generated/models.ts';
import { t } from '../words/index.ts';

export { MODELS };

export const DEFAULT_MODEL = 'psychometric';
/** The model for what the `experiment` figure saves. */
export const EXPERIMENT_MODEL = 'experiment';

/** The names of the models that pass a test, or of all. */
export const modelNames = (test: (model: ModelInfo) => boolean = () => true) =>
  MODELS.filter(test).map(({ name }) => name);

export function modelNamed(name = DEFAULT_MODEL): ModelInfo {
  const found = MODELS.find((model) => model.name === name);
  if (!found) throw new Error(t`There is no model "${name}" for this. The models are: ${modelNames().join(', ')}.`);
  return found;
}

/** Whether performance is a curve against the level. */
export const hasLevels = (model?: string) => modelNamed(model).hasLevels;

export const takesTask = ({ tasks }: ModelInfo, task?: string) =>
  task === undefined || tasks.length === 0 || tasks.includes(task);

/** Whether a model without levels must be told if each trial had one stimulus or two intervals. */
export const asksIntervals = (model?: string) => !hasLevels(model) && modelNamed(model).tasks.includes('2afc');

/** How a file is to be read for a model and a task. */
export function shapeOf(model?: string, task?: string): Shape {
  const shape = modelNamed(model).shape as Shape;
  return shape === 'curve' && task === 'yes-no' ? task : shape;
}
