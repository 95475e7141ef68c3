import type { ExperimentFit } from '../../analysis/experiment-runs.ts';
import { sentences, t } from '../../words/index.ts';
import { fixed, significant, span } from '../../words/format.ts';
import type { Quantity } from '../../analysis/reporting/rows.ts';

/** To two digits, since efficiencies run from under 1% to 100%. */
export const share = (value: number) => `${significant(100 * value, 2)}%`;

export const withInterval = ({ median, eti }: Quantity, write = share) =>
  t`${write(median)} (95% interval ${span(eti, write)})`;

function ofSplit({ run: { split } }: ExperimentFit): string {
  const { calculation, equivalentNoise } = split ?? {};
  if (!calculation || !equivalentNoise)
    return t`These two thresholds can’t separate calculation efficiency from your own noise.`;
  const contrast = (variance: number) => share(Math.sqrt(variance));
  return sentences(
    t`Your calculation efficiency is ${withInterval(calculation)}.`,
    equivalentNoise.eti[0] > 0
      ? t`Your own noise is like an RMS contrast of ${withInterval(equivalentNoise, contrast)}.`
      : t`Your own noise is less than an RMS contrast of ${contrast(equivalentNoise.eti[1])}.`,
  );
}

export function sentenceOf([fit, weak]: ExperimentFit[]): string {
  const { efficiency, threshold } = fit?.parameters ?? {};
  if (!fit || !efficiency || !threshold) return '';
  const { finding, idealThreshold, task, roc } = fit.run;
  if (finding !== 'measured') return t`This run gives no efficiency.`;
  return sentences(
    weak
      ? t`In the strong noise, your efficiency is ${withInterval(efficiency)}.`
      : t`Your efficiency is ${withInterval(efficiency)}.`,
    efficiency.eti[1] > 1
      ? t`That is too close to the ideal to tell you apart. Nobody beats it but by luck.`
      : t`To do as well as the ideal, you need a signal ${fixed(threshold.median / idealThreshold, 1)} times as strong.`,
    weak && ofSplit(fit),
    weak?.warnings[0] && t`In the weak noise: ${weak.warnings[0]}`,
    task === 'yes-no' &&
      (roc
        ? t`The area under your ROC is ${withInterval(roc.area, fixed)}.`
        : t`An ROC needs at least three of the four ratings, after the first block.`),
  );
}
