import type { Named, Typed, Validator } from '../../schemas/compiled.ts';
import type { ProblemCode } from '../../schemas/constants/problems.ts';
import type { LimitName, Limits } from '../../schemas/limits.ts';
import type { Budget } from '../engine/budget.ts';
import type { Levels } from '../engine/scene/level.ts';
import { pastLimit, Refusal } from '../errors/refusal.ts';
import type { Message, Outcome } from './exchange.ts';
import { withValid } from './input/validate.ts';

/** What the service and the library need of an operation, whatever its types. */
export interface AnyOperation<Request = unknown, Answer = unknown> {
  /** Its `operationId` in the OpenAPI document. */
  readonly name: string;
  readonly url: string;
  readonly summary: string;
  readonly description: string;
  readonly request: Validator<Request>;
  readonly answer: Named | TextAnswer;
  /** Answers a clean request, or throws a `Refusal`. It never changes the request. */
  compute(request: Request, budget: Budget, levels: Levels): Answer;
  /** The error codes that it can answer with, besides those of its section and of every POST. */
  readonly refusals?: readonly ProblemCode[];
  /** How to get under a limit, where the limit's general advice cannot be followed here. Without a full stop. */
  readonly advice?: Readonly<Partial<Record<LimitName, string>>>;
  /** Copies those parts of an answer that a caller of the library could otherwise change in a request or a level. */
  forLibrary?(answer: Answer): Answer;
  /** If it also reads and writes `application/octet-stream`: the layouts, in words. */
  readonly binary?: { readonly request: string; readonly answer: string };
  /** Reads and writes its own bytes over HTTP. A body that it cannot read itself, it leaves to `json`. */
  endpoint?(message: Message, budget: Budget, json: JsonBody<Request>): Outcome;
  /** Whether it spends its time where no budget is charged, and so must never run on the main thread. */
  readonly isUninterruptible?: boolean;
}

/** All that there is to say about an operation. Its route, its OpenAPI entry and its library function follow from it. */
export interface Operation<Request, Answer> extends AnyOperation<Request, Answer> {
  /** From schemas/generated/validators.ts. */
  readonly request: Validator<Request> & Typed<Request>;
  /** From schemas/generated/names.ts, unless the answer is not JSON. */
  readonly answer: [Answer] extends [string] ? TextAnswer : Typed<Answer>;
  readonly compute: (request: Request, budget: Budget, levels: Levels) => Answer;
}

interface TextAnswer {
  readonly mediaType: string;
  readonly description: string;
}

export interface JsonBody<Request> {
  /** Parses and validates the body, and passes the clean request to `use`. */
  read<Result>(use: (request: Request) => Result): Result;
}

/** Validates a request and answers it, or throws a `Refusal`. */
export function perform<Request, Answer>(
  operation: AnyOperation<Request, Answer>,
  sent: unknown,
  budget: Budget,
  levels: Levels,
): Answer {
  return withValid(operation.request, sent, budget, (request) => operation.compute(request, budget, levels));
}

/** An error that was thrown during an operation, with that operation's advice in place of a limit's general one. */
export function withAdvice({ advice }: Pick<AnyOperation, 'advice'>, limits: Limits, error: unknown): unknown {
  if (!(error instanceof Refusal && error.limit && advice?.[error.limit])) return error;
  const isGeneral = error.reason === pastLimit(error.limit, limits).reason;
  return isGeneral ? pastLimit(error.limit, limits, error.pointer, advice[error.limit]) : error;
}
