import { Budget } from '../engine/budget.ts';
import { type Operation, perform, withAdvice } from './operation.ts';
import { type Options, readOptions } from './options.ts';

/** Answers as the route of the same name does, or throws a `Refusal` whose `problem` is the route's error. */
export type Route<Request, Answer> = (request: Request, options?: Options) => Answer;

/** An operation as the library exports it. */
export function asFunction<Request, Answer>(operation: Operation<Request, Answer>): Route<Request, Answer> {
  return (request, options) => {
    const { limits, levels } = readOptions(options);
    try {
      const answer = perform(operation, request, new Budget(limits), levels);
      return operation.forLibrary ? operation.forLibrary(answer) : answer;
    } catch (error) {
      throw withAdvice(operation, limits, error);
    }
  };
}
