// The figure contract. Controls, attributes, links, exports and the table of numbers all derive from it.
import type { CSSResult, TemplateResult } from 'lit';
import type { Engine } from '../engine/engine.ts';
import type { Layout } from '../plot/layout.ts';
import type { Panels } from '../plot/panel.ts';
import { type IfShown, ifShownFor, type IsHidden, withoutHidden } from './hiding.ts';
import type { IdleRule } from './idle.ts';
import { attributeOf, checked, type ParameterSet, publicEntries, type Settings } from './parameters.ts';

export interface SavedFile {
  readonly name: string;
  readonly type: string;
  /** The file's text or bytes, or a data URL for a PNG. */
  readonly content: string | Uint8Array<ArrayBuffer>;
}

export type FileMaker = (engine: Engine, onProgress: (progress: number) => void) => SavedFile | Promise<SavedFile>;

/** What a figure's own views are given. */
export interface ViewContext<Set extends ParameterSet = ParameterSet, Values = unknown, State = unknown> {
  readonly parameters: Settings<Set>;
  /** What Reset returns to: the defaults, under the page's attributes. */
  readonly initial: Settings<Set>;
  /** The latest: they lag the parameters while `busy`, and are gone once a computation has failed. */
  readonly values: Values | undefined;
  /** A tool's state. Only `compute` changes it, and the views are rendered again after each result or failure. */
  readonly state: State;
  readonly busy: boolean;
  /** The message that the element is showing, if any. */
  readonly error: string | undefined;
  readonly isLocked: (name: keyof Set & string) => boolean;
  readonly set: (changes: Partial<Settings<Set>>) => void;
  /** These two act as the menu does: where the browser may refuse, they show the text to be copied by hand. */
  readonly save: (make: FileMaker) => void;
  readonly copy: (text: string) => void;
  /** For a view that asks for its own work, such as a run of trials. */
  readonly engineFor: (signal: AbortSignal) => Engine;
}

export interface FigureDefinition<Set extends ParameterSet, Values, State> {
  /** Its name in links and in the element's `figure` attribute. */
  readonly id: string;
  readonly title: string;
  readonly parameters: Set;
  /**
   * For a tool: what it keeps from one computation to the next, such as the files that it has read. Each element has
   * its own. This is called whenever the parameters change, and returns `previous` for as long as that still applies.
   * What the user chooses belongs in the parameters, so the values must be the same with a fresh state.
   */
  readonly state?: (parameters: Settings<Set>, previous?: State) => State;
  /** A layout that depends on the values makes the page move when they arrive, so only a tool should have one. */
  readonly layout: Layout | ((parameters: Settings<Set>, values?: NoInfer<Values>) => Layout);
  /**
   * Gives plain data, at once or as a stream of ever better values. Streamed values with a `progress` from 0 to 1 get
   * a progress bar and a Stop button. The engine's calls reject once the result is no longer wanted.
   */
  readonly compute: (
    engine: Engine,
    parameters: Settings<Set>,
    state: State,
  ) => Promise<Values> | AsyncIterable<Values>;
  /** For values that also depend on something outside the parameters: calls `recompute` when that changes. */
  readonly watch?: (recompute: () => void, signal: AbortSignal) => void;
  /**
   * The panels, by area of the layout. The parameters are those that gave these values. A teacher may hide any of them,
   * so words that state one go through `ifShown`, and a mark that lies at one names it in `states`.
   */
  readonly draw: (values: Values, parameters: Settings<Set>, ifShown: IfShown<keyof Set & string>) => Panels;
  /** The figure's point in a sentence, which stays true as the values change. */
  readonly describe: (values: Values, parameters: Settings<Set>, ifShown: IfShown<keyof Set & string>) => string;
  /** When controls do nothing, and are therefore disabled. */
  readonly idle?: readonly IdleRule<NoInfer<Set>, NoInfer<Values>>[];
  /** For a tool whose results must record every setting, including any that a teacher has hidden. */
  readonly recordsSettings?: boolean;
  /** Shown above the panels. */
  readonly view?: (context: ViewContext<Set, Values, State>) => TemplateResult | undefined;
  /** Shown under the panels and their controls. */
  readonly below?: (context: ViewContext<Set, Values, State>) => TemplateResult | undefined;
  /** The two views' rough initial height in pixels, which a page reserves so that it doesn't jump as they load. */
  readonly viewHeight?: { readonly wide: number; readonly narrow: number };
  /** Gives the parameters to change when files are dropped on the figure, or on the page around it. */
  readonly onDrop?: (
    files: readonly File[],
    parameters: Settings<Set>,
    initial: Settings<Set>,
  ) => Partial<Settings<Set>>;
  /** For the views. Each colour of the palette is a custom property, such as `var(--posterior)`. */
  readonly styles?: CSSResult;
}

/** Any figure, for lists of them. */
export type Figure = FigureDefinition<ParameterSet, unknown, unknown>;

/** The attributes by which a teacher presents any figure. */
export const TEACHING_ATTRIBUTES = ['lock', 'hide', 'prompt'] as const;

/** Names that mean something else on the element, or in a link. */
const RESERVED = [
  ...TEACHING_ATTRIBUTES,
  ...'figure fill lesson about v id class style title hidden slot lang dir role'.split(' '),
];

/** Infers the types of the parameters and of what `compute` gives, and checks the other functions against them. */
export function figure<Set extends ParameterSet, Values, State>(
  definition: FigureDefinition<Set, Values, State>,
): Figure {
  for (const [name, parameter] of publicEntries(definition.parameters)) {
    if (RESERVED.includes(attributeOf(name))) throw new Error(`${definition.id} can't name a parameter “${name}”.`);
    checked(name, parameter, parameter.value);
  }
  // Sound, because a figure is only ever handed its own checked parameters, values and state.
  return definition as unknown as Figure;
}

/** The panels and the sentence, with no hidden parameter stated in either. */
export function present(figure: Figure, values: unknown, parameters: Settings, isHidden: IsHidden = () => false) {
  const ifShown = ifShownFor(isHidden);
  return {
    panels: withoutHidden(figure.draw(values, parameters, ifShown), isHidden),
    sentence: figure.describe(values, parameters, ifShown),
  };
}

export const layoutOf = ({ layout }: Figure, parameters: Settings, values?: unknown): Layout =>
  typeof layout === 'function' ? layout(parameters, values) : layout;
