import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import type { Declaration } from '../../../routes/route.ts';
import { VERSION } from '../package-info.ts';
import { bodiesOf } from './bodies.ts';
import { publish, published, type Schemas, usedBy } from './schemas.ts';

const DESCRIPTION = `Collision questions about 2D axis-aligned rectangles. Every answer is a pure function of its request.

x grows to the right and y downward. Coordinates lie within ±1e9 and are rounded to a millionth on arrival; all geometry
after that is exact. Every error is \`application/problem+json\`, with a \`detail\` that says how to fix the request.

To see things move, open the [playground](./).`;

const TAGS = [
  { name: 'Rectangles', description: 'Questions about plain rects.' },
  { name: 'Scenes', description: 'Objects with colliders: move them, ask about them, draw them.' },
  { name: 'Levels', description: 'Tiled and LDtk files, and levels that the service holds by name.' },
  { name: 'Service', description: 'Limits, probes and metrics.' },
];

const KEY_HINT = 'One of the keys in `--api-keys` or `HITBOX_API_KEYS`. Give the key alone, without the word Bearer.';

interface Draft {
  components: { schemas: Schemas };
  paths: Record<string, Record<string, { operationId: string }>>;
}

/** A server's URL is relative to the document's own, so that it is right under any path prefix. */
export const serversAt = (url: string) => [{ url, description: 'This service.' }];

/** Gives `app.swagger()` and /openapi.json, for the routes that are registered after this. */
export async function publishDocument(app: FastifyInstance, needsKey: boolean): Promise<void> {
  const declarations = new Map<string, Declaration>();
  const description = needsKey ? KEY_HINT : `Only a service that was started with keys needs one. ${KEY_HINT}`;
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Hitbox',
        version: VERSION,
        description: DESCRIPTION,
        license: { name: 'MIT', identifier: 'MIT' },
      },
      servers: serversAt('/'),
      tags: TAGS,
      // Also without keys, so that a client which is generated from this document can call a service with them.
      components: { securitySchemes: { apiKey: { type: 'http', scheme: 'bearer', description } } },
      security: needsKey ? [{ apiKey: [] }] : [{}, { apiKey: [] }],
    },
    transform: ({ url, route }) => {
      const declaration = route.config?.declaration;
      if (declaration) declarations.set(declaration.name, declaration);
      return { url, schema: declaration ? outlineOf(declaration) : { hide: true } };
    },
    transformObject: (document) =>
      complete((document as { openapiObject: unknown }).openapiObject as Draft, declarations),
  });
  app.get('/openapi.json', async () => ({ ...app.swagger(), servers: serversAt('.') }));
  // It is made once. That runs every operation's example, which no request should have to wait for.
  app.addHook('onReady', async () => void app.swagger());
}

function outlineOf(declared: Declaration): FastifySchema {
  const { tag, summary, description, params, querystring } = declared;
  const binary = 'compute' in declared && declared.binary;
  // Swagger UI does not show the description of a binary schema.
  const layouts = binary ? `\n\n- **Binary request:** ${binary.request}\n- **Binary answer:** ${binary.answer}` : '';
  return {
    operationId: declared.name,
    tags: [tag],
    summary,
    description: description + layouts,
    params,
    querystring: querystring && publish(querystring),
    ...('isOpen' in declared && declared.isOpen && { security: [] }),
  };
}

/** Adds the bodies and the schemas. @fastify/swagger would drop the description beside a $ref, and rewrite examples. */
function complete(draft: Draft, declarations: ReadonlyMap<string, Declaration>): object {
  for (const operation of Object.values(draft.paths).flatMap((methods) => Object.values(methods)))
    Object.assign(operation, bodiesOf(declarations.get(operation.operationId) as Declaration));
  // The other components are the library's alone.
  draft.components.schemas = usedBy(draft.paths, published);
  return draft;
}
