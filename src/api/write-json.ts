import type { Budget } from '../engine/budget.ts';

/** With fewer list items, even the longest ids make a text that is built in a few milliseconds. */
const RESULTS_WORTH_MEASURING = 1000;
/** In a shorter string, escapes cannot add enough to matter before the exact count. */
const LONG_STRING = 32;

/** The text of an answer. A long one is charged for, and one that is far too long refused, before it is built. */
export function writeJson(answer: unknown, budget: Budget): string {
  if (budget.results > RESULTS_WORTH_MEASURING) requireRoomForStrings(answer, budget);
  return JSON.stringify(answer);
}

/** The `results` limit bounds all of an answer but its strings: an id can be repeated a million times. */
function requireRoomForStrings(answer: unknown, budget: Budget): void {
  let length = 0;
  const add = (value: unknown): void => {
    if (typeof value === 'string') {
      if (value.length <= LONG_STRING) return;
      const written = JSON.stringify(value).length;
      length += written;
      budget.charge(written >> 1);
      budget.require('responseBytes', length);
    } else if (Array.isArray(value)) {
      for (const item of value) add(item);
    } else if (typeof value === 'object') {
      for (const field in value) add((value as Record<string, unknown>)[field]);
    }
  };
  add(answer);
}
