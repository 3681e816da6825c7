import { STATUS_CODES } from 'node:http';
import type { Resource } from '../../../routes/route.ts';
import { DEFAULT_LIMITS } from '../../../schemas/constants/limits.ts';
import type { ProblemCode } from '../../../schemas/constants/problems.ts';
import * as names from '../../../schemas/generated/names.ts';
import type { Problem } from '../../../schemas/problem.ts';
import type { AnyOperation } from '../../api/operation.ts';
import { pastLimit, type Refusal } from '../../errors/refusal.ts';
import { HEADERS_BY_STATUS } from '../http/problems.ts';
import * as refusals from '../refusals.ts';
import { exampleOf } from './error-examples.ts';
import { MEANINGS } from './meanings.ts';
import { publish } from './schemas.ts';

const OF_EVERY_BODY: readonly ProblemCode[] = ['invalid_request', 'malformed_body', 'limit_exceeded'];

/** The error responses of a route, by status. Each explains its codes, and has an example of each. */
export function errorResponses(declared: AnyOperation | Resource): Record<number, object> {
  const problems = refusalsOf(declared).map(({ problem }) => problem);
  return Object.fromEntries(
    problems.map(({ status }) => [status, responseWith(problems.filter((problem) => problem.status === status))]),
  );
}

function refusalsOf(declared: AnyOperation | Resource): Refusal[] {
  const ofEveryRoute = [refusals.headersTooLarge(), refusals.internalError('5f3a9c1e-42')];
  if (!('compute' in declared)) {
    return [
      ...ofEveryRoute,
      ...(declared.refusals ?? []),
      ...(declared.isOpen ? [] : [refusals.unauthorized()]),
      ...(declared.params ? [refusals.malformedUrl('FST_ERR_BAD_URL')] : []),
    ];
  }
  return [
    ...ofEveryRoute,
    ...Array.from(new Set([...OF_EVERY_BODY, ...(declared.refusals ?? [])]), exampleOf),
    refusals.unauthorized(),
    refusals.uploadTimedOut(),
    refusals.unsupportedEncoding('zstd'),
    pastLimit('bodyBytes', DEFAULT_LIMITS),
    refusals.queueIsFull(),
    refusals.outOfMemory(),
  ];
}

/** The problems all have one status. */
function responseWith(problems: readonly Problem[]): object {
  const [{ status }] = problems;
  const meanings = problems.map(({ code }) => `- \`${code}\`: ${MEANINGS[code]}`);
  const examples = Object.fromEntries(problems.map((value) => [value.code, { value }]));
  const headers = Object.entries(HEADERS_BY_STATUS[status] ?? {}).map(([name, value]) => [
    name,
    { description: `\`${value}\``, schema: { type: 'string' } },
  ]);
  return {
    description: [`${STATUS_CODES[status]}. Its \`code\` is:`, '', ...meanings].join('\n'),
    ...(headers.length > 0 && { headers: Object.fromEntries(headers) }),
    content: { 'application/problem+json': { schema: publish(names.Problem), examples } },
  };
}
