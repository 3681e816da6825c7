import { ask, bytesOf } from '../../harness/client.ts';
import { interleaved, progress } from './measure.ts';
import { atMost, figure } from './report.ts';

/** A request, and the words for it. */
export type Work = readonly [what: string, request: unknown];

export const GROWTH_HEAD = ['Work', 'Against', 'Time ratio', 'Target'];

/** Sends a request once, and gives the milliseconds that it took. */
export function timer(url: string, request: unknown): () => Promise<number> {
  const body = bytesOf(request);
  return async () => (await ask(url, body)).milliseconds;
}

/** A row of a table: how many times as long one request takes as another. */
export async function growth(url: string, [what, more]: Work, [against, less]: Work, most: number): Promise<string[]> {
  progress(what);
  const times = await interleaved({ more: timer(url, more), less: timer(url, less) }, 15, 3);
  return [
    `${what}, ${figure(times.more)} ms`,
    `${against}, ${figure(times.less)} ms`,
    ...atMost(times.more / times.less, most),
  ];
}
