import { LIMITS, type LimitName } from '../../schemas/constants/limits.ts';
import { type ProblemCode, STATUS_BY_CODE } from '../../schemas/constants/problems.ts';
import type { Limits } from '../../schemas/limits.ts';
import type { Problem } from '../../schemas/problem.ts';

interface RefusalDetails {
  /** A JSON Pointer to the fault, from the value at hand. Left out where no one place is at fault. */
  pointer?: string;
  limit?: LimitName;
}

/** A request that cannot be answered. `problem` is what the service sends for it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: ProblemCode;
  readonly reason: string;
  readonly pointer: string | undefined;
  readonly limit: LimitName | undefined;

  constructor(code: ProblemCode, reason: string, { pointer, limit }: RefusalDetails = {}) {
    super(pointer ? `${pointer}: ${reason}` : reason);
    this.code = code;
    this.reason = reason;
    this.pointer = pointer;
    this.limit = limit;
  }

  at(pointer: string): Refusal {
    return new Refusal(this.code, this.reason, { pointer, limit: this.limit });
  }

  get problem(): Problem {
    const { code, pointer, limit } = this;
    return {
      type: `urn:hitbox:problem:${code}`,
      title: code[0].toUpperCase() + code.slice(1).replaceAll('_', ' '),
      status: STATUS_BY_CODE[code],
      detail: this.message,
      code,
      ...(limit && { limit }),
      ...(pointer !== undefined && { errors: [{ pointer, message: this.reason }] }),
    };
  }
}

/**
 * Maps the list at `pointer`. A refusal from inside points from its item, and gets the item's place put in front here,
 * so that no pointer is built for an item that is in order.
 */
export function mapWithPointer<Item, Result>(
  pointer: string,
  items: readonly Item[],
  transform: (item: Item, index: number) => Result,
): Result[] {
  const results = new Array<Result>(items.length);
  let index = 0;
  try {
    for (; index < items.length; index++) results[index] = transform(items[index], index);
  } catch (error) {
    throw withPointer(`${pointer}/${index}`, error);
  }
  return results;
}

/** An error from the value at `pointer`, as seen from further out. */
export function withPointer(pointer: string, error: unknown): unknown {
  return error instanceof Refusal && error.pointer !== undefined ? error.at(pointer + error.pointer) : error;
}

export function pastLimit(limit: LimitName, limits: Limits, pointer?: string, advice?: string): Refusal {
  const { counts, hint } = LIMITS[limit];
  const reason = `More than ${limits[limit].toLocaleString('en-US')} ${counts} (limit "${limit}"). ${advice ?? hint}.`;
  return new Refusal(limit === 'bodyBytes' ? 'body_too_large' : 'limit_exceeded', reason, { pointer, limit });
}

const LONGEST_QUOTE = 120;
const LONGEST_FIELD = 1024;

const cut = (text: string, length: number): string => (text.length > length ? `${text.slice(0, length)}…` : text);

/** A caller's text as it appears in a message: escaped, and cut if long. */
export function quote(value: string | number): string {
  return JSON.stringify(typeof value === 'string' ? cut(value, LONGEST_QUOTE) : value);
}

/** A field's name as a step of a JSON Pointer. A huge name is cut, or an error would be larger than its request. */
export function pointerTo(field: string): string {
  return `/${cut(field, LONGEST_FIELD).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}
