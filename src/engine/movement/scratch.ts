import { box } from '../geometry/box.ts';
import { moment, SweepPath } from '../geometry/sweep-path.ts';

/**
 * Working memory for all moves, so that a plain one allocates little. A move is synchronous, so no two use it at once,
 * and it holds only numbers, so it keeps nothing alive.
 */
export const scratch = {
  /** A search sets its aim and its horizon, and is done with it before the next one starts. */
  path: new SweepPath(),
  aroundPath: box(0, 0, 0, 0),
  lastSearched: box(0, 0, 0, 0),
  firstContactAt: moment(0, 1),
  candidateAt: moment(0, 1),
} as const;
