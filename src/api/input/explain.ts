import type { Fault, Shape } from '../../../schemas/compiled.ts';
import { didYouMean } from '../../errors/did-you-mean.ts';
import { pointerTo, quote, Refusal } from '../../errors/refusal.ts';
import { locate } from './shape.ts';

const TYPE_WORDS: Readonly<Record<string, string>> = {
  number: 'a number',
  integer: 'a whole number',
  string: 'a string',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const invalid = (pointer: string, reason: string): Refusal => new Refusal('invalid_request', reason, { pointer });

export function unknownField(sent: string, fields: readonly string[], hint?: string): Refusal {
  const listed = fields.map(quote).join(', ');
  const fix =
    didYouMean(sent, fields) ??
    (hint ? `The fields are ${listed}. ${hint}` : `Remove it; the fields here are ${listed}.`);
  return invalid(pointerTo(sent), `There is no field ${quote(sent)} here. ${fix}`);
}

/** Puts a fault that validation found in `root` into words that say how to correct it. */
export function explain(fault: Fault, root: unknown, rootShape: Shape): Refusal {
  const { keyword, instancePath, params } = innermost(fault);
  const { value, shape } = locate(instancePath, root, rootShape);
  const { tag = '', variants = {} } = shape;
  const here = (reason: string): Refusal => invalid(instancePath, reason);
  switch (keyword) {
    case 'required':
      return invalid(
        instancePath + pointerTo(params.missingProperty),
        `Missing. Add ${quote(params.missingProperty)}.`,
      );
    case 'discriminator':
      return invalid(
        instancePath + pointerTo(tag),
        notOneOf(Object.keys(variants), (value as Record<string, unknown>)[tag]),
      );
    case 'enum':
    case 'const':
    case 'type':
      return here(wrongKind(instancePath, value, shape));
    case 'minimum':
      return here(`Must be at least ${params.limit}, not ${value}.`);
    case 'exclusiveMinimum':
      return here(`Must be more than ${params.limit}, not ${value}.`);
    case 'maximum':
      return here(`Must be at most ${params.limit}, not ${value}.`);
    case 'minLength':
      return here('Must not be empty. Fill it in, or leave it out.');
    case 'maxLength':
      return here(`Must have at most ${params.limit} characters. Shorten it.`);
    case 'minItems':
    case 'maxItems':
      if (shape.length) return here(`Must have exactly ${shape.length} items, not ${(value as unknown[]).length}.`);
      if (keyword === 'minItems')
        return here(
          `Must have at least ${params.limit} ${params.limit === 1 ? 'item' : 'items'}. Add what is missing.`,
        );
      return here(`Must have at most ${params.limit} items. Shorten it.`);
    case 'uniqueItems':
      return here(
        `Items ${Math.min(params.i, params.j)} and ${Math.max(params.i, params.j)} are the same. Change one.`,
      );
    default:
      return here(`This goes against the schema's ${quote(keyword)}. See /docs for what is allowed.`);
  }
}

function innermost(fault: Fault): Fault {
  const inner = fault.params.inner && innermost(fault.params.inner);
  return inner ? { ...inner, instancePath: fault.instancePath + inner.instancePath } : fault;
}

/** Turns a refusal of the clean copy of a request into one of the request as it was sent. */
export function inCallersTerms(refusal: Refusal, sent: unknown, sentShape: Shape): Refusal {
  if (!refusal.pointer) return refusal;
  const { pointer, value, shape } = locate(refusal.pointer, sent, sentShape);
  // A null is accepted for a field that was left out. If the field then turns out to be needed, the null is the fault.
  const isNeededNull = value === null && refusal.code === 'invalid_request' && shape.types;
  return isNeededNull ? invalid(pointer, wrongKind(pointer, value, shape)) : refusal.at(pointer);
}

function wrongKind(pointer: string, value: unknown, { types = [], words, hint }: Shape): string {
  if (words) return notOneOf(words, value);
  const kinds = types.map((type) => TYPE_WORDS[type]).join(' or ');
  return `${pointer ? 'Must' : 'The request must'} be ${kinds}, not ${describe(value)}.${hint ? ` ${hint}` : ''}`;
}

function notOneOf(words: readonly string[], sent: unknown): string {
  const hint = typeof sent === 'string' && didYouMean(sent, words);
  return `Must be one of ${words.map(quote).join(', ')}, not ${describe(sent)}.${hint ? ` ${hint}` : ''}`;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${quote(value)}`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
