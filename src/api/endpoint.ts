import type { Budget } from '../engine/budget.ts';
import type { Levels } from '../engine/scene/level.ts';
import { MEDIA_TYPES, type Message, type Outcome } from './exchange.ts';
import { readJson } from './input/read-json.ts';
import { refuseOptionsInUrl } from './input/url-options.ts';
import { withValid } from './input/validate.ts';
import { type AnyOperation, perform, withAdvice } from './operation.ts';
import { writeJson } from './write-json.ts';

/** A short answer is quickest as a string, which Node sends in one write with the headers. */
const MAX_RESULTS_AS_TEXT = 32;

/** An operation as the service runs it: bytes in, bytes out. It may throw a `Refusal`. */
export function respond(operation: AnyOperation, message: Message, budget: Budget, levels: Levels): Outcome {
  try {
    return outcomeOf(operation, message, budget, levels);
  } catch (error) {
    throw withAdvice(operation, budget.limits, error);
  }
}

function outcomeOf(operation: AnyOperation, message: Message, budget: Budget, levels: Levels): Outcome {
  if (operation.endpoint) {
    return operation.endpoint(message, budget, {
      read: (use) => withValid(operation.request, readRequest(operation, message, budget), budget, use),
    });
  }
  const answer = perform(operation, readRequest(operation, message, budget), budget, levels);
  if ('mediaType' in operation.answer)
    return textOutcome(`${operation.answer.mediaType}; charset=utf-8`, answer as string, budget);
  return budget.results <= MAX_RESULTS_AS_TEXT
    ? textOutcome(MEDIA_TYPES.json, JSON.stringify(answer), budget)
    : { status: 200, type: MEDIA_TYPES.json, body: writeJson(answer, budget) };
}

function readRequest({ request }: AnyOperation, { bytes, query }: Message, budget: Budget): unknown {
  if (query) refuseOptionsInUrl(query, request.shape);
  return readJson(bytes, budget, request.shape.hint);
}

const MAX_BYTES_PER_CODE_UNIT = 3;
const encoder = new TextEncoder();

function textOutcome(type: string, text: string, budget: Budget): Outcome {
  if (text.length * MAX_BYTES_PER_CODE_UNIT <= budget.limits.responseBytes) return { status: 200, type, body: text };
  budget.require('responseBytes', text.length);
  const body = encoder.encode(text);
  budget.require('responseBytes', body.length);
  return { status: 200, type, body };
}
