// Reading what was thrown. It has no words of its own, so a build may import it before choosing a language.
import type { Message } from '../words/core.ts';

/** A place in a source text. Both count from 1. */
interface Position {
  line: number;
  column: number;
}

/** What the core says of a request that it refuses. The engine rejects with an `Error` that has these properties. */
export interface Refusal extends Message {
  message: string;
  /** The part of a source text that is at fault. `end` is just past it. */
  span?: { start: Position; end: Position };
}

export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Object && 'id' in error && 'args' in error;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** An error whose message is worth showing, as that of a cancelled call is not. */
export const isFailure = (error: unknown): error is Error => error instanceof Error && error.name !== 'AbortError';
