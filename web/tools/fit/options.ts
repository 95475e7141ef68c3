// The choices that go to the engine: the task, the curve's shape, priors, further numbers and comparisons.
import { html, nothing } from 'lit';
import type { Analysis } from '../../analysis/analysis.ts';
import { asksIntervals, DEFAULT_MODEL, hasLevels, modelNamed, shapeOf } from '../../analysis/models.ts';
import { shortened } from '../../analysis/reporting/estimates.ts';
import { t } from '../../words/index.ts';
import { term } from '../../words/terms.ts';
import { significant } from '../../words/format.ts';
import { checkField, fields, numberIn, numbersIn, type Options, selectField, textField } from '../common/fields.ts';
import { button, fold, note } from '../common/parts.ts';
import type { Context, Focus, Source } from './state.ts';

const USUAL_ALTERNATIVES = [2, 3, 4, 5, 6, 8, 10, 26];
const COMMON_TASKS = { '2afc': t`One of 2`, '3afc': t`One of 3`, '4afc': t`One of 4`, 'yes-no': t`Yes or no` };
const SIGMOIDS = { normal: t`Normal`, logistic: t`Logistic`, gumbel: t`Gumbel (Weibull on a log axis)` };
const AXES = { '': t`To suit the levels`, linear: t`Linear`, log: t`Logarithmic` };
const DIRECTIONS = { '': t`To suit the data`, rising: t`Rising`, falling: t`Falling` };

const TIE = t`Tie the floor to the ceiling, so that lapses go both ways alike`;
const HOW_TO_WRITE = t`Write uniform(low, high), normal(mean, sd), lognormal(mean, sd), loguniform(low, high) or
  beta(a, b). Grey ones are the defaults.`;

/** The model's options as they stand, and the way to change them. */
export function editing({ set, parameters, state }: Context, source: Source) {
  const { model = DEFAULT_MODEL, lastFit } = state;
  const analysis = source.options[model] ?? {};
  const change = (changes: Analysis, focus: Focus = {}) =>
    set({
      source: { ...source, options: { ...source.options, [model]: { ...analysis, ...changes } } },
      focus: { ...parameters.focus, ...focus },
    });
  return { model, analysis, change, last: lastFit?.model === model ? lastFit : undefined };
}

export type Editing = ReturnType<typeof editing>;

/** The list has the usual tasks, and any other number of alternatives can be typed. */
function taskField({ analysis: { task = '' }, change }: Editing, settled?: string) {
  const alternatives = Number.parseInt(task);
  const isUnusual = alternatives > 0 && !USUAL_ALTERNATIVES.includes(alternatives);
  const tasks: Options = [
    ['', settled ? t`${term(settled)}, from the file` : t`Choose…`],
    ...[...USUAL_ALTERNATIVES, ...(isUnusual ? [alternatives] : [])].map(
      (m) => [`${m}afc`, t`${m}AFC: one of ${m}`] as const,
    ),
    ['yes-no', t`Yes or no`],
  ];
  const choose = (task: string) => change({ task: task || undefined, tied: undefined });
  const read = (text: string) => {
    const typed = numberIn(text);
    if (text && (!Number.isInteger(typed) || typed < 2)) throw new Error(t`Give a whole number, 2 or more.`);
    choose(text && `${typed}afc`);
  };
  const otherField = textField(t`Or one of this many`, isUnusual ? String(alternatives) : '', t`Such as 20`, read);
  return [selectField(t`Task`, task, tasks, choose), otherField];
}

/** The task sets the curve's floor, so it is asked for and never guessed. */
export function taskQuestion(edit: Editing) {
  return html`<div class="question" role="group" aria-labelledby="question">
    <p id="question">
      <strong>${t`What did the observer answer on each trial?`}</strong>
      ${t`The file doesn’t say, and it decides how often a guess is right.`}
    </p>
    <div class="buttons">
      ${Object.entries(COMMON_TASKS).map(([task, label]) => button(label, () => edit.change({ task })))}
    </div>
    ${fields(taskField(edit))}
  </div>`;
}

