// Any trial again, beside what the ideal made of it.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Trial } from '../../data/index.ts';
import { t } from '../../words/index.ts';
import { probability } from '../../words/format.ts';
import { button } from '../common/parts.ts';
import { listening, play } from './booth/speaker.ts';
import { picture, placesIn } from './picture.ts';
import { isCorrect, isIdealCorrect, taskOf } from '../../figures/experiment-runs/plan.ts';
import type { Context } from './state.ts';
import { share } from '../../figures/experiment-runs/sentence.ts';

const SIDES = { '2afc': [t`Left`, t`Right`], tone: [t`First`, t`Second`], 'yes-no': [t`Stripes`, t`No stripes`] };

export function replay({ values, set }: Context) {
  const { run, trials = [], replay: { index, samples } = { index: 0, samples: [] } } = values ?? {};
  const trial = trials[index];
  if (!run || !trial) return nothing;
  const task = taskOf(run.design);
  const side = (location: number) => SIDES[task][location - 1] ?? '';
  const go = (replay: number) => set({ chosen: { id: run.id, replay } });
  const jump = (label: string, suits: (one: Trial) => boolean) => {
    const found = [...trials.keys()].filter((i) => trials[i] && suits(trials[i]));
    const next = found.find((i) => i > index) ?? found[0];
    return button(label, () => go(next ?? 0), { disabled: next === undefined });
  };
  const bar = (chance: number, i: number) =>
    html`<span>${side(i + 1)}</span><span class="bar" .style=${`--share: ${chance}`}></span
      ><span>${probability(chance)}</span>`;

  const pictures = () =>
    placesIn(samples).map((place) => picture(samples, place, task === '2afc' ? side(place + 1) : t`What you saw`));
  return html`<section class="replay" aria-label=${t`Replay`}>
    <div class="control" .style=${`--accent: var(--axis); --share: ${index / Math.max(trials.length - 1, 1)}`}>
      <label for="replayed"><strong>${t`Replay trial ${index + 1} of ${trials.length}`}</strong></label>
      <input
        id="replayed"
        type="range"
        min="1"
        max=${trials.length}
        .value=${live(String(index + 1))}
        @input=${({ target }: Event) => go((target as HTMLInputElement).valueAsNumber - 1)}
      />
    </div>
    ${task === 'tone' ? listening(t`Play it again`, () => play(samples)) : html`<div class="pictures">${pictures()}</div>`}
    <div aria-live="polite">
      <p>${t`The ideal’s posterior, for a signal of ${share(trial.level)}`}</p>
      <div class="beliefs">${[trial.idealPosterior, 1 - trial.idealPosterior].map(bar)}</div>
      <p>${t`Truth: ${side(trial.location)}. You: ${side(trial.response)}. Ideal: ${side(trial.idealResponse)}.`}</p>
    </div>
    <div class="buttons">
      ${jump(t`My next mistake`, (one) => !isCorrect(one))}
      ${jump(t`The ideal’s next mistake`, (one) => !isIdealCorrect(one))}
    </div>
  </section>`;
}
