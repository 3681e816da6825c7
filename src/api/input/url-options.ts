import type { Shape } from '../../../schemas/compiled.ts';
import { Move } from '../../../schemas/generated/validators.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { inAnyCase } from './shape.ts';

const ON_EVERY_ROUTE = ['touching', 'othersFrom', 'events', 'types'];

const optionalFields = ({ fields = {}, required = [] }: Shape): string[] =>
  Object.keys(fields).filter((field) => !required.includes(field));

const OF_A_MOVE = Object.values(Move.shape.variants ?? {}).flatMap(optionalFields);

/** Gateways add parameters of their own, which do no harm. Ignoring an option of ours would give a wrong answer. */
export function refuseOptionsInUrl(query: Readonly<Record<string, unknown>>, request: Shape): void {
  const hasMoves = request.fields?.moves ?? request.fields?.commands;
  const options = [...ON_EVERY_ROUTE, ...optionalFields(request), ...(hasMoves ? OF_A_MOVE : [])];
  const option = Object.keys(query).find((name) => inAnyCase(name, options));
  if (option === undefined) return;
  const reason = `With a JSON body, the URL takes no ${quote(option)}. Put options in the body.`;
  throw new Refusal('invalid_request', reason);
}
