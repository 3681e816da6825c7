import type { Limits } from '../../../schemas/limits.ts';
import { respond } from '../../api/endpoint.ts';
import { type Message, type Outcome, refused } from '../../api/exchange.ts';
import type { AnyOperation } from '../../api/operation.ts';
import { Budget } from '../../engine/budget.ts';
import type { Levels } from '../../engine/scene/level.ts';
import { pastLimit, Refusal } from '../../errors/refusal.ts';
import type { Allowance } from './allowance.ts';
import { decompress, type Encoding } from './decompress.ts';
import { OPERATIONS } from './operations.ts';

/** One request, as plain data. */
export interface Job extends Message {
  /** The name of the operation. */
  readonly operation: string;
  readonly encoding: Encoding | undefined;
}

/** A thread's rules for the job that it runs. */
export interface Runner {
  readonly limits: Limits;
  readonly levels: Levels;
  readonly allowance: Allowance;
  /** Asked when the job has passed the allowance: may it go on all the same? */
  mayExceed(): boolean;
  /** Called several times a millisecond. It may throw a `Refusal`, or `INTERRUPTED`. */
  checkIn(): void;
}

export const INTERRUPTED = Symbol('interrupted');

export const operationOf = ({ operation }: Job): AnyOperation => OPERATIONS.get(operation) as AnyOperation;

/**
 * The main thread and the workers both run this, and so give the same bytes. It gives undefined for a job that was
 * interrupted. No job changes its input, so that one can start again elsewhere.
 */
export function runJob(job: Job, runner: Runner): Outcome | undefined {
  const budget = new Budget(runner.limits, (work) => {
    if (work > runner.allowance.work && !runner.mayExceed()) throw INTERRUPTED;
    runner.checkIn();
  });
  try {
    const message = job.encoding ? { ...job, bytes: decompressed(job.bytes, job.encoding, runner) } : job;
    return respond(operationOf(job), message, budget, runner.levels);
  } catch (error) {
    if (error === INTERRUPTED) return undefined;
    if (error instanceof Refusal) return refused(error);
    throw error;
  }
}

function decompressed(bytes: Uint8Array, encoding: Encoding, runner: Runner): Uint8Array {
  const { limits, allowance } = runner;
  let body = decompress(bytes, encoding, Math.min(allowance.bytes, limits.bodyBytes));
  if (!body && allowance.bytes < limits.bodyBytes) {
    if (!runner.mayExceed()) throw INTERRUPTED;
    body = decompress(bytes, encoding, limits.bodyBytes);
  }
  if (!body) throw pastLimit('bodyBytes', limits);
  return body;
}
