import type { Token } from 'markdown-it';
import { isNumeric } from '../../../figures/exercise.ts';
import { liveText } from '../../../page/common/live-text.ts';
import { t } from '../../../words/index.ts';
import { escape, label, open, tag } from '../html.ts';
import { fail } from '../mistake.ts';
import type { Page, PlacedExercise } from '../model.ts';
import { attributeOf, lineOf, type Context, type LinkKind } from '../tokens.ts';

function exerciseAt({ exercises }: Page, token: Token): PlacedExercise {
  const line = lineOf(token);
  return (
    exercises.find(({ lines: [first, last] }) => first <= line && line <= last) ??
    fail('this belongs inside an exercise')
  );
}

export function openExercise(token: Token, { page, edition }: Context): string {
  const { id, number } = exerciseAt(page, token);
  const title = t`Exercise ${number}`;
  return (
    open('form', {
      class: 'exercise',
      id: edition.id(page, `exercise-${id}`),
      'data-exercise': id,
      'aria-label': title,
    }) + tag('p', { class: 'label' }, escape(title), tag('span', { class: 'done' }, escape(t`✓ Solved`)))
  );
}

/** The place to answer comes just before the worked solution, and is shown only once a script can mark it. */
export function openSolution(token: Token, { page }: Context): string {
  const { posed, varies } = exerciseAt(page, token);
  const button = (kind: string, words: string) => tag('button', { type: 'button', class: kind }, escape(words));
  const field = tag(
    'label',
    {},
    escape(t`Your answer`),
    open('input', { name: 'reply', type: 'text', autocomplete: 'off' }),
  );
  const reply = [
    posed && isNumeric(posed.solved) ? field : '',
    button('check', t`Check`),
    varies ? button('again', t`New numbers`) : '',
  ];
  return `${tag('div', { class: 'reply', hidden: true }, ...reply)}<details class="solution">${tag('summary', {}, label(t`Worked solution`, 'span'))}`;
}

export const openHint = (name: string) => open('div', { class: 'hint', 'data-hint': name, hidden: true });

/** `[](given:variance)` and `[](solved:answer '.2f')` */
export const posedNumber =
  (source: 'given' | 'solved'): LinkKind =>
  ({ target, token }, { page }) => {
    const { id, posed } = exerciseAt(page, token);
    const [path, format] = [`${source}.${target}`, attributeOf(token, 'title') ?? ',.4~r'];
    const text = liveText(posed, path, format) ?? fail(`"${id}" has nothing at ${path}`);
    return tag('span', { class: 'posed', 'data-path': path, 'data-format': format }, escape(text));
  };

/** `[The prior](option:prior)` */
export const option: LinkKind = ({ target, words }) =>
  tag(
    'label',
    { class: 'option' },
    open('input', { type: 'radio', name: 'reply', value: target }),
    tag('span', {}, words),
  );
