import type { Limits } from '../../../schemas/limits.ts';
import { respond } from '../../api/endpoint.ts';
import { type Message, type Outcome, refused } from '../../api/exchange.ts';
import type { AnyOperation } from '../../api/operation.ts';
import type { Budget } from '../../engine/budget.ts';
import type { Levels } from '../../engine/scene/load-scene.ts';
import { pastLimit, Refusal } from '../../errors/refusal.ts';
import { type Encoding, inflate } from '../../levels/inflate.ts';
import { OPERATIONS } from './operations.ts';

/** One request, as plain data. */
export interface Job extends Message {
  /** The name of the operation. */
  readonly operation: string;
  readonly encoding: Encoding | undefined;
}

export const operationOf = ({ operation }: Job): AnyOperation => OPERATIONS.get(operation) as AnyOperation;

/** The main thread and the workers both run this, and so give the same bytes. */
export function runJob(job: Job, budget: Budget, levels: Levels): Outcome {
  try {
    const message = job.encoding ? inflated(job, job.encoding, budget.limits) : job;
    return respond(operationOf(job), message, budget, levels);
  } catch (error) {
    if (error instanceof Refusal) return refused(error);
    throw error;
  }
}

function inflated(job: Job, encoding: Encoding, limits: Limits): Message {
  const bytes = inflate(job.bytes, encoding, limits.bodyBytes);
  if (bytes === 'too large') throw pastLimit('bodyBytes', limits);
  if (bytes !== 'corrupt') return { ...job, bytes };
  throw new Refusal(
    'malformed_body',
    `The body is not valid ${encoding}. Compress it again, or correct Content-Encoding.`,
  );
}
