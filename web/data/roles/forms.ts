import type { Source } from '../answers/source.ts';
import type { Role } from '../common/types.ts';
import type { Column } from '../table/table.ts';

/** The yeses to one stimulus, with either the noes or all of its trials. */
export type Answers = { yeses: Column } & ({ noes: Column } | { trials: Column });

/** The columns that give each row's outcome, in one of the forms that data come in. */
export type Outcome =
  | { form: 'responses'; stimulus: Source; response: Source; correct?: Source; total?: Source }
  | { form: 'ratings'; stimulus: Source; confidence: Source; response?: Source; correct?: Source; total?: Source }
  | { form: 'answers'; response: Source; stimulus?: Source; total?: Source }
  | { form: 'trials'; correct: Source; stimulus?: Source; total?: Source }
  | { form: 'pairs'; correct: Source; rest: Column; areYeses: boolean; stimulus?: Source }
  | { form: 'outcomes'; correct: Source; signal: Answers; noise: Answers }
  | { form: 'counts'; correct: Source; total: Source; stimulus?: Source }
  | { form: 'proportions'; proportion: Source; total: Source; stimulus?: Source };

export type Roles = Outcome & { level?: Source };

/** The column in each role, for code that doesn't care which form the data have. */
export type Sources = Partial<Record<Role, Source>>;
