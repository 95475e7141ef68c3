// Plays the core's samples, quietly at first.
import { html } from 'lit';
import { t } from '../../../words/index.ts';
import { button } from '../../common/parts.ts';
import type { Presentation } from './screen.ts';

const SAMPLE_RATE = 16_000;
/** In seconds: the silence before each burst, and the length of a feedback note. */
const [SILENCE, NOTE] = [0.4, 0.1];

let audio: AudioContext | undefined;
/** Below the core's samples, whose noise is itself 20 dB below full scale. It is never stored. */
let decibels = -20;

/** Browsers start sound only from a press, so this must first be called in one. */
export function wakeSpeaker(): AudioContext {
  // Otherwise an iPhone or iPad that is set to silent plays nothing. Only Safari has this.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  void audio.resume();
  return audio;
}

function sound(source: AudioScheduledSourceNode, gain: number): Promise<unknown> {
  const { context } = source;
  source.connect(new GainNode(context, { gain: gain * 10 ** (decibels / 20) })).connect(context.destination);
  source.start();
  return new Promise((resolve) => (source.onended = resolve));
}

/** Both intervals go in one buffer, so their timing is the sound card's. */
export async function play(samples: ArrayLike<number>, signal?: AbortSignal): Promise<Presentation> {
  const context = wakeSpeaker();
  const [burst, silence] = [samples.length / 2, SILENCE * SAMPLE_RATE];
  const buffer = context.createBuffer(1, 2 * (silence + burst), SAMPLE_RATE);
  const all = Float32Array.from(samples);
  buffer.copyToChannel(all.slice(0, burst), 0, silence);
  buffer.copyToChannel(all.slice(burst), 0, 2 * silence + burst);
  const source = new AudioBufferSourceNode(context, { buffer });
  let isClean = true;
  context.onstatechange = () => (isClean &&= context.state === 'running');
  const ended = sound(source, 1);
  const stop = () => source.stop();
  signal?.addEventListener('abort', stop);
  await ended;
  signal?.removeEventListener('abort', stop);
  signal?.throwIfAborted();
  return { duration: (1000 * burst) / SAMPLE_RATE, isClean };
}

/** High for right and low for wrong, both well away from the tone. */
export function playVerdict(isRight: boolean): void {
  const context = wakeSpeaker();
  const note = new OscillatorNode(context, { frequency: isRight ? 2500 : 250 });
  void sound(note, 0.08);
  note.stop(context.currentTime + NOTE);
}

const volumeField = () =>
  html`<label class="volume"
    >${t`Volume`}
    <input
      type="range"
      min="-45"
      max="0"
      .value=${String(decibels)}
      @input=${({ target }: Event) => (decibels = (target as HTMLInputElement).valueAsNumber)}
  /></label>`;

/** The volume, and a button that plays something. */
export const listening = (label: string, press: () => unknown) =>
  html`<div class="buttons">${volumeField()}${button(label, press)}</div>`;
