import { SECTIONS } from '../../../routes/sections.ts';
import type { Limits } from '../../../schemas/limits.ts';
import { respond } from '../../api/endpoint.ts';
import type { Message, Outcome } from '../../api/exchange.ts';
import type { AnyOperation } from '../../api/operation.ts';
import { Budget } from '../../engine/budget.ts';
import type { Levels } from '../../engine/scene/level.ts';
import { pastLimit } from '../../errors/refusal.ts';
import { decompress, type Encoding } from './decompress.ts';
import type { JobSize } from './sizes.ts';

/** One request, as plain data that can go to another thread. */
export interface Job extends Message {
  /** The name of the operation. */
  readonly operation: string;
  readonly encoding: Encoding | undefined;
}

/** A thread's rules for the jobs that it runs. */
export interface Runner {
  readonly limits: Limits;
  readonly levels: Levels;
  readonly size: JobSize;
  /** Called several times a millisecond. It may throw a `Refusal`, or `TOO_LARGE`. */
  checkIn(): void;
}

export const TOO_LARGE = Symbol('too large for this thread');

const OPERATIONS = new Map(SECTIONS.flatMap(({ operations }) => operations).map((each) => [each.name, each]));

export const operationOf = ({ operation }: Job): AnyOperation => OPERATIONS.get(operation) as AnyOperation;

/**
 * Answers a job or throws a `Refusal`, alike on every thread. It gives undefined for a job that proves too large for this
 * one. No job changes its input, so it can start again on another.
 */
export function runJob(job: Job, runner: Runner): Outcome | undefined {
  const budget = new Budget(runner.limits, (work) => {
    if (work > runner.size.work) throw TOO_LARGE;
    runner.checkIn();
  });
  try {
    const message = job.encoding ? { ...job, bytes: decompressed(job.bytes, job.encoding, runner) } : job;
    return respond(operationOf(job), message, budget, runner.levels);
  } catch (error) {
    if (error === TOO_LARGE) return undefined;
    throw error;
  }
}

function decompressed(bytes: Uint8Array, encoding: Encoding, { limits, size }: Runner): Uint8Array {
  const body = decompress(bytes, encoding, Math.min(size.bytes, limits.bodyBytes));
  if (body) return body;
  throw size.bytes < limits.bodyBytes ? TOO_LARGE : pastLimit('bodyBytes', limits);
}
