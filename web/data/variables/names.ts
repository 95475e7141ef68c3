// The names that a model uses, and the names that a table's columns get.

const VALID_NAME = /^[A-Za-z][\w.]*$/;
/** A comment, or else a name that is neither part of a number nor a function's. */
const NAME_OR_COMMENT = /#.*|\/\*[^]*?(?:\*\/|$)|\bfor\s*\(\s*([\w.]+)|([\w.]+)(\s*[[(])?/g;

export const isValidName = (name: string) => VALID_NAME.test(name);

/** The names for which a model could be given data. A loop's counter is not one, unless it is also indexed. */
export function namesIn(model: string): Set<string> {
  const [plain, indexed, counters] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [, counter, name, bracket] of model.matchAll(NAME_OR_COMMENT)) {
    if (counter) counters.add(counter);
    else if (name && isValidName(name) && !bracket?.endsWith('(')) (bracket ? indexed : plain).add(name);
  }
  return new Set([...indexed, ...[...plain].filter((name) => !counters.has(name))]);
}

/** `Reaction time (ms)` gives `Reaction_time_ms`. */
function validName(header: string): string {
  const words = header
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[A-Za-z\d]+/g);
  return (words?.join('_') ?? 'column').replace(/^\d/, 'X$&');
}

const unpunctuated = (name: string) => name.replace(/[._]/g, '');

/**
 * Each header's name, no two alike. The model may punctuate a made-up name as it likes, so R's `reaction.time` serves
 * for `reaction time` too.
 */
export function columnNames(headers: string[], used: Set<string>): Map<string, string> {
  const taken = new Set(headers.filter(isValidName));
  const spellings = new Map([...used].filter((name) => !taken.has(name)).map((name) => [unpunctuated(name), name]));
  return new Map(
    headers.map((header, position) => {
      if (isValidName(header)) return [header, header];
      const made = validName(header);
      let name = (!used.has(made) && /[._]/.test(made) && spellings.get(unpunctuated(made))) || made;
      while (taken.has(name)) name += `_${position + 1}`;
      taken.add(name);
      return [header, name];
    }),
  );
}
