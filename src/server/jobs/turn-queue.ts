const TURN_MILLISECONDS = 4;

/**
 * Runs actions on the main thread, in order, after each turn of the event loop. Reading all requests that have come and
 * then answering all keeps each kind of code in the processor's caches, and serves about twice as many. What does not fit
 * into a few milliseconds waits for the next turn, so that the sockets are never left alone for long.
 */
export class TurnQueue {
  private readonly waiting: (() => void)[] = [];
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** Tells whether there was room. `action` must not throw. */
  add(action: () => void): boolean {
    if (this.waiting.length >= this.capacity) return false;
    if (this.waiting.push(action) === 1) setImmediate(this.takeTurn);
    return true;
  }

  private readonly takeTurn = (): void => {
    const { waiting } = this;
    const end = performance.now() + TURN_MILLISECONDS;
    let done = 0;
    do waiting[done++]();
    while (done < waiting.length && performance.now() < end);
    waiting.splice(0, done);
    if (waiting.length > 0) setImmediate(this.takeTurn);
  };
}
