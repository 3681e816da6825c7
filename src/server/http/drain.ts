import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { InFlight } from './in-flight.ts';

const SWEEP_MILLISECONDS = 100;

/**
 * Serves on for `delay`, while balancers notice that this replica is not ready, and asks callers to close their
 * connections. Then stops listening, and gives the accepted requests until `timeout` to finish.
 */
export async function drain(app: FastifyInstance, inFlight: InFlight, delay: number, timeout: number): Promise<void> {
  const { server } = app;
  server.prependListener('request', (_: IncomingMessage, response: ServerResponse) => {
    response.shouldKeepAlive = false;
  });
  await sleep(delay);

  // Node takes a connection for idle as soon as its answer is handed over, though most of it may be unsent.
  const closeIdle = server.closeIdleConnections.bind(server);
  server.closeIdleConnections = () => {
    if (inFlight.bytes === 0) closeIdle();
  };
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MILLISECONDS);
  const deadline = setTimeout(() => {
    app.log.warn('Requests outlasted the shutdown timeout, and are cut off');
    server.closeAllConnections();
  }, timeout);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}
