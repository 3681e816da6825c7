import type { Limits } from '../../../schemas/limits.ts';
import type { Outcome } from '../../api/exchange.ts';
import { Budget } from '../../engine/budget.ts';
import type { Levels } from '../../engine/scene/load-scene.ts';
import { inflate } from '../../levels/inflate.ts';
import { type Job, runJob } from './job.ts';

/** A body of this size takes about a millisecond to parse and validate, which cannot be interrupted. */
export const SMALL_BYTES = 64 * 1024;
/** The allowance. It is counted in work, so that a busy machine sends no more to the workers than an idle one. */
const MOST_CHECK_INS = 10;

const ALLOWANCE_SPENT = Symbol('allowance spent');

/** Answers a job on this thread if that is quick. Otherwise it gives up, and the job must start again in a worker. */
export function runInline(job: Job, limits: Limits, levels: Levels): Outcome | undefined {
  if (!isSmall(job)) return undefined;
  let checkIns = 0;
  const budget = new Budget(limits, () => {
    if (++checkIns > MOST_CHECK_INS) throw ALLOWANCE_SPENT;
  });
  try {
    return runJob(job, budget, levels);
  } catch (error) {
    if (error === ALLOWANCE_SPENT) return undefined;
    throw error;
  }
}

function isSmall({ endpoint, bytes, encoding }: Job): boolean {
  // An import spends its time in parsers and in zlib, which charge no budget.
  if (bytes.length > SMALL_BYTES || endpoint === 'importLevels') return false;
  return !encoding || inflate(bytes, encoding, SMALL_BYTES) !== 'too large';
}
