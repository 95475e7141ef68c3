// One visit, as a SCORM 1.2 course system sees it.
import { attempt } from '../../figures/storage.ts';

/** The standard says that these give strings, but some systems give booleans and numbers. */
interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): string | number | null | undefined;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

export const STATUS = 'cmi.core.lesson_status';

export type Values = Readonly<Record<string, string>>;

/** A window of another origin can't be looked into, but the one above it may be ours. */
const apiOf = (view: Window & { API?: Api }) =>
  attempt(() => (view.API && 'LMSInitialize' in view.API ? view.API : undefined));

const withParents = (view: Window): Window[] => [view, ...(view.parent === view ? [] : withParents(view.parent))];

/** Looks in the parent frames, nearest first, then in the window that opened them and its parents. */
export function findApi(view: Window): Api | undefined {
  const opener = view.top?.opener as Window | null;
  return [...withParents(view), ...(opener && !opener.closed ? withParents(opener) : [])].map(apiOf).find(Boolean);
}

const succeeds = (call: () => unknown) => attempt(() => String(call())) === 'true';

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export class Session {
  readonly #api: Api;
  readonly #began = performance.now();
  /** `normal`; `browse` for a preview; or `review`, in which Moodle reopens any attempt that is complete. */
  readonly mode: string;

  static open(api: Api | undefined): Session | undefined {
    return api && succeeds(() => api.LMSInitialize('')) ? new Session(api) : undefined;
  }

  private constructor(api: Api) {
    this.#api = api;
    this.mode = this.get('cmi.core.lesson_mode');
  }

  get(name: string): string {
    return String(this.#api.LMSGetValue(name) ?? '');
  }

  /** Whether all was accepted. It commits at once, since a browser may drop what is sent as a tab closes. */
  save(values: Values): boolean {
    const all = {
      ...values,
      // Without this, some systems start the next visit afresh.
      'cmi.core.exit': 'suspend',
      'cmi.core.session_time': timespan(performance.now() - this.#began),
    };
    const accepted = Object.entries(all).map(([name, value]) => succeeds(() => this.#api.LMSSetValue(name, value)));
    return succeeds(() => this.#api.LMSCommit('')) && accepted.every(Boolean);
  }

  finish(): void {
    // Moodle takes a visit that ends with no status for a complete one, even a preview.
    if (this.get(STATUS) === 'not attempted') succeeds(() => this.#api.LMSSetValue(STATUS, 'browsed'));
    succeeds(() => this.#api.LMSFinish(''));
  }
}
