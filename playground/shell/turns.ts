// Runs the scenes' actions one after another, since each move needs the scene that the last one left.
import { byId } from './dom.ts';
import { abortCalls, ServiceError } from './service.ts';

type Action = () => Promise<void>;

const failure = byId('failure');
/** The first is running. */
const queue: Action[] = [];
let failed: Action | undefined;
const catchUps = new WeakSet<Action>();

export function inTurn(action: Action): void {
  if (queue.push(action) === 1) void work();
}

/** For an action that catches up with the present: a drag makes more changes than there is time to ask about. */
export function inTurnOnce(action: Action): void {
  catchUps.add(action);
  if (!queue.includes(action, 1)) inTurn(action);
}

/** Whether one more action would have to wait behind another, rather than take its place. */
export const isBusy = (): boolean => queue.some((action) => !catchUps.has(action));

export const isIdle = (): boolean => queue.length === 0 && !failed;

export function abandonTurns(): void {
  queue.splice(1);
  abortCalls();
  clearFailure();
}

async function work(): Promise<void> {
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
