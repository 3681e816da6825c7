import { readFile } from 'node:fs/promises';
import type { FastifyPluginAsync } from 'fastify';
import { Refusal } from '../src/errors/refusal.ts';

const FILES = [
  { url: '/', name: 'index.html', type: 'text/html' },
  { url: '/playground/style.css', name: 'style.css', type: 'text/css' },
  { url: '/playground/main.js', name: 'main.js', type: 'text/javascript' },
];

/** Serves the built playground from `directory`. */
export const playgroundRoutes: FastifyPluginAsync<{ directory: URL }> = async (app, { directory }) => {
  for (const { url, name, type } of FILES) {
    app.get(url, async (_, reply) => {
      const file = await readFile(new URL(name, directory)).catch(() => {
        throw new Refusal('not_found', 'The playground is not built. Run "npm run build".');
      });
      return reply.type(`${type}; charset=utf-8`).send(file);
    });
  }
};
