// A teacher's setting of one figure, as the attributes of an element or a link, and such a link read back.
import { type Figure, TEACHING_ATTRIBUTES } from '../figures/figure.ts';
import { attributeOf, defaultsOf, parsed, publicEntries, type Settings } from '../figures/parameters.ts';
import { type Attributes, attributesOf, lists } from '../page/element/sharing.ts';
import { VERSION_KEY, versionProblem } from '../page/common/link.ts';
import { WORDS } from '../page/common/words.ts';
import { t } from '../words/index.ts';
import { withoutBlanks } from './assignment.ts';

export type Access = 'free' | 'lock' | 'hide';

export interface FigurePreset {
  readonly figure: Figure;
  readonly settings: Settings;
  /** By parameter. One that isn't here is free. */
  readonly access: Readonly<Partial<Record<string, Access>>>;
  readonly prompt: string;
}

export const defaultPreset = (figure: Figure): FigurePreset => ({
  figure,
  settings: defaultsOf(figure.parameters),
  access: {},
  prompt: '',
});

export function attributesFor({ figure, settings, access, prompt }: FigurePreset): Attributes {
  const named = (kind: Access) =>
    Object.keys(figure.parameters)
      .filter((name) => access[name] === kind)
      .map(attributeOf)
      .join();
  return [
    ...attributesOf(figure, settings),
    ...withoutBlanks([
      ['lock', named('lock')],
      ['hide', named('hide')],
      ['prompt', prompt],
    ]),
  ];
}

/** What a link names that its figure doesn't have. */
function strayIn(request: URLSearchParams, figure: Figure): string[] {
  const own = publicEntries(figure.parameters).map(([name]) => attributeOf(name));
  const keys = ['figure', ...own, ...TEACHING_ATTRIBUTES, VERSION_KEY];
  const listed = ['lock', 'hide'].flatMap((kind) => request.get(kind)?.match(/[^\s,]+/g) ?? []);
  return [
    ...[...request.keys()].filter((key) => !keys.includes(key)),
    ...listed.filter((name) => !own.includes(attributeOf(name))),
  ];
}

/** Throws a RangeError that says what is wrong with the link. `warnings` name whatever had to be left out. */
export function readPreset(fragment: string, figures: readonly Figure[]): { preset: FigurePreset; warnings: string[] } {
  const request = new URLSearchParams(fragment.slice(1));
  const problem = versionProblem(request);
  if (problem) throw new RangeError(problem);
  const ids = figures.map(({ id }) => id);
  const id = request.get('figure') ?? '';
  const figure = figures[ids.indexOf(id)];
  if (!figure) throw new RangeError(WORDS.unknownFigure(id, ids));

  const settings: Record<string, unknown> = { ...defaultsOf(figure.parameters) };
  const access: Record<string, Access | undefined> = {};
  for (const [name, parameter] of publicEntries(figure.parameters)) {
    const text = request.get(attributeOf(name));
    if (text !== null) settings[name] = parsed(name, parameter, text);
    access[name] = (['hide', 'lock'] as const).find((kind) => lists(request.get(kind), name));
  }
  const stray = strayIn(request, figure).join(', ');
  return {
    preset: { figure, settings, access, prompt: request.get('prompt') ?? '' },
    warnings: stray ? [t`Ignored in this link: ${stray}.`] : [],
  };
}
