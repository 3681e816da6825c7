// The program of each process that serves in a cluster. Node ends it as soon as the primary has gone.
import cluster, { type Worker } from 'node:cluster';
import type { LoadedLevel } from '../../levels/named-levels.ts';
import { inSharedMemory } from '../../levels/sharing/pack.ts';
import { buildApp } from '../app.ts';
import { listen } from '../listen.ts';
import { drainDelays, exitAfter } from '../stopping.ts';
import { type ChildCalls, openChannel, type PrimaryCalls } from './channel.ts';

const primary = cluster.worker as Worker;
// Node reports it so if the primary has gone while this process was starting.
primary.on('error', () => process.exit(1));
// The primary calls these only once it has been told that this process listens.
const calls = {} as ChildCalls;
const callPrimary = openChannel<ChildCalls, PrimaryCalls>(primary, calls);

async function start(): Promise<number> {
  const { settings, levelCount, index } = await callPrimary('setup');
  const levels: LoadedLevel[] = [];
  while (levels.length < levelCount) {
    const { packed, json, ...level } = await callPrimary('level', levels.length);
    // Both are views of the message, which they would keep alive.
    levels.push({ ...level, packed: inSharedMemory(packed), json: Buffer.from(json) });
  }
  const app = await buildApp(settings, levels, { index, scrape: () => callPrimary('scrape') });
  const service = await listen(app, settings);
  const stop = exitAfter(service, app.log);
  calls.drain = stop;
  calls.metrics = () => app.metrics.getMetricsAsJSON();
  // A terminal or systemd signals all processes at once, and then the primary has this one drain. One that is signalled
  // alone stays ready, since the service is, until it leaves and is replaced.
  for (const [signal, delay] of drainDelays(settings)) process.on(signal, () => setTimeout(stop, delay, 0));
  return service.port;
}

await start().then(
  (port) => callPrimary('listening', port),
  ({ message }: Error) => callPrimary('failed', message),
);
