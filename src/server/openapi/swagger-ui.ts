import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { serversAt } from './document.ts';
import { nameUnions, showPictures } from './swagger-plugins.ts';

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

const STYLE = `
.swagger-ui .topbar, .swagger-ui .servers-title, .swagger-ui .servers { display: none }
.swagger-ui .response-col_links { display: none }
.swagger-ui .responses-table { table-layout: fixed }
.swagger-ui .responses-table .response-col_status { width: 5em }
.swagger-ui .responses-table select { max-width: 100% }
@media (max-width: 600px) {
  .swagger-ui .opblock-description-wrapper, .swagger-ui .responses-inner { padding-inline: 8px }
  .swagger-ui .responses-table .response-col_status { width: 3.5em }
  .swagger-ui .model-box { display: block; padding-inline: 4px }
  .swagger-ui .json-schema-2020-12 { overflow-wrap: anywhere }
  .swagger-ui .json-schema-2020-12 .json-schema-2020-12 { margin-inline: 4px 0; padding-inline: 0 }
  .swagger-ui .json-schema-2020-12-keyword__children { margin-left: 4px }
  .swagger-ui .json-schema-2020-12-keyword--description { margin-left: 4px }
  .swagger-ui .json-schema-2020-12-head { display: flex; flex-wrap: wrap; align-items: baseline }
}
`;

/** Swagger UI at /docs. All its links are relative, so that it works under any path prefix. */
export async function swaggerUiRoutes(app: FastifyInstance): Promise<void> {
  // A relative link cannot be right both with and without a last slash.
  app.addHook('onRequest', (request, reply, done) => {
    if (/^\/docs\/(\?|$)/.test(request.url)) reply.redirect('../docs');
    else done();
  });
  // The plugin has no option for the page's head.
  app.addHook('onSend', async (request, _reply, payload) =>
    request.routeOptions.url === '/docs' && typeof payload === 'string'
      ? payload.replace('<head>', `$&${VIEWPORT}`)
      : payload,
  );
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    indexPrefix: '.',
    transformSpecification: (document) => ({ ...document, servers: serversAt('..') }),
    transformSpecificationClone: false,
    theme: { title: 'Hitbox API', css: [{ filename: 'hitbox.css', content: STYLE }] },
    uiConfig: { tryItOutEnabled: true, displayRequestDuration: true, plugins: [showPictures, nameUnions] },
  });
}
