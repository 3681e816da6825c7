// All pairs as most would build it: Fastify, Ajv, flatbush and JSON.stringify.
import Fastify from 'fastify';
import Flatbush from 'flatbush';
import type { Rect } from '../../schemas/rects.ts';

const coordinate = { type: 'number' };
const size = { type: 'number', minimum: 0 };
const rect = {
  type: 'object',
  required: ['x', 'y', 'width', 'height'],
  properties: { x: coordinate, y: coordinate, width: size, height: size },
};
const body = { type: 'object', required: ['rects'], properties: { rects: { type: 'array', items: rect } } };

const app = Fastify({ bodyLimit: 64 * 2 ** 20 });
app.post<{ Body: { rects: Rect[] } }>('/', { schema: { body } }, async ({ body: { rects } }) => {
  const index = new Flatbush(rects.length);
  for (const { x, y, width, height } of rects) index.add(x, y, x + width, y + height);
  index.finish();
  const pairs: [number, number][] = [];
  rects.forEach(({ x, y, width, height }, i) => {
    const later = index.search(x, y, x + width, y + height).filter((j) => j > i);
    for (const j of later.sort((a, b) => a - b)) pairs.push([i, j]);
  });
  return { pairs };
});
console.log(`ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
