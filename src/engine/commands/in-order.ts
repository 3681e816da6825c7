import type { Stopped } from '../../../schemas/results.ts';
import { withPointer } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import type { Differences } from './expect.ts';

/** The field of a request that holds its list, and the limit that counts it. */
const LIMITS = { moves: 'moves', commands: 'moves', queries: 'queries' } as const;

export type ListName = keyof typeof LIMITS;

/**
 * The one loop behind move, run, query and render. Each command sees the scene that the last one left. A refusal gets
 * the place of its command, and one that is not as expected is the last.
 */
export function inOrder<Command>(
  list: ListName,
  commands: readonly Command[],
  budget: Budget,
  perform: (command: Command, index: number) => Differences,
): Stopped | undefined {
  if (commands.length > budget.limits[LIMITS[list]]) budget.require(LIMITS[list], commands.length, `/${list}`);
  let index = 0;
  try {
    for (; index < commands.length; index++) {
      budget.charge(20);
      const differs = perform(commands[index], index);
      if (differs) return { index, differs };
    }
  } catch (error) {
    throw withPointer(`/${list}/${index}`, error);
  }
  return undefined;
}
