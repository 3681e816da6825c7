import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import closeWithGrace from 'close-with-grace';
import { loadLibrary } from '../../levels/library.ts';
import { buildApp } from '../app.ts';
import type { Settings } from '../settings.ts';
import { UsageError } from './usage-error.ts';

export async function serve(settings: Settings): Promise<void> {
  // Nothing that a request makes outlives it. If V8 guesses otherwise, as it can in a first burst, it keeps to that guess,
  // and every minor collection then takes 20 ms and not 1.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const { host, port, levels, limits, drainDelay } = settings;
  const library = levels ? loadLibrary(levels, limits) : [];
  const app = await buildApp(settings, library);
  for (const { name, warnings } of library) for (const warning of warnings) app.log.warn({ levelName: name }, warning);

  const listening = app.listen({ host, port, listenTextResolver: (address) => `Listening at ${address}` });
  await listening.catch(async (error: NodeJS.ErrnoException) => {
    await app.close();
    throw new UsageError(whyNotListening(error, settings));
  });
  // The drain has a deadline of its own.
  closeWithGrace({ delay: false, logger: app.log }, async ({ signal, err }) => {
    if (err) app.log.error({ err }, 'Stopping after an error');
    else app.log.info({ signal }, 'Stopping');
    await app.drain(signal === 'SIGTERM' ? drainDelay : 0);
  });

  const bound = app.server.address() as AddressInfo;
  const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const origin = `http://${reachable}:${bound.port}`;
  // People get a plain line, and log collectors nothing but JSON.
  const greeting = `Hitbox is ready. API docs: ${origin}/docs  Playground: ${origin}/`;
  if (process.stdout.isTTY || !['info', 'debug'].includes(settings.logLevel)) console.log(greeting);
  else app.log.info(greeting);
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} on ${host} is in use. Stop what holds it, or choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host} (${code ?? message}). Give --host an address of this machine.`;
}
