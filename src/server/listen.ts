import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { UsageError } from './cli/usage-error.ts';
import type { Settings } from './settings.ts';

/** A service that listens, in one process or in several. */
export interface RunningService {
  readonly port: number;
  /** Turns /ready to 503, serves on for `delay` milliseconds, and resolves once the accepted requests are answered. */
  drain(delay: number): Promise<void>;
}

export async function listen(app: FastifyInstance, { host, port }: Settings): Promise<RunningService> {
  await app.listen({ host, port }).catch(async ({ code, message }: NodeJS.ErrnoException) => {
    await app.close();
    if (code === 'EADDRINUSE')
      throw new UsageError(`Port ${port} on ${host} is in use. Stop what holds it, or choose another with --port.`);
    if (code === 'EACCES')
      throw new UsageError(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
    throw new UsageError(`Cannot listen on ${host} (${code ?? message}). Give --host an address of this machine.`);
  });
  return { port: (app.server.address() as AddressInfo).port, drain: app.drain };
}
