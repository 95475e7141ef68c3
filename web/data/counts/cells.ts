import { checkLevels } from '../common/limits.ts';
import type { Cell } from '../common/types.ts';
import type { Reader } from '../selection/selection.ts';

export interface Outcomes extends Record<'location' | 'correct' | 'trials', Reader<number>> {
  /** Where the answer, and not the stimulus, sets the level. */
  level?: Reader<number>;
}

/** Pools rows by level and location, and sorts them, so that their order in the file can't matter. */
export function poolCells(rows: number[], level: Reader<number>, { location, correct, trials }: Outcomes): Cell[] {
  const levels = new Map<number, Cell[]>();
  for (const row of rows) {
    let byLocation = levels.get(level(row));
    if (!byLocation) checkLevels(levels.set(level(row), (byLocation = [])).size);
    const cell = (byLocation[location(row)] ??= { level: level(row), location: location(row), correct: 0, trials: 0 });
    cell.correct += correct(row);
    cell.trials += trials(row);
  }
  // `flat` drops the holes left by locations that never occur.
  return [...levels.values()].flat().sort((a, b) => a.level - b.level || a.location - b.location);
}
