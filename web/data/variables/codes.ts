// The numbers that stand for words in a table.
import { canonical, compareValues } from '../common/values.ts';
import type { ModelData } from './types.ts';

const TRUTHS = ['false', 'true'];

export const isTruth = (text: string) => TRUTHS.includes(canonical(text));

/**
 * In alphabetical order, as R's factors are, so that the order of the rows doesn't matter. FALSE and TRUE are 0 and 1
 * even among other words. `numbers` goes by canonical spelling, and `codes` by the first that was written.
 */
export function codeWords(texts: string[]) {
  const spellings = new Map(texts.toReversed().map((text) => [canonical(text), text]));
  const others = [...spellings.keys()].filter((word) => !TRUTHS.includes(word)).sort(compareValues);
  const [words, first] = others.length < spellings.size ? [[...TRUTHS, ...others], 0] : [others, 1];
  const numbers = new Map(words.map((word, index) => [word, first + index]));
  const codes = Object.fromEntries([...numbers].map(([word, number]) => [spellings.get(word) ?? word, number]));
  return { numbers, codes };
}

/** The sets of columns that are linked by having a word in common. */
function linkedColumns(codes: ModelData['codes']): string[][] {
  const groups = new Map([...codes.keys()].map((name) => [name, [name]]));
  const holders = new Map<string, string>();
  for (const [name, numbers] of codes) {
    for (const word of Object.keys(numbers).map(canonical)) {
      const [earlier = [], own = []] = [groups.get(holders.get(word) ?? name), groups.get(name)];
      holders.set(word, name);
      if (earlier === own) continue;
      earlier.push(...own);
      for (const member of own) groups.set(member, earlier);
    }
  }
  return [...new Set(groups.values())].filter((group) => group.length > 1);
}

/** Gives linked columns one coding, so that a model can compare them, or index one array by both. */
export function shareCodes({ variables, codes }: ModelData): void {
  for (const group of linkedColumns(codes)) {
    const pairsOf = (name: string) => Object.entries(codes.get(name) ?? {});
    const shared = codeWords(group.flatMap(pairsOf).map(([word]) => word));
    for (const name of group) {
      const recoding = new Map(pairsOf(name).map(([word, old]) => [old, shared.numbers.get(canonical(word))]));
      const column = variables.get(name);
      if (column) variables.set(name, { ...column, values: column.values.map((old) => recoding.get(old) ?? NaN) });
      codes.set(name, shared.codes);
    }
  }
}
