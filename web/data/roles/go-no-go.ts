// In a go/no-go task there is one key, and to press nothing is the other answer.
import { t } from '../../words/index.ts';
import type { Source } from '../answers/source.ts';
import { isNo, isYes } from '../answers/yes-no.ts';
import { namesRightAnswer } from '../common/header-names.ts';
import { quote, quoteAll } from '../common/quoting.ts';
import { RARE, shareOf } from '../common/shares.ts';
import { isDetection } from '../common/types.ts';
import { canonical, isMissing } from '../common/values.ts';
import type { Choices } from '../selection/choices.ts';
import { recoded, type Selection } from '../selection/selection.ts';
import type { Roles } from './forms.ts';

/** What PsychoPy, OpenSesame and jsPsych write when no key was pressed. */
const NO_PRESS = /^(none|null|\[\])$/i;

function withNoPress(selection: Selection, source: Source, mayBeBlank: boolean, stimuli: string[] = []): Source {
  const { column, value } = source;
  const isSpelled = selection.holds(column, (text) => NO_PRESS.test(text));
  const isNoPress = (text: string) => (isSpelled ? NO_PRESS.test(text) : mayBeBlank && isMissing(text));
  const [withheld] = shareOf(selection.rows, selection.read(column, isNoPress));
  const [commonest, ...others] = selection.frequencies(column);
  if (!commonest || withheld === 0) return source;
  const [key, presses] = commonest;
  const strays = others.reduce((sum, [, rows]) => sum + rows, 0);
  const hasOwnNo = isYes(key) && others.some(([other]) => isNo(other));
  const isOneKey = !hasOwnNo && strays < RARE * presses && strays < withheld / 4;
  // One key and some blanks may also be an observer who always gave the same answer and missed a few trials.
  const mayBeEither = isNo(key) || (stimuli.includes(key) && !isYes(key));
  const isTheKey = value === undefined ? !mayBeEither : canonical(value) === key;
  if (!isOneKey || !isTheKey || (isYes(key) && withheld < RARE * presses)) return source;

  const opposite = t`nothing`;
  const texts = quoteAll(column.values.filter(isNoPress));
  selection.notes.push(t`In ${column.quoted}, took ${texts} as the opposite of ${quote(key)}, and not as missing.`);
  return { column: recoded(column, (text) => (isNoPress(text) ? opposite : text)), value: value ?? key, opposite };
}

export function readNoPresses(selection: Selection, roles: Roles, { shape }: Choices): Roles {
  if (roles.form === 'trials' && roles.correct.value !== undefined)
    return { ...roles, correct: withNoPress(selection, roles.correct, true) };
  if (roles.form === 'answers') return { ...roles, response: withNoPress(selection, roles.response, true) };
  if (!isDetection(shape) || !('stimulus' in roles) || !roles.stimulus) return roles;
  // A stimulus column that holds the right key, such as PsychoPy's `corrAns`, is blank on no-go trials.
  const stimulus = withNoPress(selection, roles.stimulus, namesRightAnswer(roles.stimulus.column.header));
  const stimuli = stimulus.opposite === undefined ? selection.categories(stimulus.column) : [];
  const response = 'response' in roles && roles.response && withNoPress(selection, roles.response, true, stimuli);
  return { ...roles, stimulus, ...(response && { response }) };
}
