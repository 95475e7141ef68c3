// Keeps real values that are spelled like missing ones, such as the syllable "na" and the "." key.
import { t } from '../../words/index.ts';
import { sole, type Candidates, type Source } from '../answers/source.ts';
import { quote } from '../common/quoting.ts';
import { fraction, groupBy, shareOf } from '../common/shares.ts';
import { isForcedChoice, type Shape } from '../common/types.ts';
import { canonical, isEmptyCell, isMissing } from '../common/values.ts';
import { recoded, textAt, type Selection } from '../selection/selection.ts';

const looksMissing = (text: string): boolean => isMissing(text) && !isEmptyCell(text);

/** Texts that look missing, but are shown about as often as other stimuli and are answered as they are. */
function missingAlternatives(selection: Selection, stimulus: Source, response: Source): string[] {
  if (!stimulus.column.values.some(looksMissing)) return [];
  const others = selection.frequencies(stimulus.column);
  const usual = others[others.length >> 1]?.[1] ?? Infinity;
  const answer = selection.read(response.column, canonical);
  const byText = groupBy(selection.rows.filter(selection.read(stimulus.column, looksMissing)), (row) =>
    textAt(stimulus.column, row),
  );
  return [...byText].flatMap(([text, rows]) => {
    const matches = fraction(shareOf(rows, (row) => answer(row) === canonical(text)));
    // A real stimulus is sometimes answered rightly. Rows that aren't trials always match, and catch trials hardly
    // ever.
    const isAnswered = matches < 1 && matches > 0.5 / (others.length + 1);
    return isAnswered && rows.length > usual / 2 && rows.length < usual * 2 ? [text] : [];
  });
}

/** The same source, with these texts in a spelling that no later step takes for missing. */
function respelled(selection: Selection, source: Source, texts: string[]): Source {
  const { column, value } = source;
  // R's NA may stand beside the syllable.
  const kept = texts.flatMap((text) =>
    column.values.includes(text) ? [text] : column.values.filter((own) => canonical(own) === canonical(text)),
  );
  if (kept.length === 0) return source;
  const respell = (text: string) => t`${text} (not missing)`;
  selection.notes.push(t`In ${column.quoted}, took ${quote(kept[0] ?? '')} as a value, and not as missing.`);
  return {
    column: recoded(column, (text) => (kept.includes(text) ? respell(text) : text)),
    value: value !== undefined && looksMissing(value) ? respell(value) : value,
  };
}

const namedIn = (source?: Source): string[] => (source?.value && looksMissing(source.value) ? [source.value] : []);

/** The candidates, in which neither an alternative nor a value that the user named is missing. */
export function keepAlternatives(selection: Selection, found: Candidates, shape: Shape): Candidates {
  const [stimulus, response] = [found.stimulus, found.response].map(sole);
  const shared =
    stimulus && response && isForcedChoice(shape) ? missingAlternatives(selection, stimulus, response) : [];
  const keep = (source: Source, texts: string[]) => respelled(selection, source, [...texts, ...namedIn(source)]);
  return {
    ...found,
    stimulus: found.stimulus.map((source) => keep(source, shared)),
    response: found.response.map((source) =>
      keep(source, [...shared, ...(source.value === undefined ? namedIn(stimulus) : [])]),
    ),
    correct: found.correct.map((source) => keep(source, [])),
  };
}
