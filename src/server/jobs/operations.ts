import type { AnyOperation } from '../../api/operation.ts';
import * as rects from '../../api/rects/operations.ts';
import * as scenes from '../../api/scenes/operations.ts';
import * as sets from '../../api/sets/operations.ts';
import { importLevels } from '../../levels/import.ts';

const RESOURCES: Record<string, AnyOperation>[] = [rects, sets, scenes, { importLevels }];

/** Every operation by its name, which is all of it that a job can carry to another thread. */
export const OPERATIONS: ReadonlyMap<string, AnyOperation> = new Map(
  RESOURCES.flatMap((resource) => Object.values(resource)).map((operation) => [operation.name, operation]),
);
