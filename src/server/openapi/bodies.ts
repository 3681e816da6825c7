import type { Resource } from '../../../routes/route.ts';
import { components } from '../../../schemas/building-blocks.ts';
import { DEFAULT_LIMITS } from '../../../schemas/constants/limits.ts';
import { MEDIA_TYPES } from '../../api/exchange.ts';
import { type AnyOperation, perform } from '../../api/operation.ts';
import { withoutTimeLimit } from '../../engine/budget.ts';
import { errorResponses } from './errors.ts';
import { publish, type Schema } from './schemas.ts';

/** The `requestBody` and the `responses` of a route in the OpenAPI document. */
export function bodiesOf(declared: AnyOperation | Resource): object {
  const errors = errorResponses(declared);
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
      content: { 'application/json': { schema: publish({ $ref: request.$ref }) }, ...binaryContent(binary?.request) },
    },
    responses: { 200: { description, content }, ...errors },
  };
}

function answerToExample(operation: AnyOperation): unknown {
  const { examples } = components.get(operation.request.$ref) as Schema;
  if (!examples) throw new Error(`The schema ${operation.request.$ref} needs an example.`);
  return perform(operation, examples[0], withoutTimeLimit(DEFAULT_LIMITS), new Map());
}

const descriptionOf = (answer: AnyOperation['answer'], ofJson: string): string =>
  'mediaType' in answer ? answer.description : ofJson;

function contentOf(answer: AnyOperation['answer'], example: unknown): object {
  if (!('mediaType' in answer)) return { 'application/json': { schema: publish({ $ref: answer.$ref }), example } };
  // Generated clients take an image as a file. As a plain string, Java's would parse it as JSON and Python's refuse it.
  const format = answer.mediaType.startsWith('text/') ? undefined : 'binary';
  return { [answer.mediaType]: { schema: { type: 'string', format }, example } };
}

function binaryContent(layout: string | undefined): object {
  if (layout === undefined) return {};
  return { [MEDIA_TYPES.binary]: { schema: { description: layout, type: 'string', format: 'binary' } } };
}
