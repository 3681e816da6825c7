import { type Static, Type } from 'typebox';
import { component, list, object, stringEnum, text } from './building-blocks.ts';
import { LIMIT_NAMES } from './constants/limits.ts';
import { type ProblemCode, STATUS_BY_CODE } from './constants/problems.ts';

export * from './constants/problems.ts';

const FieldError = component(
  'FieldError',
  object('A fault at one place in the request.', {
    pointer: text('A JSON Pointer into the request.'),
    message: text('What is wrong there.'),
  }),
);

export const Problem = component(
  'Problem',
  object('An error, in the form of RFC 9457.', {
    type: text('A URI for the kind of problem: `urn:hitbox:problem:` and the code.'),
    title: text('The kind of problem, in words.'),
    status: Type.Integer({ description: 'The HTTP status.', minimum: 400, maximum: 599 }),
    detail: text('What is wrong, and how to fix it.'),
    code: stringEnum(
      'The kind of problem, for programs. Later releases may add codes: treat an unknown one by its `status`.',
      Object.keys(STATUS_BY_CODE) as ProblemCode[],
    ),
    limit: Type.Optional(
      stringEnum(
        'With `limit_exceeded` and `body_too_large`: the name of the limit. Later releases may add names.',
        LIMIT_NAMES,
      ),
    ),
    errors: Type.Optional(list('Where in the request the fault lies.', FieldError)),
  }),
);
export type Problem = Static<typeof Problem>;
