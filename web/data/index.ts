export { findHeader } from './choices.ts';
export { toCsv } from './csv.ts';
export { readDataset, readHeaders } from './dataset.ts';
export { readSheets } from './files.ts';
export { findLabel } from './labels.ts';
export { checkFileSize, LIMITS } from './limits.ts';
export { cellsOf, isRunTable, PAYOFFS, runCsv, UNNAMED, type RunTask, type Trial } from './runs.ts';
export { ROLES } from './types.ts';
export type { Answer, Cell, ColumnChoices, Dataset, Filter, Group, LeftOut, NamedFile, Role, Shape } from './types.ts';
