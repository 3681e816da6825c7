import type { FastifyPluginAsync, RouteHandlerMethod, RouteOptions } from 'fastify';
import '../schemas/generated/all.ts';
import { text } from '../schemas/building-blocks.ts';
import type { Named } from '../schemas/compiled.ts';
import type { LevelList } from '../schemas/levels.ts';
import type { Limits } from '../schemas/limits.ts';
import { Problem } from '../schemas/problem.ts';
import type { AnyOperation } from '../src/api/operation.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route's part of the OpenAPI document. It is not Fastify's `schema`, because validation is done in src/api. */
    openapi?: FastifySchema;
    needsKey?: boolean;
  }
}

/** What the server gives to routes. */
export interface Services {
  /** A handler that reads the body and runs an operation, inline or in a worker. */
  serve(operation: AnyOperation): RouteHandlerMethod;
  readonly limits: Limits;
  readonly levelList: LevelList;
  /** The JSON of a named level. */
  findLevel(name: string): Uint8Array | undefined;
  isReady(): boolean;
  scrape(): Promise<string>;
}

export type Routes = FastifyPluginAsync<Services>;

interface Content {
  readonly content: Readonly<Record<string, { schema: unknown }>>;
}

export const content = (schemas: Readonly<Record<string, unknown>>): Content => ({
  content: Object.fromEntries(Object.entries(schemas).map(([type, schema]) => [type, { schema }])),
});

export interface Description {
  readonly url: string;
  readonly operationId: string;
  readonly tag: string;
  readonly summary: string;
  readonly description: string;
  readonly params?: unknown;
  readonly querystring?: unknown;
  readonly body?: Named | Content;
  readonly answer: Named | Content;
  /** Whether it answers without an API key. */
  readonly isOpen?: boolean;
}

const problem = (description: string) => ({ description, ...content({ 'application/problem+json': Problem }) });

/** A POST if it has a body, and otherwise a GET. */
export function route(
  { url, tag, answer, isOpen = false, ...rest }: Description,
  handler: RouteHandlerMethod,
): RouteOptions {
  const response = {
    200: 'content' in answer ? { description: 'The answer.', ...answer } : answer,
    '4xx': problem('The request cannot be answered as it is. `detail` says how to mend it.'),
    503: problem('The service is overloaded or shutting down. Try again after `Retry-After` seconds.'),
  };
  const openapi = { ...rest, tags: [tag], response, ...(isOpen && { security: [] }) };
  return { method: rest.body ? 'POST' : 'GET', url, config: { openapi, needsKey: !isOpen }, handler };
}

/** The path and the words of a route that runs an operation. Its name and its schemas are the operation's. */
export interface Computation extends Omit<Description, 'operationId' | 'tag' | 'body' | 'answer'> {
  readonly operation: AnyOperation;
}

export function computation(tag: string, { operation, ...words }: Computation, serve: Services['serve']): RouteOptions {
  const { name, request, answer, binary } = operation;
  const description = {
    ...words,
    tag,
    operationId: name,
    body: jsonOrBinary(request, binary?.request),
    answer:
      'mediaType' in answer
        ? content({ [answer.mediaType]: text(answer.description) })
        : jsonOrBinary(answer, binary?.answer),
  };
  return route(description, serve(operation));
}

/** A plugin of routes that each run one operation. */
export function computations(tag: string, list: readonly Computation[]): Routes {
  return async (app, { serve }) => {
    for (const each of list) app.route(computation(tag, each, serve));
  };
}

function jsonOrBinary({ $ref }: Named, binaryLayout: string | undefined): Named | Content {
  if (binaryLayout === undefined) return { $ref };
  return content({
    'application/json': { $ref },
    'application/octet-stream': { description: binaryLayout, type: 'string', format: 'binary' },
  });
}
