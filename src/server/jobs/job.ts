import type { Limits } from '../../../schemas/limits.ts';
import { type EndpointName, GEOMETRY_ENDPOINTS } from '../../api/endpoints.ts';
import { type Endpoint, jsonEndpoint, type Message, type Outcome, refused } from '../../api/exchange.ts';
import type { Budget } from '../../engine/budget.ts';
import { pastLimit, Refusal } from '../../engine/refusal.ts';
import type { Levels } from '../../engine/scene/load-scene.ts';
import { importLevels } from '../../levels/import.ts';
import { type Encoding, inflate } from '../../levels/inflate.ts';

const ENDPOINTS: Record<EndpointName, Endpoint> = { ...GEOMETRY_ENDPOINTS, importLevels: jsonEndpoint(importLevels) };

/** One request, as plain data. */
export interface Job extends Message {
  readonly endpoint: EndpointName;
  readonly encoding: Encoding | undefined;
}

/** The main thread and the workers both run this, and so give the same bytes. */
export function runJob(job: Job, budget: Budget, levels: Levels): Outcome {
  try {
    return ENDPOINTS[job.endpoint](job.encoding ? inflated(job, job.encoding, budget.limits) : job, budget, levels);
  } catch (error) {
    if (error instanceof Refusal) return refused(error);
    throw error;
  }
}

function inflated(job: Job, encoding: Encoding, limits: Limits): Message {
  const bytes = inflate(job.bytes, encoding, limits.bodyBytes);
  if (bytes === 'too large') throw pastLimit('bodyBytes', limits);
  if (bytes !== 'corrupt') return { ...job, bytes };
  throw new Refusal(
    'malformed_body',
    `The body is not valid ${encoding}. Compress it again, or correct Content-Encoding.`,
  );
}
