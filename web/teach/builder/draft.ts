// Back, Forward and Reload find the builder as it was left. The browser drops the draft when the tab is closed.
import type { Figure } from '../../figures/figure.ts';
import { attempt } from '../../figures/storage.ts';
import type { FigureElement } from '../../page/element/index.ts';
import { TAG, versioned } from '../../page/element/sharing.ts';
import { attributesFor, readPreset } from '../preset.ts';
import { BUILDER } from './index.ts';
import type { Choices } from './state.ts';

const VERSION = 1;
const BUILDERS = `${TAG}[figure=${BUILDER}]`;

type Draft = Pick<Choices, 'kind' | 'preset' | 'assignment' | 'address'>;

/** `showing` is the figure's preset, as the fragment of its link. */
type Stored = Omit<Draft, 'preset'> & { version: number; showing: string };

/** Copies of the tutorial may share an origin. */
const key = () => `ideal-observer:builder:${location.pathname}`;

const recall = (figures: readonly Figure[]) =>
  attempt((): Draft | undefined => {
    const { version, kind, showing, assignment, address } = JSON.parse(sessionStorage.getItem(key()) ?? '') as Stored;
    if (version !== VERSION) return undefined;
    return { kind, preset: readPreset(showing, figures).preset, assignment, address };
  });

function store({ preset, ...rest }: Draft): void {
  const stored: Stored = { version: VERSION, showing: versioned(attributesFor(preset)), ...rest };
  attempt(() => sessionStorage.setItem(key(), JSON.stringify(stored)));
}

/** Call it once the page has started. A link to the builder alone makes a second one, which shares the draft. */
export function keepDrafts(figures: readonly Figure[]): void {
  let draft = recall(figures);
  function restore() {
    if (draft) for (const builder of document.querySelectorAll<FigureElement>(BUILDERS)) builder.parameters = draft;
  }
  restore();
  addEventListener('hashchange', restore);
  addEventListener('redraw', ({ target }) => {
    if (!(target as Element).matches(BUILDERS)) return;
    const { kind, preset, assignment, address } = (target as FigureElement).parameters as Choices;
    store((draft = { kind, preset, assignment, address }));
  });
}
