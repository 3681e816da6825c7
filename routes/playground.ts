import fastifyStatic from '@fastify/static';
import type { FastifyPluginAsync } from 'fastify';

/** Serves the built playground from `directory`: its page at /, and all its files under /playground/. */
export const playgroundRoutes: FastifyPluginAsync<{ directory: URL }> = async (app, { directory }) => {
  await app.register(fastifyStatic, { root: directory, prefix: '/playground/', index: false });
  app.get('/', (_, reply) => reply.sendFile('index.html'));
};
