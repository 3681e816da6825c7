import { type Logger, pino } from 'pino';
import { type LoadedLevel, loadLevels } from '../../levels/named-levels.ts';
import { listen, type RunningService } from '../listen.ts';
import type { Settings } from '../settings.ts';
import { drainDelays, exitAfter } from '../stopping.ts';

/** One Ctrl-C can arrive twice: from the terminal, and passed on by npm or a shell. */
const ECHO_MILLISECONDS = 1000;

export async function serve(settings: Settings): Promise<void> {
  const log = pino({ level: settings.logLevel });
  const levels = settings.levels ? loadLevels(settings.levels, settings.limits) : [];
  for (const { name, warnings } of levels) for (const warning of warnings) log.warn({ levelName: name }, warning);
  const service = await start(settings, levels, log);
  stopOnSignals(service, settings, log);

  const { host, workers } = settings;
  const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  const origin = `http://${reachable}:${service.port}`;
  // People get a plain line, and log collectors nothing but JSON.
  const greeting = `Hitbox is ready. API docs: ${origin}/docs  Playground: ${origin}/`;
  if (process.stdout.isTTY || !log.isLevelEnabled('info')) console.log(greeting);
  else log.info({ workers }, greeting);
}

/** The primary of a cluster serves nothing itself, and so does not load Fastify. */
async function start(settings: Settings, levels: readonly LoadedLevel[], log: Logger): Promise<RunningService> {
  if (settings.workers > 1) {
    const { Primary } = await import('../cluster/primary.ts');
    return new Primary(settings, levels, log).start();
  }
  const { buildApp } = await import('../app.ts');
  return listen(await buildApp(settings, levels), settings);
}

/** Not close-with-grace, which exits at once on any second signal. */
function stopOnSignals(service: RunningService, settings: Settings, log: Logger): void {
  const stop = exitAfter(service, log);
  let firstAt: number | undefined;
  for (const [signal, delay] of drainDelays(settings)) {
    process.on(signal, () => {
      if (firstAt === undefined) {
        firstAt = performance.now();
        log.info({ signal }, 'Stopping');
        stop(delay);
      } else if (signal === 'SIGINT' && performance.now() - firstAt > ECHO_MILLISECONDS) {
        log.warn({ signal }, 'Stopping at once');
        process.exit(1);
      }
    });
  }
}
