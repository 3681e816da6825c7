import { STATUS_CODES } from 'node:http';
import type { Resource } from '../../../routes/route.ts';
import type { Named } from '../../../schemas/compiled.ts';
import { type ProblemCode, STATUS_BY_CODE } from '../../../schemas/constants/problems.ts';
import { Problem } from '../../../schemas/generated/names.ts';
import { MEDIA_TYPES } from '../../api/exchange.ts';
import type { AnyOperation } from '../../api/operation.ts';
import { HEADERS_BY_STATUS } from '../http/problems.ts';
import { answerToExample, type ProblemExamples, problemsOf } from './examples.ts';
import { MEANINGS } from './meanings.ts';

export const referenceTo = (component: string): string => `#/components/schemas/${component}`;

const schemaOf = ({ $ref }: Named): object => ({ $ref: referenceTo($ref) });

/** The `requestBody` and the `responses` of a route in the OpenAPI document. */
export function bodiesOf(declared: AnyOperation | Resource): object {
  const errors = errorResponses(problemsOf(declared));
  if (!('compute' in declared)) {
    const content = contentOf(declared.answer, declared.example);
    return { responses: { 200: { description: descriptionOf(declared.answer, 'The answer.'), content }, ...errors } };
  }
  const { request, answer, binary } = declared;
  const description = descriptionOf(answer, 'The example is the answer to the example request.');
  const content = { ...contentOf(answer, answerToExample(declared)), ...binaryContent(binary?.answer) };
  return {
    requestBody: {
      required: true,
      content: { 'application/json': { schema: schemaOf(request) }, ...binaryContent(binary?.request) },
    },
    responses: { 200: { description, content }, ...errors },
  };
}

const descriptionOf = (answer: AnyOperation['answer'], ofJson: string): string =>
  'mediaType' in answer ? answer.description : ofJson;

function contentOf(answer: AnyOperation['answer'], example: unknown): object {
  if (!('mediaType' in answer)) return { 'application/json': { schema: schemaOf(answer), example } };
  return { [answer.mediaType]: { schema: { type: 'string' }, example } };
}

function binaryContent(layout: string | undefined): object {
  if (layout === undefined) return {};
  return { [MEDIA_TYPES.binary]: { schema: { description: layout, type: 'string', format: 'binary' } } };
}

function errorResponses(problems: ProblemExamples): Record<number, object> {
  const codes = [...problems.keys()];
  const statuses = new Set(codes.map((code) => STATUS_BY_CODE[code]));
  return Object.fromEntries(
    [...statuses].map((status) => {
      const itsCodes = codes.filter((code) => STATUS_BY_CODE[code] === status);
      return [status, errorResponse(status, itsCodes, problems)];
    }),
  );
}

function errorResponse(status: number, codes: readonly ProblemCode[], problems: ProblemExamples): object {
  const meanings = codes.map((code) => `- \`${code}\`: ${MEANINGS[code]}`);
  const examples = codes.filter((code) => problems.get(code)).map((code) => [code, { value: problems.get(code) }]);
  const headers = Object.entries(HEADERS_BY_STATUS[status] ?? {}).map(([name, value]) => [
    name,
    { description: `\`${value}\``, schema: { type: 'string' } },
  ]);
  return {
    description: [`${STATUS_CODES[status]}. Its \`code\` is:`, '', ...meanings].join('\n'),
    ...(headers.length > 0 && { headers: Object.fromEntries(headers) }),
    content: { 'application/problem+json': { schema: schemaOf(Problem), examples: Object.fromEntries(examples) } },
  };
}
