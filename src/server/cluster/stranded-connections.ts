import type { Worker } from 'node:cluster';

/** A child that is alive takes a connection, or turns it down, long before this. */
const TIMEOUT_MILLISECONDS = 2000;

/**
 * Node keeps its own handle of a connection until a child has taken it. If that child dies first, or is the last to stop
 * listening, Node never closes the handle, and the caller would wait for ever. Closing one twice does no harm.
 */
export function closeStrandedConnections({ process: child }: Worker): void {
  const { send } = child;
  child.send = (...args: unknown[]): boolean => {
    const handle = args[1] as { close?(): void } | undefined;
    if (handle?.close) setTimeout(() => handle.close?.(), TIMEOUT_MILLISECONDS).unref();
    return Reflect.apply(send, child, args);
  };
}
