// What the figures of detection draw alike.
import { type Mark, panel, segment } from '../../plot/index.ts';
import type { PanelOptions } from '../../plot/panel.ts';
import { t } from '../../words/index.ts';

interface Rates {
  readonly hits: number;
  readonly falseAlarms: number;
}

export const CRITERION_STYLE = { dash: 'dashed', width: 1.5, name: t`Criterion`, states: 'criterion' } as const;

export const rocPoint = ({ hits, falseAlarms }: Rates) => ({ x: falseAlarms, y: hits });

export const diagonal = (from: number, to: number): Mark =>
  segment({ x: from, y: from }, { x: to, y: to }, { role: 'muted', dash: 'dotted', width: 1.5, label: t`Guessing` });

export const rocPanel = (marks: PanelOptions['marks']) =>
  panel({
    title: t`ROC`,
    x: { label: t`False-alarm rate F`, domain: [0, 1] },
    y: { label: t`Hit rate H`, domain: [0, 1] },
    aspect: 1,
    marks: [diagonal(0, 1), ...marks],
  });
