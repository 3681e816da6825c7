import { post } from '../../harness/client.ts';
import type { Call } from '../../harness/endless.ts';
import type { Service } from '../../harness/service.ts';

export interface Waits {
  readonly count: number;
  readonly failed: number;
  /** In milliseconds. */
  readonly longest: number;
}

/** So many clients each send a request, and send it again as soon as it is answered, until `end` settles. */
export async function crowd(
  { origin }: Service,
  clients: number,
  { path, body }: Call,
  end: Promise<unknown>,
): Promise<Waits> {
  const bytes = Buffer.from(body);
  const waits = { count: 0, failed: 0, longest: 0 };
  let hasEnded = false;
  const ended = end.finally(() => {
    hasEnded = true;
  });
  const client = async (): Promise<void> => {
    while (!hasEnded) {
      const answer = await post(origin + path, bytes).catch(() => undefined);
      waits.count++;
      if (answer?.status !== 200) waits.failed++;
      waits.longest = Math.max(waits.longest, answer?.milliseconds ?? 0);
    }
  };
  await Promise.all([ended, ...Array.from({ length: clients }, client)]);
  return waits;
}

/** Like a crowd, for requests too long to wait for. Returns the function that makes all its clients hang up. */
export function keepBusy({ origin }: Service, clients: number, { path, body }: Call): () => void {
  const controller = new AbortController();
  const client = async (): Promise<void> => {
    while (!controller.signal.aborted) {
      const signal = AbortSignal.any([controller.signal]);
      await (await fetch(origin + path, { method: 'POST', body, signal })).arrayBuffer();
    }
  };
  for (let started = 0; started < clients; started++) client().catch(() => undefined);
  return () => controller.abort();
}
