import { executionAsyncResource } from 'node:async_hooks';

const kept: object[] = [];

/**
 * Node's streams call process.nextTick several times for each request. If a full garbage collection finds no tick object
 * alive, V8 forgets their hidden class, and builds every later one on a slow path. Loading our modules causes such a
 * collection, so one tick object is kept from before that.
 */
export function keepTicksFast(): Promise<void> {
  return new Promise((resolve) => {
    process.nextTick(() => {
      kept.push(executionAsyncResource());
      resolve();
    });
  });
}
