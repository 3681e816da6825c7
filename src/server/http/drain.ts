import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const SWEEP_MILLISECONDS = 100;

/**
 * Makes the function that stops an app. It serves on for `delay`, while balancers notice that this replica is not ready,
 * and asks callers to close their connections. Then it stops listening, and gives the accepted requests `timeout` to finish.
 */
export function drainerFor(app: FastifyInstance, timeout: number): (delay: number) => Promise<void> {
  const { server } = app;
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  // Node, which calls this when it closes, is wrong about idleness in two ways. A connection that has sent nothing yet, as
  // browsers open them, is not idle to it. One whose answer it has been handed is, though most of that may be unsent.
  const closeIdle = server.closeIdleConnections.bind(server);
  server.closeIdleConnections = () => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    if ([...sockets].every((socket) => socket.writableLength === 0)) closeIdle();
  };

  return async (delay) => {
    server.prependListener('request', (_: IncomingMessage, response: ServerResponse) => {
      response.shouldKeepAlive = false;
    });
    await sleep(delay);
    const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MILLISECONDS);
    const deadline = setTimeout(() => {
      app.log.warn('Requests outlasted the shutdown timeout, and are cut off');
      server.closeAllConnections();
    }, timeout);
    await app.close();
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}
