// Gets values to the course system's server, which its API can't be trusted to do. Moodle sends only what has changed,
// counts it as sent before the request, and answers "true" with no network.
import type { Session, Values } from './session.ts';

const TIMEOUT_MS = 5_000;
const RETRY_MS = 20_000;
const BAD_GATEWAY = 502;

/** The package shares its API's origin, so it asks for its own page. A redirect is most often to a login. */
async function serverAnswers(): Promise<boolean> {
  // An app that plays packages from the device sends their records in its own time.
  if (!location.protocol.startsWith('http')) return true;
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), TIMEOUT_MS);
  return fetch(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'error', signal: waiting.signal }).then(
    ({ status }) => status < BAD_GATEWAY,
    () => false,
  );
}

export interface Payload {
  /** All that the course system should hold. */
  readonly values: Values;
  /** Slightly different values that do no harm. Once they are committed, the true ones count as changes again. */
  readonly nudged: Values;
  /** The names of those to send a second time even if all seems well, since one request can fail with no sign. */
  readonly repeated: readonly string[];
}

export class Delivery {
  readonly #session: Session;
  readonly #pack: () => Payload;
  readonly #onOutcome: () => void;
  /** The names of values that the course system takes to be sent, though they may not have arrived. */
  readonly #lost = new Set<string>();
  /** Those that changed at the last commit, and are yet to be repeated. */
  #sentOnce: string[] = [];
  #hasFailed = false;
  #underWay = 0;
  #retry?: number;

  constructor(session: Session, pack: () => Payload, onOutcome: () => void) {
    [this.#session, this.#pack, this.#onOutcome] = [session, pack, onOutcome];
    addEventListener('online', () => void this.#tryAgain());
  }

  /** Something was lost on the way, and has not yet been sent again. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  get hasArrived(): boolean {
    return !this.#hasFailed && this.#underWay === 0;
  }

  /** `trustsNothing` sends every value, even one that the course system claims to have. */
  send(trustsNothing = false): void {
    const { values, nudged, repeated } = this.#pack();
    const isRepair = this.#hasFailed;
    const changed = Object.keys(values).filter((name) => this.#session.get(name) !== values[name]);
    const isDue = (name: string) => this.#sentOnce.includes(name) && !changed.includes(name);
    const again = Object.keys(nudged).filter((name) => trustsNothing || this.#lost.has(name) || isDue(name));
    this.#sentOnce = changed.filter((name) => repeated.includes(name));
    if (again.length > 0) this.#session.save(Object.fromEntries(again.map((name) => [name, nudged[name] ?? ''])));
    const isAccepted = this.#session.save(values);
    this.#underWay++;
    void (isAccepted ? serverAnswers() : Promise.resolve(false)).then((hasArrived) => {
      this.#underWay--;
      if (hasArrived) for (const name of again) this.#lost.delete(name);
      else for (const name of [...again, ...changed]) this.#lost.add(name);
      if (isRepair || !hasArrived) this.#hasFailed = !hasArrived;
      this.#tryLater();
      this.#onOutcome();
    });
  }

  get #hasMoreToSend(): boolean {
    return this.#hasFailed || this.#sentOnce.length > 0;
  }

  #tryLater(): void {
    clearTimeout(this.#retry);
    if (this.#hasMoreToSend) this.#retry = window.setTimeout(() => void this.#tryAgain(), RETRY_MS);
  }

  /** A commit holds up the page until it is answered, so none is made while the server is silent. */
  async #tryAgain(): Promise<void> {
    if (this.#hasMoreToSend && (await serverAnswers())) this.send();
    else this.#tryLater();
  }
}
