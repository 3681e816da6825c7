import autocannon from 'autocannon';
import { JSON_TYPE } from '../../harness/client.ts';

const posting = (url: string, body: Buffer): autocannon.Options => ({
  url,
  method: 'POST',
  headers: JSON_TYPE,
  body,
  connections: 32,
});

export async function bombard(url: string, body: Buffer, seconds: number): Promise<autocannon.Result> {
  return autocannon({ ...posting(url, body), duration: seconds });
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
