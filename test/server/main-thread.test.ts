// The order of work within one turn of the event loop cannot be arranged through sockets, so these call the scheduler.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { capacityOf } from '../../src/server/capacity.ts';
import { Scheduler } from '../../src/server/jobs/scheduler.ts';
import { SMALL } from '../../src/server/jobs/sizes.ts';
import { padded, TWO_RECTS } from '../support/service.ts';
import { settingsFrom } from '../support/settings.ts';

/** Its clock stands still, but for 10 ms that pass with each answer. */
function schedulerWith(capacity = {}) {
  const settings = settingsFrom({});
  const scheduler = new Scheduler(settings, [], { ...capacityOf(settings, 0), ...capacity });
  const ended = [];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 10 * ended.length);
  onTestFinished(async () => {
    clock.mockRestore();
    await Promise.all(scheduler.pools.map((pool) => pool.close()));
  });
  const send = (name, length, { operation = 'union', hasHungUp = false } = {}) =>
    scheduler.run(
      { operation, bytes: Buffer.from(padded(TWO_RECTS, length)) },
      { answer: () => ended.push(name), fail: ({ code }) => ended.push(code), hasHungUp: () => hasHungUp },
    );
  return { send, ended, pools: scheduler.pools };
}

test('a turn is short, and a tiny request passes a crowd of larger ones', async () => {
  const { send, ended } = schedulerWith();
  for (const name of ['a', 'b', 'c']) send(name, 20_000);
  send('tiny', 100);
  await nextTurn();
  expect(ended).toEqual(['a', 'tiny']);
  await expect.poll(() => ended).toEqual(['a', 'tiny', 'b', 'c']);
});

test('the queue of the main thread is bounded', async () => {
  const { send, ended } = schedulerWith({ smallJobBytes: 2 * SMALL.bytes });
  for (const name of ['a', 'b', 'c']) send(name, 20_000);
  await expect.poll(() => ended).toEqual(['overloaded', 'a', 'b']);
});

test('no work is done for a caller that has hung up', async () => {
  const { send, ended } = schedulerWith();
  send('gone', 100, { hasHungUp: true });
  send('waiting', 100);
  await nextTurn();
  expect(ended).toEqual(['waiting']);
});

test('an import goes to a worker, however small it is', () => {
  const { send, pools } = schedulerWith();
  send('import', 100, { operation: 'importLevels' });
  expect(pools.map(({ running }) => running)).toEqual([0, 1]);
});

test('a job that may prove long takes the thread for long jobs if that is free, and so never starts again', () => {
  const { send, pools } = schedulerWith();
  const counts = () => pools.map(({ running, waiting }) => running + waiting);
  send('first', 100_000);
  expect(counts()).toEqual([0, 1]);
  send('second', 100_000);
  send('third', 100_000);
  expect(counts()).toEqual([2, 1]);
});

test('the first job for a worker starts both, so that a short job does not wait for its thread to load', async () => {
  const { send, ended } = schedulerWith();
  const started = vi.fn();
  process.on('worker', started);
  onTestFinished(() => process.off('worker', started));
  send('small', 100);
  await nextTurn();
  expect([ended, started.mock.calls.length]).toEqual([['small'], 0]);
  send('larger', 100_000);
  await nextTurn();
  expect(started).toHaveBeenCalledTimes(2);
});
