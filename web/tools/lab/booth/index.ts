// The run itself, in a dialog that fills the window with the stimulus's own grey.
import { html, noChange, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { t } from '../../../words/index.ts';
import { fixed } from '../../../words/format.ts';
import type { ViewContext } from '../../../figures/figure.ts';
import {
  isCorrect,
  positionIn,
  pointsFor,
  stimulusRequest,
  taskOf,
  NOISES,
  type ExperimentRun,
} from '../../../figures/experiment-runs/plan.ts';
import { saveButton, storageWarning } from '../saving.ts';
import { isUnsaved } from '../../../figures/experiment-runs/store.ts';
import { button } from '../../common/parts.ts';
import { briefingFor, REPLIES } from './briefing.ts';
import { Session } from './session.ts';
import { listening, play, wakeSpeaker } from './speaker.ts';

type Host = Pick<ViewContext, 'engineFor' | 'save'> & { onClose: (run: ExperimentRun) => void };

const GLYPHS: Partial<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→' };
const SAMPLE_LEVEL = 0.1;

function verdictOf({ stage, run }: Session): string {
  const last = run.trials.at(-1);
  if (stage === 'repeating') return t`That one stuttered. Here is another.`;
  if (stage === 'showing' && run.design.task === 'tone') return t`Listen`;
  if (stage !== 'feedback' || !last) return '';
  const verdict = isCorrect(last) ? t`✓ Correct` : t`✗ Wrong`;
  return last.payoff ? `${verdict} ${isCorrect(last) ? '+' : ''}${fixed(pointsFor(last), 0)}` : verdict;
}

class Booth extends AsyncDirective {
  readonly #dialog = createRef<HTMLDialogElement>();
  readonly #canvas = createRef<HTMLCanvasElement>();
  readonly #listening = new AbortController();
  #session?: Session;

  /** Only the first call renders. After that the session redraws the dialog itself, without the rest of the figure. */
  render(run: ExperimentRun, host: Host) {
    if (this.#session) return noChange;
    const session: Session = new Session(run, host.engineFor, () => this.#redraw(session, host));
    this.#session = session;
    const onLeave = () => session.pause(t`Paused, because you left the window. That trial will come again.`);
    addEventListener('blur', onLeave, { signal: this.#listening.signal });
    document.addEventListener('visibilitychange', onLeave, { signal: this.#listening.signal });
    queueMicrotask(() => this.#dialog.value?.showModal());
    return this.#view(session, host);
  }

  protected override disconnected(): void {
    this.#listening.abort();
    this.#session?.pause();
  }

  #redraw(session: Session, host: Host): void {
    if (!this.isConnected) return;
    this.setValue(this.#view(session, host));
    const dialog = this.#dialog.value;
    const part = dialog?.querySelector<HTMLElement>(session.stage === 'resting' ? '[autofocus]' : '.trial');
    if (!part?.matches(':focus-within')) part?.focus();
  }

  #resting(session: Session, { save, engineFor }: Host) {
    const { run, notice } = session;
    const { heading, lines } = briefingFor(run, !session.hasBegun);
    const isOver = !positionIn(run);
    const close = () => this.#dialog.value?.close();
    const proceed = () => this.#canvas.value && void session.proceed(this.#canvas.value);
    const hear = async () => {
      wakeSpeaker();
      const request = stimulusRequest({ ...run, seed: 0 }, { noise: NOISES.sound, level: SAMPLE_LEVEL, sample: 0 });
      await play((await engineFor(new AbortController().signal).labTrial(request)).samples);
    };
    return html`<div class="briefing">
      <div id="briefing">
        <h2>${heading}</h2>
        ${[notice, ...lines].map((line) => (line ? html`<p>${line}</p>` : nothing))}
      </div>
      ${storageWarning(run)} ${run.design.task === 'tone' && !isOver ? listening(t`Play a sample`, hear) : nothing}
      <div class="buttons">
        <button type="button" class="main" autofocus aria-describedby="briefing" @click=${isOver ? close : proceed}>
          ${isOver ? t`Meet your ideal` : t`Go`} <kbd>${t`Space`}</kbd>
        </button>
        ${isUnsaved(run) ? saveButton(run, save) : nothing} ${isOver ? nothing : button(t`Stop for now`, close)}
      </div>
    </div>`;
  }

  #view(session: Session, host: Host) {
    const { run, stage } = session;
    const replies = REPLIES[taskOf(run.design)];
    const place = positionIn(run);
    const answer = ({ response, confidence }: (typeof replies)[number]) => session.reply({ response, confidence });
    const onKey = (event: KeyboardEvent) => {
      // A page's own shortcuts, such as a slide show's arrows, must not fire.
      event.stopPropagation();
      // With some keyboards, the top row gives its digits only with Shift.
      const names = [event.key, event.code.replace('Digit', '')];
      const reply = replies.find(({ keys }) => keys.some((key) => names.includes(key)));
      if (!reply || stage === 'resting' || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) answer(reply);
    };
    const onClose = () => {
      session.pause();
      host.onClose(session.run);
    };
    const replyButton = (reply: (typeof replies)[number]) => {
      const [key = ''] = reply.keys;
      return html`<button
        type="button"
        aria-disabled=${stage !== 'asking'}
        aria-keyshortcuts=${key}
        @click=${() => answer(reply)}
      >
        ${reply.label} <kbd aria-hidden="true">${GLYPHS[key] ?? key}</kbd>
      </button>`;
    };
    return html`<dialog
      aria-label=${t`Experiment`}
      data-stage=${stage}
      @keydown=${onKey}
      @close=${onClose}
      ${ref(this.#dialog)}
    >
      ${stage === 'resting' ? this.#resting(session, host) : nothing}
      <div class="trial" role="application" aria-label=${t`Trials`} tabindex="-1" ?hidden=${stage === 'resting'}>
        <div class="status">
          <progress
            aria-label=${t`This block`}
            max=${place?.block.trials ?? 1}
            value=${stage === 'feedback' && !place?.done ? (place?.block.trials ?? 1) : (place?.done ?? 0)}
          ></progress>
          ${button(t`Pause`, () => session.pause())}
        </div>
        <canvas
          class="stimulus"
          role="img"
          aria-label=${t`The stimulus`}
          ?hidden=${run.design.task === 'tone'}
          ${ref(this.#canvas)}
        ></canvas>
        <p class="verdict">${verdictOf(session)}</p>
        <div class="replies">${replies.map(replyButton)}</div>
      </div>
    </dialog>`;
  }
}

export const booth = directive(Booth);
