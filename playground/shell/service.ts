import type { Problem } from '../../src/api/engine.ts';
import { byId } from './dom.ts';
import { type Exchange, showExchange } from './inspector.ts';

/** A call that takes longer than this gets a notice. */
const PATIENCE_MILLISECONDS = 700;

export interface CallOptions {
  /** Its tab in the inspector; the last part of the path if left out. */
  readonly label?: string;
  /** `front` brings that tab forward, `behind` only fills it, and `none` makes no tab. */
  readonly tab?: 'front' | 'behind' | 'none';
  /** Makes it a side matter: only this ends it, and the page does not say that it waits. */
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

/** Ends the calls that are under way. Without a reason, they end in silence. */
export function abortCalls(reason?: Error): void {
  calls.abort(reason);
  calls = new AbortController();
}

byId('cancel').addEventListener('click', () => abortCalls(new ServiceError('The request was cancelled.')));

export const call = async <Answer>(path: string, body?: unknown, options?: CallOptions): Promise<Answer> =>
  (await timedCall<Answer>(path, body, options)).answer;

/** Calls the service that served this page, and shows the exchange. The path is relative, so any prefix is kept. */
export async function timedCall<Answer>(
  path: string,
  body: unknown,
  options: CallOptions = {},
): Promise<Reply<Answer>> {
  const { label = path.replace(/.*\//, ''), tab = 'front', signal = calls.signal } = options;
  // No key has other characters, and a header cannot hold them.
  const key = byId<HTMLInputElement>('key')
    .value.trim()
    .replace(/[^ -~]/g, '?');
  const request = JSON.stringify(body) as string | undefined;
  const requestBytes = new Blob([request ?? '']).size;
  const exchange: Exchange = { label, url: new URL(path, document.baseURI), request, requestBytes, hasKey: key !== '' };
  const show = (outcome: Exchange['outcome']): void => {
    if (tab !== 'none') showExchange({ ...exchange, outcome }, tab === 'front');
  };
  const timer = setTimeout(() => {
    show('waiting');
    if (!options.signal) markSlow(exchange, true);
  }, PATIENCE_MILLISECONDS);

  const startedAt = performance.now();
  try {
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    const response = await fetch(exchange.url, { method: request ? 'POST' : 'GET', headers, body: request, signal });
    const answer = await (response.headers.get('content-type')?.includes('json') ? response.json() : response.text());
    const milliseconds = performance.now() - startedAt;
    show({ status: response.status, answer, milliseconds });
    if (!response.ok) throw refusalOf(response.status, answer, exchange.hasKey);
    return { answer, requestBytes, milliseconds };
  } catch (error) {
    if ((error as Error).name === 'AbortError' || (error instanceof ServiceError && error.status !== 0)) throw error;
    show('no answer');
    throw signal.reason ?? new ServiceError('The service does not answer. Is it still running?');
  } finally {
    clearTimeout(timer);
    markSlow(exchange, false);
  }
}

function refusalOf(status: number, problem: Partial<Problem>, hasKey: boolean): ServiceError {
  const keyAdvice = hasKey ? 'That API key is not valid. Enter another.' : 'This service needs an API key. Enter one.';
  return new ServiceError(
    status === 401 ? keyAdvice : (problem.detail ?? `The answer was ${status}.`),
    status,
    problem,
  );
}

function markSlow(exchange: Exchange, isSlow: boolean): void {
  if (isSlow) slowCalls.add(exchange);
  else slowCalls.delete(exchange);
  byId('waiting').hidden = slowCalls.size === 0;
  document.body.classList.toggle('waiting', slowCalls.size > 0);
}
