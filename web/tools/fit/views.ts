// The ways to look at a fit. One is on show at a time.
import { groupName } from '../../analysis/groups.ts';
import { hasLevels } from '../../analysis/models.ts';
import type { GroupFit } from '../../analysis/report.ts';
import { t } from '../../words/index.ts';
import { marginalPanel, pairPanels } from '../../figures/common/fit-panels.ts';
import { tiled, type Picture } from '../../figures/common/tiled.ts';
import { checkPanels, priorPanel } from './checks.ts';
import { classPanels } from './class.ts';
import { curvePanel, overlaidPanel, shortName } from './curves.ts';
import { forestPanel, MOST_NAMED } from './forest.ts';
import { jointPicture, jointRows } from './joint-panels.ts';
import { MOST_SIDE_BY_SIDE, type Values } from './state.ts';

const MOST_OVERLAID = 4;
export const MOST_PAIRS = 15;

interface View {
  label: string;
  suits: (values: Values, detail: GroupFit) => boolean;
  picture: (values: Values, detail: GroupFit) => Picture;
}

const heightOfForest = ({ fits }: Values) => Math.max(320, 70 + 16 * Math.min(fits.length, MOST_NAMED));
const titled = (values: Values, fit: GroupFit) => curvePanel(values, fit, { title: groupName(fit.group) });
const hasCurve = ({ model }: Values, { roc }: GroupFit) => hasLevels(model) || roc !== undefined;
const hasCurves = ({ fits }: Values, most: number) =>
  fits.length > 1 && fits.length <= most && Boolean(fits[0]?.roc ?? fits[0]?.prediction);

/** The first that suits is the default. */
const VIEWS: Record<string, View> = {
  runs: {
    label: t`Runs`,
    suits: (_, { run }) => run !== undefined,
    picture: (values, detail) => tiled(classPanels(values, detail), heightOfForest(values), [2, 1]),
  },
  joint: {
    label: t`Fitted together`,
    suits: ({ together }) => together !== undefined && jointRows(together).length > 0,
    picture: ({ together, fits }) => (together ? jointPicture(together, fits) : tiled([], 0)),
  },
  overlaid: {
    label: t`Overlaid`,
    suits: (values) => hasCurves(values, MOST_OVERLAID),
    picture: (values) => tiled([overlaidPanel(values)], 360),
  },
  apart: {
    label: t`Side by side`,
    suits: (values) => hasCurves(values, MOST_SIDE_BY_SIDE),
    picture(values) {
      const panels = values.fits.map((fit) => curvePanel(values, fit, { title: shortName(fit), key: false }));
      return tiled(panels, 230, [3, panels.length > 4 ? 2 : 1]);
    },
  },
  forest: {
    label: t`All groups`,
    suits: ({ fits }) => fits.length > 1,
    picture(values, detail) {
      const curve = hasCurve(values, detail) ? titled(values, detail) : undefined;
      return tiled([forestPanel(values), curve], heightOfForest(values), [2, 1]);
    },
  },
  curve: { label: t`Curve`, suits: hasCurve, picture: (values, detail) => tiled([titled(values, detail)], 360) },
  posteriors: {
    label: t`Posteriors`,
    suits: (_, { parameters }) => Object.keys(parameters).length > 0,
    picture(_, detail) {
      const panels = Object.keys(detail.parameters).map((name) => marginalPanel(detail, name));
      return tiled(panels, 180, [3, 2]);
    },
  },
  pairs: {
    label: t`Pairs`,
    suits: (_, { pairs = [] }) => pairs.length > 0,
    picture: (_, detail) =>
      tiled(pairPanels({ ...detail, pairs: detail.pairs?.slice(0, MOST_PAIRS) }, {}), 190, [3, 2]),
  },
  check: {
    label: t`Check`,
    suits: (_, { check, converged }) => converged && check !== undefined,
    picture: (values, detail) => tiled(checkPanels(values, detail), 290, [2, 1]),
  },
  priors: {
    label: t`Priors`,
    suits: (_, { priorCurves }) => priorCurves !== undefined,
    picture: (values, detail) => tiled([priorPanel(values, detail)], 360),
  },
};

export function viewsFor(values: Values): [name: string, label: string][] {
  const { detail } = values;
  return Object.entries(VIEWS)
    .filter(([name, { suits }]) => detail && suits(values, detail) && (!detail.run || name === 'runs'))
    .map(([name, { label }]) => [name, name === 'curve' && detail?.roc ? t`ROC` : label]);
}

export function chosenView(values: Values): string | undefined {
  const names = viewsFor(values).map(([name]) => name);
  return names.find((name) => name === values.focus?.view) ?? names[0];
}

function drawn(values: Values): Picture {
  const view = VIEWS[chosenView(values) ?? ''];
  if (view && values.detail) return view.picture(values, values.detail);
  // While the groups are being fitted, they appear one by one.
  return tiled(values.fits.length > 1 ? [forestPanel(values)] : [], 360);
}

/** The layout is asked for at every render, and follows from the panels. */
const pictures = new WeakMap<Values, Picture>();

export function pictureOf(values: Values = { fits: [] }): Picture {
  const picture = pictures.get(values) ?? drawn(values);
  pictures.set(values, picture);
  return picture;
}
