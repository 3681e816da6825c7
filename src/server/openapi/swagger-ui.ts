import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { serversAt } from './document.ts';
import { showPictures } from './swagger-pictures.ts';

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

const STYLE = `
.swagger-ui .topbar, .swagger-ui .servers-title, .swagger-ui .servers { display: none }
.swagger-ui .response-col_links { display: none }
.swagger-ui .responses-table { table-layout: fixed }
.swagger-ui .responses-table .response-col_status { width: 5em }
.swagger-ui .responses-table select { max-width: 100% }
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
    uiConfig: { tryItOutEnabled: true, displayRequestDuration: true, plugins: [showPictures] },
  });
}
