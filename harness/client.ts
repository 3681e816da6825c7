import { Agent, type IncomingHttpHeaders, type OutgoingHttpHeaders, request } from 'node:http';
import type { Received } from './answer-checker.ts';

export interface Exchange extends Received {
  readonly headers: IncomingHttpHeaders;
  /** From the first byte sent to the last byte received. */
  readonly milliseconds: number;
}

export const JSON_TYPE = { 'content-type': 'application/json' };
export const BINARY = { 'content-type': 'application/octet-stream', accept: 'application/octet-stream' };

const PATIENCE_MILLISECONDS = 120_000;
const agent = new Agent({ keepAlive: true });

export const bytesOf = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

export function send(
  method: string,
  url: string,
  body: Uint8Array | string | undefined,
  headers: OutgoingHttpHeaders,
): Promise<Exchange> {
  return new Promise((resolve, reject) => {
    const startedAt = performance.now();
    const outgoing = request(url, { method, agent, headers, timeout: PATIENCE_MILLISECONDS }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        const milliseconds = performance.now() - startedAt;
        const { statusCode: status = 0, headers } = response;
        resolve({ status, headers, type: headers['content-type'] ?? '', body: Buffer.concat(chunks), milliseconds });
      });
    });
    outgoing
      .on('timeout', () => outgoing.destroy(new Error('No answer')))
      .on('error', reject)
      .end(body);
  });
}

export const post = (url: string, body: Uint8Array, headers: OutgoingHttpHeaders = JSON_TYPE): Promise<Exchange> =>
  send('POST', url, body, headers);

/** As `post`, for a request that must succeed. */
export async function ask(url: string, body: Uint8Array, headers?: OutgoingHttpHeaders): Promise<Exchange> {
  const exchange = await post(url, body, headers);
  if (exchange.status !== 200) throw new Error(`${url} answered ${exchange.status}: ${exchange.body}`);
  return exchange;
}
