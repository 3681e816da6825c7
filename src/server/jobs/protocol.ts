// What the main thread and a worker thread send each other. The worker's first message says that it has loaded. After
// that it is sent one `Job` at a time, and answers each with a `WorkerReply`.
import type { Limits } from '../../../schemas/limits.ts';
import type { Outcome } from '../../api/exchange.ts';
import type { Refusal } from '../../errors/refusal.ts';
import type { PackedLevel } from '../../levels/sharing/packed-level.ts';
import type { JobSize } from './sizes.ts';

export interface WorkerSetup {
  readonly size: JobSize;
  readonly limits: Limits;
  readonly levels: ReadonlyMap<string, PackedLevel>;
  /** In MiB. */
  readonly workerMemory: number;
}

export interface WorkerData extends WorkerSetup {
  /** One shared cell that is 1 once the caller has hung up, since a busy thread reads no messages. */
  readonly cancelled: Int32Array;
}

/** A job that proves too large for the thread hands its body back. */
export type JobResult = Outcome | Uint8Array;

export type WorkerReply = JobResult | Pick<Refusal, 'code' | 'reason' | 'pointer' | 'limit'>;

/** The memory behind some bytes, if it is theirs alone and so can be handed to another thread without a copy. */
export function transferable({ buffer }: Uint8Array): ArrayBuffer[] {
  // Node cuts its small buffers from a shared one.
  return buffer instanceof ArrayBuffer && buffer.byteLength > 2 * Buffer.poolSize ? [buffer] : [];
}
