// What a figure shows once a teacher has hidden some of its parameters.
import type { Mark, Panels } from '../plot/index.ts';
import { t } from '../words/index.ts';

export type IsHidden = (name: string) => boolean;

/** Gives text or a value that reveals these parameters. If one is hidden, it gives `instead`, or else “[hidden]”. */
export interface IfShown<Name extends string = string> {
  (names: Name | readonly Name[], words: string | number): string;
  <Shown, Instead>(names: Name | readonly Name[], shown: Shown, instead: Instead): Shown | Instead;
  /** Whether none of them is hidden. */
  all(...names: Name[]): boolean;
}

export function ifShownFor(isHidden: IsHidden): IfShown {
  const all = (...names: string[]) => !names.some(isHidden);
  const ifShown = (names: string | readonly string[], shown: unknown, ...instead: unknown[]) => {
    const isShown = all(...[names].flat());
    if (instead.length > 0) return isShown ? shown : instead[0];
    return isShown ? String(shown) : `[${t`hidden`}]`;
  };
  return Object.assign(ifShown, { all }) as IfShown;
}

/** A handle or a target lies at its parameter's value, so it needs no `states`. */
const statedBy = ({ states = [], handle, target }: Mark) =>
  [states, handle?.x?.parameter ?? [], handle?.y?.parameter ?? [], target?.parameter ?? []].flat();

/** The panels, less each mark that states a hidden parameter. */
export const withoutHidden = (panels: Panels, isHidden: IsHidden): Panels =>
  Object.fromEntries(
    Object.entries(panels).map(([area, panel]) => [
      area,
      panel && { ...panel, marks: panel.marks.filter((mark) => !statedBy(mark).some(isHidden)) },
    ]),
  );
