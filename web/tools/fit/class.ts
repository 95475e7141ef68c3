// Runs of the experiment: the chosen one in detail, among all the people who had its task and its noise.
import type { GroupFit, ExperimentDetails } from '../../analysis/report.ts';
import { box, panel, rule, withData } from '../../plot/index.ts';
import { sentences, t } from '../../words/index.ts';
import { whiskers } from '../../figures/common/whiskers.ts';
import {
  curvePanel,
  efficiencyAxis,
  efficiencyPanel,
  idealRule,
  ratingsPanel,
  splitPanel,
} from '../../figures/experiment-runs/panels.ts';
import { withInterval } from '../../figures/experiment-runs/sentence.ts';
import { className, classSize } from '../../analysis/reporting/experiment-runs.ts';
import { CHOSEN_LOOK, crowdLook, MOST_NAMED, truncated } from './forest.ts';
import type { Values } from './state.ts';

const classOf = ({ classes }: Values, { task, noise }: ExperimentDetails) =>
  classes?.find((one) => one.task === task && one.noise === noise);

function peoplePanel(values: Values, detail: GroupFit, run: ExperimentDetails) {
  const classFit = classOf(values, run);
  if (!classFit) return undefined;
  const { typical, members } = classFit;
  const people = members
    .map(({ efficiency, ...member }) => ({ ...member, ...efficiency }))
    .sort((a, b) => b.median - a.median);
  const rows = people.map((person, at) => ({ ...person, at }));
  const those = (isChosen: boolean) => rows.filter(({ runs }) => runs.includes(detail.group.run ?? '') === isChosen);
  const names = people.map(({ person }) => person);
  const isNamed = people.length <= MOST_NAMED;
  const [top, bottom] = [-0.5, people.length - 0.5];
  const [low, high] = typical.eti;
  const shading = { role: 'likelihood', shaded: true, width: 0, name: t`95% interval` } as const;
  return panel({
    title: className(run),
    key: true,
    x: efficiencyAxis(0.8 * Math.min(...people.map(({ eti }) => eti[0]))),
    y: isNamed
      ? { categories: names.map(truncated), names }
      : { label: t`People, in order`, names, domain: [bottom, top], ticks: [] },
    marks: [
      withData(box({ x: low, y: top }, { x: high, y: bottom }, shading), { xLow: [low], xHigh: [high] }),
      rule({ x: typical.median }, { role: 'likelihood', dash: 'dashed', label: t`Class` }),
      idealRule(),
      whiskers(those(false), { ...crowdLook(isNamed), name: t`Person` }),
      whiskers(those(true), { ...CHOSEN_LOOK, role: 'series3', label: t`Chosen person` }),
    ],
  });
}

export function classPanels(values: Values, detail: GroupFit) {
  const { run } = detail;
  if (!run) return [];
  const [fit, who] = [{ ...detail, run }, truncated(detail.group.observer ?? '')];
  return [
    peoplePanel(values, detail, run) ?? efficiencyPanel([fit], who),
    curvePanel(fit, who),
    ratingsPanel(run),
    splitPanel(run, who),
  ];
}

export function classSentence(values: Values, { group, parameters: { efficiency } }: GroupFit, run: ExperimentDetails) {
  const classFit = classOf(values, run);
  const who = group.observer ?? '';
  return sentences(
    classFit &&
      t`From ${classSize(classFit)} of this task in this noise, the typical efficiency is
        ${withInterval(classFit.typical)}.`,
    efficiency && run.finding === 'measured'
      ? t`The efficiency of ${who} in this run is ${withInterval(efficiency)}.`
      : t`This run by ${who} gives no efficiency.`,
  );
}
