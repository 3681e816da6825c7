import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const SWEEP_MILLISECONDS = 100;

interface Activity {
  /** Requests whose answers are not yet sent in full. */
  open: number;
  /** When the last of them ended. Any byte since then is the start of another. */
  bytesRead: number;
}

/**
 * Makes the function that stops an app. It serves on for `delay`, while balancers notice that this replica is not ready,
 * and asks callers to close their connections. Then it stops listening, and gives the accepted requests `timeout` to finish.
 */
export function drainerFor(app: FastifyInstance, timeout: number): (delay: number) => Promise<void> {
  const { server } = app;
  // Node calls this when it closes, and its own is wrong in two ways. To Node, a connection that has sent nothing yet, as
  // browsers open them, is not idle. One whose answer it has been handed is, though most of that may be unsent.
  server.closeIdleConnections = idleCloserFor(server);

  return async (delay) => {
    server.prependListener('request', (_: IncomingMessage, response: ServerResponse) => {
      response.shouldKeepAlive = false;
    });
    await sleep(delay);
    const sweep = setInterval(server.closeIdleConnections, SWEEP_MILLISECONDS);
    const deadline = setTimeout(() => {
      app.log.warn('Requests outlasted the shutdown timeout, and are cut off');
      server.closeAllConnections();
    }, timeout);
    await app.close();
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}

function idleCloserFor(server: Server): () => void {
  const connections = new Map<Socket, Activity>();
  server.on('connection', (socket) => {
    connections.set(socket, { open: 0, bytesRead: 0 });
    socket.once('close', () => connections.delete(socket));
  });
  server.prependListener('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    const activity = connections.get(socket);
    if (!activity) return;
    activity.open++;
    response.on('finish', () => {
      activity.open--;
      activity.bytesRead = socket.bytesRead;
    });
  });
  return () => {
    for (const [socket, { open, bytesRead }] of connections)
      if (open === 0 && socket.bytesRead === bytesRead) socket.destroy();
  };
}
