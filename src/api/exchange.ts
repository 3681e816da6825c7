import type { Refusal } from '../errors/refusal.ts';

export const MEDIA_TYPES = {
  json: 'application/json; charset=utf-8',
  problem: 'application/problem+json; charset=utf-8',
  binary: 'application/octet-stream',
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

export function refused(refusal: Refusal): Outcome {
  const { problem } = refusal;
  return { status: problem.status, type: MEDIA_TYPES.problem, body: JSON.stringify(problem) };
}
