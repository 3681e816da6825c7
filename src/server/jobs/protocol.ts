import type { Limits } from '../../../schemas/limits.ts';
import type { Outcome } from '../../api/exchange.ts';
import type { SharedLevel } from '../../levels/sharing/shared-level.ts';
import type { Job } from './job.ts';

/** What each worker is given once. It answers with its thread's id when it has loaded. */
export interface WorkerSetup {
  readonly limits: Limits;
  readonly levels: ReadonlyMap<string, SharedLevel>;
  /** In MiB. */
  readonly workerMemory: number;
  /** The cells of the `LongSlots`. */
  readonly slots: Int32Array;
}

export interface Task {
  readonly id: number;
  readonly job: Job;
  /** One shared cell that holds a STAGE, since a busy worker reads no messages. */
  readonly stage: Int32Array;
}

/** A job that proves long and finds no slot hands its bytes back. */
export type TaskResult = Outcome | Uint8Array;

export const STAGE = { waiting: 0, running: 1, cancelled: 2 } as const;

/** The memory behind some bytes, if it is theirs alone and so can be handed to another thread without a copy. */
export function transferable({ buffer }: Uint8Array): ArrayBuffer[] {
  // Node cuts its small buffers from a shared one.
  return buffer instanceof ArrayBuffer && buffer.byteLength > 2 * Buffer.poolSize ? [buffer] : [];
}
