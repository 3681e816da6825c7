import type { Fault, Validator } from '../../../schemas/compiled.ts';
import type { Budget } from '../../engine/budget.ts';
import { Refusal } from '../../errors/refusal.ts';
import { countValues } from './count-values.ts';
import { explain, inCallersTerms } from './explain.ts';
import { normalize } from './normalize.ts';

/** Returns a valid value itself, and a normalized copy of one in another accepted form. Refuses any other. */
export function validate<Value>(validator: Validator<Value>, value: unknown, budget: Budget): Value {
  return validator.check(value) ? value : validCopy(validator, value, budget);
}

/** Validates a request and passes it to `use`. A refusal from either step speaks of the request as it was sent. */
export function withValid<Request, Result>(
  validator: Validator<Request>,
  sent: unknown,
  budget: Budget,
  use: (request: Request) => Result,
): Result {
  try {
    if (countValues(sent, budget).isPlain) return use(validate(validator, sent, budget));
    const copy = validCopy(validator, sent, budget);
    // The copy also has what was behind getters.
    countValues(copy, budget);
    return use(copy);
  } catch (error) {
    throw error instanceof Refusal ? inCallersTerms(error, sent, validator.shape) : error;
  }
}

function validCopy<Value>({ check, shape }: Validator<Value>, value: unknown, budget: Budget): Value {
  const copy = normalize(value, shape, budget);
  if (check(copy)) return copy;
  throw explain((check.errors as Fault[])[0], copy, shape);
}
