// The ceiling for any Fastify service: it parses a body, and answers without looking at it.
import Fastify from 'fastify';

const app = Fastify({ bodyLimit: 2 ** 26 });
app.post('/', (_, reply) => {
  reply.send({ intersects: true });
});
console.log(`ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
