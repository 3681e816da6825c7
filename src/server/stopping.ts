import type { BaseLogger } from 'pino';
import type { RunningService } from './listen.ts';
import type { Settings } from './settings.ts';

/** The signals that stop the service, and how long it serves on after each. */
export const drainDelays = ({ drainDelay }: Settings): [NodeJS.Signals, number][] => [
  ['SIGTERM', drainDelay],
  ['SIGINT', 0],
  ['SIGHUP', 0],
];

/** Makes the function that drains a service, once, and then ends this process. An uncaught error calls it too. */
export function exitAfter(service: RunningService, log: Pick<BaseLogger, 'error'>): (delay: number) => void {
  let isStopping = false;
  const stop = (delay: number): void => {
    if (isStopping) return;
    isStopping = true;
    void service.drain(delay).finally(() => process.exit());
  };
  process.on('uncaughtException', (err) => {
    log.error({ err }, 'Stopping after an error');
    process.exitCode = 1;
    stop(0);
  });
  return stop;
}
