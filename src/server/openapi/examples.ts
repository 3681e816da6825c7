// The document's answers and errors are not written by hand. Each is what the service really says.
import type { Resource } from '../../../routes/route.ts';
import { components } from '../../../schemas/building-blocks.ts';
import { DEFAULT_LIMITS } from '../../../schemas/constants/limits.ts';
import type { ProblemCode } from '../../../schemas/constants/problems.ts';
import type { Problem } from '../../../schemas/problem.ts';
import type { Outcome } from '../../api/exchange.ts';
import type { AnyOperation } from '../../api/operation.ts';
import { pastLimit, type Refusal } from '../../errors/refusal.ts';
import { SMALL } from '../jobs/allowance.ts';
import { type Runner, runJob } from '../jobs/job.ts';
import * as refusals from '../refusals.ts';

/** Every code of a route, with an example where one can be had. */
export type ProblemExamples = Map<ProblemCode, Problem | undefined>;

const OF_EVERY_BODY: readonly ProblemCode[] = ['invalid_request', 'malformed_body', 'limit_exceeded'];

/** How to spoil the JSON of an example request so that it earns a code. */
const MISTAKES: Partial<Record<ProblemCode, (json: string) => string>> = {
  malformed_body: (json) => json.slice(0, -1),
  invalid_request: (json) =>
    json.includes('"width"') ? json.replace('"width"', '"widht"') : json.replace('":', 'z":'),
  limit_exceeded: (json) => '['.repeat(DEFAULT_LIMITS.depth) + json + ']'.repeat(DEFAULT_LIMITS.depth),
  out_of_range: (json) => json.replace(/("x":|"bbox":\[)[\d.]+/, (_, start) => `${start}1e9`),
  duplicate_id: (json) => json.replaceAll(/"id":[^,}]+/g, '"id":"twin"'),
  unknown_object: (json) => json.replace(/"(object|from)":[^,}]+/, '"$1":"nobody"'),
  unknown_collider: (json) => json.replace('"action":"paint"', '$&,"collider":9'),
  empty_mover: (json) => json.replaceAll(/"width":[\d.]+/g, '"width":0').replace('"step"', '"sweep"'),
  unblockable_mover: (json) => json.replace('"id":"player"', '$&,"type":"sensor"'),
  pivot_required: (json) => json.replaceAll('"colliders":[', '$&{"width":1,"height":1},'),
  unknown_type: (json) => json.replace('"id":', '"type":"lava","id":'),
  unknown_level: (json) => json.replace('"scene":{', '$&"level":"nowhere",'),
  incomplete_matrix: (json) => json.replace('"scene":{', '$&"typeNames":["wall"],'),
  invalid_level: (json) => json.replace('orthogonal', 'isometric'),
};

const RUNNER: Runner = {
  limits: DEFAULT_LIMITS,
  levels: new Map(),
  allowance: SMALL,
  mayExceed: () => true,
  checkIn: () => undefined,
};

function exampleRequest({ request }: AnyOperation): string {
  const { examples } = components.get(request.$ref) as { examples?: unknown[] };
  if (!examples) throw new Error(`The schema ${request.$ref} needs an example.`);
  return JSON.stringify(examples[0]);
}

function answerTo(json: string, { name }: AnyOperation): unknown {
  const message = { bytes: Buffer.from(json), query: undefined, isBinary: false, wantsBinary: false };
  const { type, body } = runJob({ ...message, operation: name, encoding: undefined }, RUNNER) as Outcome;
  const text = Buffer.from(body).toString();
  return type.includes('json') ? JSON.parse(text) : text;
}

export const answerToExample = (operation: AnyOperation): unknown => answerTo(exampleRequest(operation), operation);

function provoke(code: ProblemCode, operation: AnyOperation): Problem | undefined {
  const spoiled = MISTAKES[code]?.(exampleRequest(operation));
  const answer = spoiled === undefined ? undefined : (answerTo(spoiled, operation) as Problem);
  return answer?.code === code ? answer : undefined;
}

export function problemsOf(declared: AnyOperation | Resource): ProblemExamples {
  const known: Refusal[] = [refusals.headersTooLarge(), refusals.internalError('5f3a9c1e-42')];
  const problems: ProblemExamples = new Map();
  if ('compute' in declared) {
    for (const code of [...OF_EVERY_BODY, ...(declared.refusals ?? [])]) problems.set(code, provoke(code, declared));
    known.push(refusals.unauthorized(), refusals.uploadTimedOut(), refusals.unsupportedEncoding('zstd'));
    known.push(pastLimit('bodyBytes', DEFAULT_LIMITS), refusals.queueIsFull());
  } else {
    known.push(...(declared.refusals ?? []));
    if (!declared.isOpen) known.push(refusals.unauthorized());
    if (declared.params) known.push(refusals.malformedUrl('FST_ERR_BAD_URL'));
  }
  for (const { code, problem } of known) problems.set(code, problem);
  return problems;
}