/** Two intervals make d′ smaller by √2, and a file seldom says which it had. */
function intervalsField({ analysis, change }: Editing) {
  const choices = Object.entries({ '': t`Not given`, 'yes-no': t`One stimulus`, '2afc': t`Two intervals` });
  return fields(
    selectField(t`Each trial had`, analysis.task ?? '', choices, (task) => change({ task: task || undefined })),
  );
}

export function curveFold(edit: Editing) {
  const { model, analysis, change, last } = edit;
  if (last && asksIntervals(model)) return intervalsField(edit);
  if (shapeOf(model) !== 'curve' || !(analysis.task ?? last)) return nothing;
  const field = (label: string, name: 'sigmoid' | 'axis' | 'direction', options: Record<string, string>) =>
    selectField(label, analysis[name] ?? '', Object.entries(options), (value) =>
      change({ [name]: value || undefined }),
    );
  const curve = last?.fits[0]?.curve;
  const task = term(analysis.task ?? last?.task ?? '');
  const gist = curve ? t`${task}, ${term(curve.sigmoid)}, ${term(curve.axis)} axis` : task;
  const shape = fields(
    taskField(edit, last?.analysis?.task ? undefined : last?.task),
    field(t`Sigmoid`, 'sigmoid', SIGMOIDS),
    field(t`Axis`, 'axis', AXES),
    field(t`Direction`, 'direction', DIRECTIONS),
  );
  const tieField = checkField(TIE, analysis.tied ?? false, (tied) => change({ tied }));
  return fold(t`Task and curve`, [shape, analysis.task === 'yes-no' ? tieField : nothing], { gist });
}

function withEntry<Value>(record: Record<string, Value> = {}, name: string, value?: Value): Record<string, Value> {
  const others = Object.fromEntries(Object.entries(record).filter(([key]) => key !== name));
  return value === undefined ? others : { ...others, [name]: value };
}

export function priorsFold({ analysis: { fix = {}, priors = {} }, change, last }: Editing) {
  if (!last?.detail) return nothing;
  const { parameters, fixed } = last.detail;
  const changed = Object.keys({ ...fix, ...priors });
  // In one order however they are set, so that a field never moves from under the hand.
  const names = [...new Set([...Object.keys({ ...parameters, ...fixed }), ...changed])].sort();
  const row = (name: string) => {
    const [prior, held] = [shortened(parameters[name]?.prior ?? t`Fixed`, 3), fixed[name]];
    const setPrior = (text: string) =>
      change({ priors: withEntry(priors, name, text || undefined), fix: withEntry(fix, name) }, { view: 'priors' });
    const setFixed = (text: string) =>
      change({ fix: withEntry(fix, name, text ? numberIn(text) : undefined), priors: withEntry(priors, name) });
    const hint = held === undefined ? t`Free` : significant(held);
    return html`<div class="fields pair">
      ${textField(t`Prior for ${term(name)}`, priors[name] ?? '', prior, setPrior)}
      ${textField(t`Fix ${term(name)} at`, String(fix[name] ?? ''), hint, setFixed)}
    </div>`;
  };
  return fold(t`Priors and fixed values`, [note(HOW_TO_WRITE), names.map(row)], { gist: changed.map(term).join(', ') });
}

export function readOffFields({ model, analysis, change, last }: Editing) {
  if (!last || !hasLevels(model)) return nothing;
  const inPercent = (share: number) => Number((100 * share).toPrecision(12));
  const asShare = (percentage: number) => {
    if (percentage <= 1 || percentage >= 100) throw new Error(t`Give percentages between 1 and 100, such as 75.`);
    return Number((percentage / 100).toPrecision(12));
  };
  const percentages = Array.from(analysis.levelAt ?? [], inPercent).join(', ');
  const levels = Array.from(analysis.performanceAt ?? []).join(', ');
  const setPercentages = (text: string) => change({ levelAt: numbersIn(text).map(asShare) });
  const setLevels = (text: string) => change({ performanceAt: numbersIn(text) });
  return fields(
    modelNamed(model).options.includes('levelAt') &&
      textField(t`Level at performance (%)`, percentages, t`Such as 75, 80`, setPercentages),
    textField(t`Performance at level`, levels, t`One or several`, setLevels),
  );
}
