import type { FastifyPluginAsync, FastifyReply, RouteHandlerMethod, RouteOptions } from 'fastify';
import type { ProblemCode } from '../schemas/constants/problems.ts';
import type { Limits } from '../schemas/limits.ts';
import type { AnyOperation } from '../src/api/operation.ts';
import type { Refusal } from '../src/errors/refusal.ts';
import type { Library } from '../src/levels/library.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What the OpenAPI document is made from. It is not Fastify's `schema`, because validation is done in src/api. */
    declaration?: Declaration;
    needsKey?: boolean;
  }
}

/** What the server gives to routes. */
export interface Services {
  /** A handler that reads the body and runs an operation, on the main thread or in a worker. */
  serve(operation: AnyOperation): RouteHandlerMethod;
  /** Sends JSON that may be large, under the same limits as an operation's answer. */
  sendJson(reply: FastifyReply, json: Uint8Array): void;
  readonly limits: Limits;
  readonly library: Library;
  readonly needsKey: boolean;
  isReady(): boolean;
  scrape(): Promise<string>;
}

export type Routes = FastifyPluginAsync<Services>;

interface PathAndWords {
  readonly url: string;
  readonly summary: string;
  readonly description: string;
  readonly params?: unknown;
  readonly querystring?: unknown;
}

/** A POST that runs an operation. Its name, its schemas and its examples follow from the operation. */
export interface Computation extends PathAndWords {
  readonly operation: AnyOperation;
  /** The codes that it can answer with, besides those of every POST, which include `limit_exceeded`. */
  readonly refusals?: readonly ProblemCode[];
}

/** A GET. */
export interface Resource extends PathAndWords {
  readonly name: string;
  readonly answer: AnyOperation['answer'];
  readonly example: unknown;
  /** An example of each way in which it refuses, besides those of every route. */
  readonly refusals?: readonly Refusal[];
  /** Whether it answers without an API key. */
  readonly isOpen?: boolean;
}

export type Declaration = (Computation | Resource) & { readonly tag: string };

export function resource(tag: string, declared: Resource, handler: RouteHandlerMethod): RouteOptions {
  const config = { declaration: { ...declared, tag }, needsKey: !declared.isOpen };
  return { method: 'GET', url: declared.url, config, handler };
}

export function computation(tag: string, declared: Computation, serve: Services['serve']): RouteOptions {
  const config = { declaration: { ...declared, tag }, needsKey: true };
  return { method: 'POST', url: declared.url, config, handler: serve(declared.operation) };
}

/** A plugin of routes that each run one operation. */
export function computations(tag: string, list: readonly Computation[]): Routes {
  return async (app, { serve }) => {
    for (const each of list) app.route(computation(tag, each, serve));
  };
}
