export { toCsv } from './common/csv.ts';
export { countedOutcome, suggests } from './common/header-names.ts';
export { checkFileSize, LIMITS } from './common/limits.ts';
export { grouped, quote, quoteAll } from './common/quoting.ts';
export { groupBy } from './common/shares.ts';
export { isDetection, NO_LEVEL_COLUMN, ROLES } from './common/types.ts';
export type {
  Answer,
  Cell,
  ColumnChoices,
  Dataset,
  Filter,
  Group,
  LeftOut,
  NamedFile,
  Role,
  Shape,
} from './common/types.ts';
export { readDataset, readHeaders } from './dataset.ts';
export { nameKey } from './runs/people.ts';
export { cellsOf, isRunTable, PAYOFFS, runCsv, type RunTask, type Trial } from './runs/runs.ts';
export { findHeader } from './selection/choices.ts';
export { findLabel } from './selection/labels.ts';
export { readSheets, type Input } from './table/files.ts';
