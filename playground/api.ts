import type { MoveAnswer, MoveRequest, Problem } from '../src/api/engine.ts';
import { byId } from './dom.ts';
import { clearError, showAnswer, showRequest } from './inspector.ts';

/** Calls the service that served this page, and shows the exchange. A refusal is thrown, in the service's own words. */
export async function call<Answer>(path: string, body?: unknown): Promise<Answer> {
  const url = new URL(path, document.baseURI);
  const key = byId<HTMLInputElement>('key').value.trim();
  const headers = {
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${encodeNonAscii(key)}` }),
  };
  showRequest(url, body, key !== '');
  const startedAt = performance.now();
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers,
    body: JSON.stringify(body),
  }).catch(() => {
    showAnswer('none', '');
    throw new Error('The service does not answer. Is it still running?');
  });
  const answer: unknown = await (response.headers.get('content-type')?.includes('json')
    ? response.json()
    : response.text());
  showAnswer(`${response.status} in ${Math.round(performance.now() - startedAt)} ms`, answer);

  byId('key-form').hidden = response.status !== 401;
  if (response.status === 401)
    throw new Error(key ? 'That API key is not valid. Enter another.' : 'This service needs an API key. Enter one.');
  if (!response.ok)
    throw new Error((answer as Partial<Problem>).detail ?? `The answer was ${response.status}. Try again.`);
  clearError();
  return answer as Answer;
}

export const move = (request: MoveRequest): Promise<MoveAnswer> => call('v1/scenes/move', request);

/** No key has such characters, and a header cannot hold them. */
const encodeNonAscii = (key: string): string => key.replace(/[^ -~]/g, '?');
