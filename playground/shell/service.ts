import type { Problem } from '../../src/api/engine.ts';
import { byId } from './dom.ts';
import { type Exchange, showExchange } from './inspector.ts';

/** A call that takes longer than this gets a notice. */
const SLOW_MILLISECONDS = 700;

export interface CallOptions {
  /** Its tab in the inspector; the last part of the path if left out. */
  readonly label?: string;
  /** `front` brings that tab forward, `behind` only fills it, and `none` makes no tab. */
  readonly tab?: 'front' | 'behind' | 'none';
  /** Makes it a background call: only this signal aborts it, and the page shows no notice while it waits. */
  readonly signal?: AbortSignal;
}

interface Reply<Answer> {
  readonly answer: Answer;
  readonly requestBytes: number;
  readonly milliseconds: number;
}

/** The service refused, in its own words, or did not answer: then the status is 0. */
export class ServiceError extends Error {
  readonly status: number;
  readonly problem?: Partial<Problem>;

  constructor(message: string, status = 0, problem?: Partial<Problem>) {
    super(message);
    this.status = status;
    this.problem = problem;
  }
}

let calls = new AbortController();
const slowCalls = new Set<Exchange>();
let apiKey = '';

/** Ends the calls that are under way. Without a reason, they end in silence. */
export function abortCalls(reason?: Error): void {
  calls.abort(reason);
  calls = new AbortController();
}

byId('cancel').addEventListener('click', () => abortCalls(new ServiceError('The request was cancelled.')));

// The field is emptied, so that the next key is not typed onto the end of a wrong one.
byId('failure').addEventListener('submit', () => {
  const field = byId<HTMLInputElement>('key');
  // No key has other characters, and a header cannot hold them.
  apiKey = field.value.trim().replace(/[^ -~]/g, '?') || apiKey;
  field.value = '';
});

export const call = async <Answer>(path: string, body?: unknown, options?: CallOptions): Promise<Answer> =>
  (await timedCall<Answer>(path, body, options)).answer;

/** Calls the service that served this page, and shows the exchange. The path is relative, so any prefix is kept. */
export async function timedCall<Answer>(
  path: string,
  body: unknown,
  options: CallOptions = {},
): Promise<Reply<Answer>> {
  const { label = path.replace(/.*\//, ''), tab = 'front', signal = calls.signal } = options;
  const request = JSON.stringify(body) as string | undefined;
  const requestBytes = new Blob([request ?? '']).size;
  const exchange: Exchange = {
    label,
    url: new URL(path, document.baseURI),
    request,
    requestBytes,
    hasKey: apiKey !== '',
  };
  const show = (response: Exchange['response']): void => {
    if (tab !== 'none') showExchange({ ...exchange, response }, tab === 'front');
  };
  const timer = setTimeout(() => {
    show('waiting');
    if (!options.signal) markSlow(exchange, true);
  }, SLOW_MILLISECONDS);

  const startedAt = performance.now();
  try {
    const headers = { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
    const response = await fetch(exchange.url, { method: request ? 'POST' : 'GET', headers, body: request, signal });
    const text = await response.text();
    const answer = parseAnswer(text, response.headers.get('content-type') ?? '');
    const milliseconds = performance.now() - startedAt;
    show({ status: response.status, answer: answer ?? text, milliseconds });
    if (!response.ok || !answer) throw errorFor(response.status, answer as Partial<Problem>, exchange.hasKey);
    return { answer: answer as Answer, requestBytes, milliseconds };
  } catch (error) {
    if ((error as Error).name === 'AbortError' || (error instanceof ServiceError && error.status !== 0)) throw error;
    show('no answer');
    throw signal.reason ?? new ServiceError('The service does not answer. Is it still running?');
  } finally {
    clearTimeout(timer);
    markSlow(exchange, false);
  }
}

/** The service answers in JSON or SVG. Anything else, such as a proxy's login page, gives undefined. */
function parseAnswer(text: string, contentType: string): unknown {
  if (contentType.startsWith('image/svg+xml')) return text;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function errorFor(status: number, problem: Partial<Problem> | undefined, hasKey: boolean): ServiceError {
  const keyAdvice = hasKey ? 'That API key is not valid. Enter another.' : 'This service needs an API key. Enter one.';
  const foreign = `The answer, with status ${status}, is not from Hitbox. Check the proxy or gateway in front of it.`;
  return new ServiceError(status === 401 ? keyAdvice : (problem?.detail ?? foreign), status, problem);
}

function markSlow(exchange: Exchange, isSlow: boolean): void {
  if (isSlow) slowCalls.add(exchange);
  else slowCalls.delete(exchange);
  byId('waiting').hidden = slowCalls.size === 0;
  document.body.classList.toggle('waiting', slowCalls.size > 0);
}
