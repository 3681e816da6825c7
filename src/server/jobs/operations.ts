import { SECTIONS } from '../../../routes/sections.ts';
import type { AnyOperation } from '../../api/operation.ts';

/** Every operation by its name, which is all of it that a job can carry to another thread. */
export const OPERATIONS: ReadonlyMap<string, AnyOperation> = new Map(
  SECTIONS.flatMap(({ operations }) => operations).map((operation) => [operation.name, operation]),
);
