import autocannon from 'autocannon';
import { JSON_TYPE } from '../../harness/client.ts';

export * from '../../harness/client.ts';

export async function bombard(url: string, body: Buffer, seconds: number): Promise<autocannon.Result> {
  return autocannon({ url, method: 'POST', headers: JSON_TYPE, body, connections: 32, duration: seconds });
}

/** Requests a second under autocannon, all of which must succeed. */
export async function rateOf(url: string, body: Buffer, seconds: number): Promise<number> {
  const { requests, duration, errors, non2xx } = await bombard(url, body, seconds);
  if (errors + non2xx > 0) throw new Error(`${errors + non2xx} requests to ${url} failed`);
  return requests.total / duration;
}
