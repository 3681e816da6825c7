import { DEFAULT_LIMITS, forEachLimit, LIMITS, type LimitName } from '../../schemas/constants/limits.ts';
import type { Limits } from '../../schemas/limits.ts';
import { defaultWorkers } from './cluster/cores.ts';

/** How a setting's text is read. `read` gives undefined for text that is not `expected`. */
export interface Kind<Value> {
  /** What stands for the value in the help; nothing for a switch. */
  readonly placeholder: string;
  readonly expected: string;
  read(text: string): Value | undefined;
}

export interface Setting<Value> {
  readonly kind: Kind<Value>;
  readonly defaultValue: Value;
  readonly help: string;
}

const integer = (min: number, max = Number.MAX_SAFE_INTEGER, placeholder = 'N'): Kind<number> => ({
  placeholder,
  expected: `a whole number ${max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`}`,
  read: (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined),
});

/** Node's timers hold 31 bits, and a longer one fires at once. */
export const LONGEST_TIMER = 2 ** 31 - 1;

const milliseconds = (min: number): Kind<number> => integer(min, LONGEST_TIMER, 'MS');

const nonEmpty = (placeholder: string): Kind<string> => ({
  placeholder,
  expected: 'some text',
  read: (text) => text || undefined,
});

const list = (placeholder: string, expected: string, item: RegExp): Kind<readonly string[]> => ({
  placeholder,
  expected: `${expected}, separated by commas`,
  read: (text) => {
    const items = text.split(',').map((part) => part.trim());
    return items.every((part) => item.test(part)) ? items : undefined;
  },
});

const oneOf = (...choices: string[]): Kind<string> => ({
  placeholder: 'WORD',
  expected: `one of ${choices.join(', ')}`,
  read: (text) => choices.find((choice) => choice === text.toLowerCase()),
});

const SWITCH: Kind<boolean> = {
  placeholder: '',
  expected: 'true or false',
  read: (text) => (/^(true|1)$/i.test(text) ? true : /^(false|0)$/i.test(text) ? false : undefined),
};

const setting = <Value>(kind: Kind<Value>, defaultValue: NoInfer<Value>, help: string): Setting<Value> => ({
  kind,
  defaultValue,
  help,
});

export const SETTINGS = {
  host: setting(nonEmpty('ADDRESS'), '127.0.0.1', 'where to listen; 0.0.0.0 for all interfaces'),
  port: setting(integer(0, 65535), 3000, 'the port; 0 picks a free one. PORT works too'),
  levels: setting(nonEmpty('DIR'), '', 'load named levels from this directory'),
  apiKeys: setting(list('KEYS', 'keys without spaces', /^[!-~]+$/), [], 'require one of these bearer keys'),
  corsOrigins: setting(
    list('ORIGINS', '* or origins such as https://example.com', /^(\*|[a-z][\w+.-]*:\/\/[^/\s]+)$/),
    [],
    'let pages of these origins call the API; * for all',
  ),
  compress: setting(SWITCH, false, 'compress answers for callers that accept it'),
  accessLog: setting(SWITCH, false, 'log one line for each request'),
  logLevel: setting(oneOf('silent', 'error', 'warn', 'info', 'debug'), 'info', 'silent, error, warn, info or debug'),
  workers: setting(integer(1, 256), defaultWorkers(), 'processes, each of which runs one long request at a time'),
  workerMemory: setting(integer(32, 2 ** 20, 'MIB'), 768, 'heap of each worker'),
  queue: setting(integer(0), 256, 'long requests that may wait for a worker'),
  inFlightBytes: setting(integer(1), 256 * 2 ** 20, 'bytes of large bodies and answers held at once'),
  uploadTimeout: setting(milliseconds(1), 30_000, 'time to send a request, or to stall on an answer'),
  // Longer than the 60 s after which nginx and most cloud balancers drop an idle connection, so that they close first.
  keepAliveTimeout: setting(milliseconds(1), 75_000, 'time to keep an idle connection'),
  drainDelay: setting(milliseconds(0), 1000, 'after SIGTERM, time to go on serving while /ready says 503'),
  shutdownTimeout: setting(milliseconds(1), 25_000, 'after that, time for accepted requests to finish'),
};

/** Past these, a text would not fit in a string, or nested `data` would overflow the stack. */
const HIGHEST: Partial<Limits> = { bodyBytes: 500_000_000, responseBytes: 500_000_000, depth: 1000 };

export const LIMIT_SETTINGS: Record<LimitName, Setting<number>> = forEachLimit((name) =>
  setting(integer(1, HIGHEST[name]), DEFAULT_LIMITS[name], LIMITS[name].counts),
);

export type Settings = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['defaultValue'] } & {
  readonly limits: Limits;
};
