import type { Worker } from 'node:cluster';
import type { MetricObjectWithValues, MetricValue } from 'prom-client';
import type { LoadedLevel } from '../../levels/named-levels.ts';
import type { Settings } from '../settings.ts';

export type MetricValues = MetricObjectWithValues<MetricValue<string>>[];

/** What a child may ask of the primary. The child speaks first: what it is sent while it loads is lost. */
export type PrimaryCalls = {
  setup(): { settings: Settings; levelCount: number; index: number };
  /** One at a time, because a message is copied several times on its way. */
  level(index: number): LoadedLevel;
  listening(port: number): void;
  failed(reason: string): void;
  scrape(): Promise<string>;
};

export type ChildCalls = {
  metrics(): Promise<MetricValues>;
  drain(delay: number): void;
};

type Calls = Record<string, (...args: never[]) => unknown>;

/** Calls a function of the other process. If that process dies, the promise never settles. */
export type Call<Remote extends Calls> = <Name extends keyof Remote>(
  name: Name,
  ...args: Parameters<Remote[Name]>
) => Promise<Awaited<ReturnType<Remote[Name]>>>;

type Message = { id: number; name: string; args: never[] } | { id: number; result: never };

/** Lets the process at the other end call the functions of `local`, and returns the way to call its own. */
export function openChannel<Local extends Calls, Remote extends Calls>(peer: Worker, local: Local): Call<Remote> {
  const pending = new Map<number, (result: never) => void>();
  let lastId = 0;
  // Sending fails only if the other process has gone, which is noticed elsewhere.
  const send = (message: object): unknown => peer.send(message, () => undefined);
  peer.on('message', async (message: Message) => {
    const { id } = message;
    if ('name' in message) return send({ id, result: await local[message.name](...message.args) });
    pending.get(id)?.(message.result);
    return pending.delete(id);
  });
  return (name, ...args) =>
    new Promise((resolve) => {
      pending.set(++lastId, resolve);
      send({ id: lastId, name, args });
    });
}
