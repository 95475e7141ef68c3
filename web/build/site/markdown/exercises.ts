import type { Token } from 'markdown-it';
import { isNumeric } from '../../../figures/exercise.ts';
import { liveText } from '../../../page/common/live-text.ts';
import { t } from '../../../words/index.ts';
import { button, escape, label, open, tag } from '../html.ts';
import { fail } from '../mistake.ts';
import type { Page, PlacedExercise } from '../model.ts';
import { attributeOf, lineOf, type Context, type LinkKind } from '../tokens.ts';

function exerciseAt({ exercises }: Page, token: Token): PlacedExercise {
  const line = lineOf(token);
  const exercise = exercises.find(({ lines: [first, last] }) => first <= line && line <= last);
  return exercise ?? fail('this belongs inside an exercise');
}

export function openExercise(token: Token, { page, edition }: Context): string {
  const { id, number } = exerciseAt(page, token);
  const title = t`Exercise ${number}`;
  const anchor = edition.id(page, `exercise-${id}`);
  const heading = tag('p', { class: 'label' }, escape(title), tag('span', { class: 'done' }, escape(t`✓ Solved`)));
  return open('form', { class: 'exercise', id: anchor, 'data-exercise': id, 'aria-label': title }) + heading;
}

/** The place to answer comes just before the worked solution, and is shown only once a script can mark it. */
export function openSolution(token: Token, { page }: Context): string {
  const { posed, varies } = exerciseAt(page, token);
  const field = open('input', { name: 'reply', type: 'text', autocomplete: 'off' });
  const reply = [
    posed && isNumeric(posed.solved) ? tag('label', {}, escape(t`Your answer`), field) : '',
    button(t`Check`, { class: 'check' }),
    varies ? button(t`New numbers`, { class: 'again' }) : '',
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
export const option: LinkKind = ({ target, words }) => {
  const radio = open('input', { type: 'radio', name: 'reply', value: target });
  return tag('label', { class: 'option' }, radio, tag('span', {}, words));
};
