// Runs the scenes' actions one after another, since each move needs the scene that the last one left.
import { byId } from './dom.ts';
import { abortCalls, ServiceError } from './service.ts';

type Action = () => Promise<void>;

const failure = byId('failure');
/** The first is running. */
const queue: Action[] = [];
let failed: Action | undefined;
/** The actions that have gone through `inTurnOnce`. */
const refreshes = new WeakSet<Action>();

export function inTurn(action: Action): void {
  if (queue.push(action) === 1) void runQueue();
}

/** For a refresh, which need not be queued twice: a drag makes more changes than there is time to ask about. */
export function inTurnOnce(action: Action): void {
  refreshes.add(action);
  if (!queue.includes(action, 1)) inTurn(action);
}

/** Whether a move is running or queued. Refreshes do not count, since they cannot pile up. */
export const isBusy = (): boolean => queue.some((action) => !refreshes.has(action));

export const isIdle = (): boolean => queue.length === 0 && !failed;

export function abandonTurns(): void {
  queue.splice(1);
  abortCalls();
  clearFailure();
}

async function runQueue(): Promise<void> {
  for (; queue.length > 0; queue.shift()) {
    try {
      await queue[0]();
      clearFailure();
    } catch (error) {
      if ((error as Error).name === 'AbortError') continue;
      // What waits behind it was meant for a scene that never came about.
      queue.splice(1);
      showFailure(queue[0], error as Error);
    }
  }
}

function showFailure(action: Action, error: Error): void {
  const status = error instanceof ServiceError ? error.status : 400;
  failed = action;
  document.body.classList.add('failed');
  failure.hidden = false;
  byId('error').textContent = error.message;
  byId('key').hidden = status !== 401;
  // A fault in the request itself would only come back.
  byId('retry').hidden = status === 400 || status === 413 || status === 422;
  if (status === 401) byId('key').focus();
}

function clearFailure(): void {
  failed = undefined;
  document.body.classList.remove('failed');
  failure.hidden = true;
}

failure.addEventListener('submit', (event) => {
  event.preventDefault();
  if (failed && !queue.includes(failed)) inTurn(failed);
});
byId('dismiss').addEventListener('click', () => {
  failure.hidden = true;
});
