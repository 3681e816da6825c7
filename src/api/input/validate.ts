import type { Fault, Validator } from '../../../schemas/compiled.ts';
import type { Budget } from '../../engine/budget.ts';
import { Refusal } from '../../errors/refusal.ts';
import { isCleanAndWithinLimits, requireWithinLimits, UNLIMITED } from './allowance.ts';
import { explain, inCallersTerms } from './explain.ts';
import { forgive } from './forgive.ts';

/** Returns a clean value itself, and a clean copy of one in a forgiven form. Refuses any other. */
export function validate<Value>({ check, shape }: Validator<Value>, value: unknown, budget: Budget): Value {
  if (check.call(UNLIMITED, value)) return value;
  const clean = forgive(value, shape, budget);
  if (check.call(UNLIMITED, clean)) return clean;
  throw explain((check.errors as Fault[])[0], clean, shape);
}

/** Validates a request and passes it to `use`. A refusal from either step speaks of the request as it was sent. */
export function withValid<Request, Result>(
  validator: Validator<Request>,
  sent: unknown,
  budget: Budget,
  use: (request: Request) => Result,
): Result {
  try {
    if (isCleanAndWithinLimits(sent, validator, budget.limits)) return use(sent);
    requireWithinLimits(sent, budget);
    return use(validate(validator, sent, budget));
  } catch (error) {
    throw error instanceof Refusal ? inCallersTerms(error, sent, validator.shape) : error;
  }
}
