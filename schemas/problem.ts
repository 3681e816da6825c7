import { type Static, Type } from 'typebox';
import { component, list, open, text, word } from './building-blocks.ts';
import { LIMIT_NAMES } from './limits.ts';

export const STATUS_BY_CODE = {
  malformed_body: 400,
  invalid_request: 400,
  unauthorized: 401,
  not_found: 404,
  method_not_allowed: 405,
  request_timeout: 408,
  body_too_large: 413,
  unsupported_encoding: 415,
  duplicate_id: 422,
  unknown_object: 422,
  unknown_type: 422,
  incomplete_matrix: 422,
  pivot_required: 422,
  empty_mover: 422,
  unknown_level: 422,
  invalid_level: 422,
  out_of_range: 422,
  limit_exceeded: 422,
  headers_too_large: 431,
  internal_error: 500,
  overloaded: 503,
} as const;

export type ProblemCode = keyof typeof STATUS_BY_CODE;

export const Problem = component(
  'Problem',
  open('An error, in the form of RFC 9457.', {
    type: text('A URI for the kind of problem: `urn:hitbox:problem:` and the code.'),
    title: text('The kind of problem, in words.'),
    status: Type.Integer({ description: 'The HTTP status.' }),
    detail: text('What is wrong, and how to mend it.'),
    code: word('The kind of problem, for programs.', Object.keys(STATUS_BY_CODE) as ProblemCode[]),
    limit: Type.Optional(word('With `limit_exceeded` and `body_too_large`: the name of the limit.', LIMIT_NAMES)),
    errors: Type.Optional(
      list(
        'Where in the request the fault lies.',
        open('A fault.', { pointer: text('A JSON Pointer into the request.'), message: text('What is wrong there.') }),
      ),
    ),
  }),
);
export type Problem = Static<typeof Problem>;
