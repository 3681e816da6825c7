import type { ErrorObject } from 'ajv';
import { didYouMean } from '../../engine/did-you-mean.ts';
import { pointerTo, quote, Refusal } from '../../engine/refusal.ts';
import { type SchemaNode, variantsOf } from './schema-node.ts';

const TYPE_WORDS: Readonly<Record<string, string>> = {
  number: 'a number',
  integer: 'a whole number',
  string: 'a string',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const invalid = (pointer: string, reason: string): Refusal => new Refusal('invalid_request', reason, { pointer });

export function unknownField(sent: string, fields: readonly string[]): Refusal {
  const mend = didYouMean(sent, fields) ?? `Remove it; the fields here are ${fields.map(quote).join(', ')}.`;
  return invalid(pointerTo(sent), `There is no field ${quote(sent)} here. ${mend}`);
}

/** Puts a verbose Ajv error into words that say how to mend it. */
export function explain({ keyword, instancePath, params, data, parentSchema, message }: ErrorObject): Refusal {
  const node = parentSchema as SchemaNode;
  const here = (reason: string): Refusal => invalid(instancePath, reason);
  switch (keyword) {
    case 'required':
      return invalid(
        instancePath + pointerTo(params.missingProperty),
        `Missing. Add ${quote(params.missingProperty)}.`,
      );
    case 'discriminator':
      return invalid(instancePath + pointerTo(params.tag), notOneOf([...variantsOf(node).keys()], params.tagValue));
    case 'enum':
      return here(notOneOf(params.allowedValues, data));
    case 'type':
      if (node.enum) return here(notOneOf(node.enum, data));
      return here(`${instancePath ? 'Must' : 'The request must'} be ${typeInWords(node)}, not ${describe(data)}.`);
    case 'minimum':
      return here(`Must be at least ${params.limit}, not ${data}.`);
    case 'exclusiveMinimum':
      return here(`Must be more than ${params.limit}, not ${data}.`);
    case 'maximum':
      return here(`Must be at most ${params.limit}, not ${data}.`);
    case 'minLength':
      return here('Must not be empty. Fill it in, or leave it out.');
    case 'maxLength':
      return here(`Must have at most ${params.limit} characters. Shorten it.`);
    case 'maxItems':
      return here(`Must have at most ${params.limit} items. Shorten it.`);
    case 'uniqueItems':
      return here(
        `Items ${Math.min(params.i, params.j)} and ${Math.max(params.i, params.j)} are the same. Change one.`,
      );
    default:
      return here(`It ${message}.`);
  }
}

function notOneOf(words: readonly string[], sent: unknown): string {
  const hint = typeof sent === 'string' && didYouMean(sent, words);
  return `Must be one of ${words.map(quote).join(', ')}, not ${describe(sent)}.${hint ? ` ${hint}` : ''}`;
}

function typeInWords({ type = [] }: SchemaNode): string {
  return [type]
    .flat()
    .map((name) => TYPE_WORDS[name])
    .join(' or ');
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${quote(value)}`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
