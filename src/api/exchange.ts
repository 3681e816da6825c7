import type { Budget } from '../engine/budget.ts';
import { quote, Refusal } from '../engine/refusal.ts';
import type { Levels } from '../engine/scene/load-scene.ts';
import { readJson } from './input/read-json.ts';
import type { Operation } from './operations.ts';
import { writeJson } from './write-json.ts';

export const MEDIA_TYPES = {
  json: 'application/json; charset=utf-8',
  problem: 'application/problem+json; charset=utf-8',
  binary: 'application/octet-stream',
  svg: 'image/svg+xml; charset=utf-8',
} as const;

/** What matters of an HTTP request, as plain data that can go to a worker. */
export interface Message {
  readonly bytes: Uint8Array;
  readonly query: Readonly<Record<string, unknown>> | undefined;
  readonly isBinary: boolean;
  readonly wantsBinary: boolean;
}

export interface Outcome {
  readonly status: number;
  readonly type: string;
  readonly body: string | Uint8Array;
}

/** Bytes in, bytes out. It may throw a `Refusal`. */
export type Endpoint = (message: Message, budget: Budget, levels: Levels) => Outcome;

export function refused(refusal: Refusal): Outcome {
  const { problem } = refusal;
  return { status: problem.status, type: MEDIA_TYPES.problem, body: JSON.stringify(problem) };
}

export function jsonEndpoint(operate: Operation<unknown>): Endpoint {
  return (message, budget, levels) => {
    const answer = operate(readRequest(message, budget), budget, levels);
    return textOutcome(MEDIA_TYPES.json, writeJson(answer, budget), budget);
  };
}

export function svgEndpoint(operate: Operation<string>): Endpoint {
  return (message, budget, levels) =>
    textOutcome(MEDIA_TYPES.svg, operate(readRequest(message, budget), budget, levels), budget);
}

export function readRequest({ bytes, query }: Message, budget: Budget): unknown {
  if (query) refuseOptionsIn(query);
  return readJson(bytes, budget);
}

/** Gateways add parameters of their own, which do no harm. An option of ours must not be passed over. */
function refuseOptionsIn(query: Readonly<Record<string, unknown>>): void {
  const option = Object.keys(query).find((name) => /^(touching|othersFrom|events|types)$/i.test(name));
  if (option === undefined) return;
  const reason = `With a JSON body, the URL takes no ${quote(option)}. Put options in the body.`;
  throw new Refusal('invalid_request', reason);
}

const MOST_BYTES_PER_CODE_UNIT = 3;
const encoder = new TextEncoder();

function textOutcome(type: string, text: string, budget: Budget): Outcome {
  if (text.length * MOST_BYTES_PER_CODE_UNIT <= budget.limits.responseBytes) return { status: 200, type, body: text };
  budget.require('responseBytes', text.length);
  const body = encoder.encode(text);
  budget.require('responseBytes', body.length);
  return { status: 200, type, body };
}
