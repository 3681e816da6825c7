import { once } from 'node:events';
import autocannon from 'autocannon';
import { JSON_TYPE } from '../../harness/client.ts';

const posting = (url: string, body: Buffer): autocannon.Options => ({
  url,
  method: 'POST',
  headers: JSON_TYPE,
  body,
  connections: 32,
});

const LONGEST_LOAD_SECONDS = 120;

/** Starts autocannon. The function that it returns stops it, and throws if the load had run out before. */
export function bombard(url: string, body: Buffer): () => Promise<autocannon.Result> {
  const load = autocannon({ ...posting(url, body), duration: LONGEST_LOAD_SECONDS }, () => {});
  const done = once(load, 'done');
  return async () => {
    load.stop();
    const result: autocannon.Result = (await done)[0];
    if (result.duration >= LONGEST_LOAD_SECONDS) throw new Error(`The load on ${url} ran out before the trial ended`);
    return result;
  };
}

/**
 * Requests a second under autocannon, all of which must succeed. It sends a fixed number, so that none is left behind to
 * slow whatever is measured next.
 */
export async function rateOf(url: string, body: Buffer, amount: number): Promise<number> {
  const { start, finish, errors, non2xx } = await autocannon({ ...posting(url, body), amount, sampleInt: 5 });
  if (errors + non2xx > 0) throw new Error(`${errors + non2xx} requests to ${url} failed`);
  return (1000 * amount) / (finish.getTime() - start.getTime());
}
