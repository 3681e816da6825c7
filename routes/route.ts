import type { FastifyPluginAsync, FastifyReply, RouteHandlerMethod, RouteOptions } from 'fastify';
import type { Limits } from '../schemas/limits.ts';
import type { AnyOperation } from '../src/api/operation.ts';
import type { Refusal } from '../src/errors/refusal.ts';
import type { LoadedLevel } from '../src/levels/named-levels.ts';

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
  readonly levels: readonly LoadedLevel[];
  readonly needsKey: boolean;
  isReady(): boolean;
  scrape(): Promise<string>;
}

export type Routes = FastifyPluginAsync<Services>;

/** A GET. Each POST is an operation. */
export interface Resource extends Pick<AnyOperation, 'name' | 'url' | 'summary' | 'description' | 'answer'> {
  readonly params?: unknown;
  readonly example: unknown;
  /** An example of each way in which it refuses, besides those of every route. */
  readonly refusals?: readonly Refusal[];
  /** Whether it answers without an API key. */
  readonly isOpen?: boolean;
}

export type Declaration = (AnyOperation | Resource) & {
  readonly tag: string;
  readonly params?: unknown;
  readonly querystring?: unknown;
};

export function resource(tag: string, declared: Resource, handler: RouteHandlerMethod): RouteOptions {
  const config = { declaration: { ...declared, tag }, needsKey: !declared.isOpen };
  return { method: 'GET', url: declared.url, config, handler };
}
