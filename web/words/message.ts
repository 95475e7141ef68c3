// A message as the catalogue has it: its values are numbered from {0}.

export type Value = string | number;

export const PLACEHOLDER = /\{(\d+)\}/g;

/** From a template's text, where a line break with its indentation is a space. */
export const messageOf = (parts: readonly string[]): string =>
  parts.reduce((text, part, index) => `${text}{${index - 1}}${part}`).replace(/\n +/g, ' ');

/** One of the two English forms of a message that holds `[one|several]`. */
export const formOf = (message: string, isOne: boolean): string =>
  message.replace(/\[([^[\]|]*)\|([^[\]|]*)\]/g, isOne ? '$1' : '$2');

export const filled = (message: string, values: readonly Value[]): string =>
  message.replace(PLACEHOLDER, (_, index: string) => String(values[Number(index)]));

/** By the identifiers of the core's messages. A function takes the message's arguments, already worded. */
export type Wordings = Record<string, string | ((...args: string[]) => string)>;
