import { html, nothing } from 'lit';
import { EXPERIMENT_MODEL, shapeOf } from '../../analysis/models.ts';
import { t } from '../../words/index.ts';
import { figure } from '../../figures/figure.ts';
import { TOOL_STYLES } from '../common/styles.ts';
import { note } from '../common/parts.ts';
import { chooser } from './chooser.ts';
import { columnsFold, sheetField } from './columns.ts';
import { comparingFold } from './comparing.ts';
import { compute } from './compute.ts';
import { curveFold, editing, priorsFold, readOffFields, taskQuestion } from './options.ts';
import { publishingFold } from './publishing.ts';
import { rankingFold } from './ranking.ts';
import { results } from './results.ts';
import { drawsFold } from './sampling.ts';
import { sentenceOf } from './sentence.ts';
import { PARAMETERS, startWith, stateFor, type Context, type Values } from './state.ts';
import { switcher } from './switcher.ts';
import { pictureOf } from './views.ts';

function above(context: Context) {
  const { parameters, values, state, busy } = context;
  const { source } = parameters;
  if (!source) return html`${chooser(context)}`;
  const edit = editing(context, source);
  const isTaskOpen =
    state.model !== undefined &&
    shapeOf(state.model) === 'curve' &&
    !edit.analysis.task &&
    !busy &&
    !values?.task &&
    values?.progress === undefined;
  return html`${chooser(context)} ${sheetField(context, source)} ${columnsFold(context, source)}
  ${isTaskOpen ? taskQuestion(edit) : nothing} ${switcher(context)}`;
}

function below(context: Context) {
  const { parameters, values, state } = context;
  const { source } = parameters;
  if (!source) return undefined;
  const edit = editing(context, source);
  const notes = values?.notes?.map(note);
  if (state.model === EXPERIMENT_MODEL) return html`${results(values)} ${notes} ${publishingFold(context, source)}`;
  return html`${results(values)} ${readOffFields(edit)} ${notes} ${curveFold(edit)} ${priorsFold(edit)}
  ${drawsFold(edit)} ${comparingFold(context, edit)} ${rankingFold(context, edit)} ${publishingFold(context, source)}`;
}

export const fit = figure({
  id: 'fit',
  title: t`Fit your own data`,
  parameters: PARAMETERS,
  state: stateFor,
  recordsSettings: true,
  layout: (_, values?: Values) => pictureOf(values).layout,
  compute,
  draw: (values) => pictureOf(values).panels,
  describe: sentenceOf,
  onDrop: startWith,
  view: above,
  below,
  viewHeight: { wide: 155, narrow: 115 },
  styles: TOOL_STYLES,
  idle: [
    {
      controls: ['method'],
      when: (_, values) => values?.model === EXPERIMENT_MODEL,
      why: t`Runs always use the default method.`,
    },
  ],
});
