import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { components, type Reference } from '../../../schemas/building-blocks.ts';
import type { Budget } from '../../engine/budget.ts';
import { explain } from './explain.ts';
import { forgive } from './forgive.ts';

// Ajv's own coercion stays off: it would read null as 0.
const ajv = new Ajv({
  discriminator: true,
  allowUnionTypes: true,
  verbose: true,
  validateSchema: false,
  meta: false,
});
const checks = new Map<string, ValidateFunction>();

/** Compiles a schema when it is first needed. By then all that it refers to is among the components. */
function checkFor<Value>({ $ref }: Reference<Value>): ValidateFunction<Value> {
  if (!checks.has($ref)) {
    for (const [name, schema] of components) if (!(name in ajv.refs)) ajv.addSchema(schema);
    checks.set($ref, ajv.getSchema($ref) as ValidateFunction);
  }
  return checks.get($ref) as ValidateFunction<Value>;
}

/** Returns a clean value itself, and a clean copy of one in a forgiven form. Refuses any other. */
export function validate<Value>(schema: Reference<Value>, value: unknown, budget: Budget): Value {
  const check = checkFor(schema);
  if (check(value)) return value;
  // Verbose errors point into the request, and would keep all of it in memory.
  check.errors = null;
  const clean = forgive(value, schema, budget);
  if (check(clean)) return clean;
  const [error] = check.errors as unknown as ErrorObject[];
  check.errors = null;
  throw explain(error);
}
