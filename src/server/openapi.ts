import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { components } from '../../schemas/building-blocks.ts';
import { type SchemaNode, variantsOf } from '../api/input/schema-node.ts';
import { VERSION } from './package-info.ts';
import { showPictures } from './swagger-pictures.ts';

const DESCRIPTION = `Collision questions about 2D axis-aligned rectangles. Every answer is a pure function of its request.

x grows to the right and y downward. Coordinates lie within ±1e9 and are rounded to a millionth on arrival; all geometry
after that is exact. Every error is \`application/problem+json\`, with a \`detail\` that says how to mend the request.

To see things move, open the [playground](./).`;

const TAGS = [
  { name: 'Rectangles', description: 'Questions about plain rects.' },
  { name: 'Scenes', description: 'Objects with colliders: move them, ask about them, draw them.' },
  { name: 'Levels', description: 'Tiled and LDtk files, and levels that the service holds by name.' },
  { name: 'Service', description: 'Limits, probes and metrics.' },
];

const PREFIX = '#/components/schemas/';

/** Serves /openapi.json and /docs for the routes that are registered after this. */
export async function publishDocs(
  app: FastifyInstance,
  needsKey: boolean,
  exampleLevel: string | undefined,
): Promise<void> {
  for (const schema of components.values()) app.addSchema(schema);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Hitbox',
        version: VERSION,
        description: DESCRIPTION,
        license: { name: 'MIT', identifier: 'MIT' },
      },
      servers: [{ url: '/', description: 'This service.' }],
      tags: TAGS,
      ...(needsKey && { components: { securitySchemes: { apiKey: { type: 'http', scheme: 'bearer' } } } }),
      security: needsKey ? [{ apiKey: [] }] : [],
    },
    refResolver: { buildLocalReference: ({ $id }) => String($id) },
    convertConstToEnum: false,
    transform: ({ url, route }) => ({ url, schema: route.config?.openapi ?? { hide: true } }),
    transformObject: (document) =>
      finish(('openapiObject' in document ? document.openapiObject : {}) as Draft, exampleLevel),
  });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'Hitbox API', css: [{ filename: 'hitbox.css', content: '.swagger-ui .topbar { display: none }' }] },
    uiConfig: { tryItOutEnabled: true, displayRequestDuration: true, plugins: [showPictures] },
  });
  app.get('/openapi.json', async () => app.swagger());
}

interface Draft {
  components: { schemas: Record<string, object> };
  paths: Record<string, { get?: { parameters?: object[] } }>;
}

function finish(draft: Draft, exampleLevel: string | undefined): object {
  // @fastify/swagger drops the description beside a $ref, which OpenAPI 3.1 allows. So the schemas are written again.
  for (const [name, schema] of components) draft.components.schemas[name] = published(schema);
  const [levelName] = draft.paths['/v1/levels/{name}'].get?.parameters ?? [];
  if (exampleLevel !== undefined) Object.assign(levelName, { example: exampleLevel });
  return draft;
}

function published(schema: SchemaNode): object {
  const text = JSON.stringify(schema, (key, value) =>
    key === '$id' ? undefined : key === '$ref' ? PREFIX + value : value,
  );
  if (!schema.discriminator) return JSON.parse(text);
  // Generated clients need a discriminator's mapping, which Ajv would refuse.
  const mapping = Object.fromEntries([...variantsOf(schema)].map(([word, { $ref }]) => [word, PREFIX + $ref]));
  return { ...JSON.parse(text), discriminator: { ...schema.discriminator, mapping } };
}
