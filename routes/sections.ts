import type { ProblemCode } from '../schemas/constants/problems.ts';
import type { AnyOperation } from '../src/api/operation.ts';
import * as paths from '../src/api/paths/operations.ts';
import * as rects from '../src/api/rects/operations.ts';
import * as scenes from '../src/api/scenes/operations.ts';
import * as sets from '../src/api/sets/operations.ts';
import { importLevels } from '../src/levels/import.ts';

interface Section {
  /** Its heading in the OpenAPI document. */
  readonly tag: string;
  readonly operations: readonly AnyOperation[];
  /** The error codes that all its operations share. */
  readonly refusals: readonly ProblemCode[];
}

/** Every operation of the service, in the order in which Swagger UI shows them. */
export const SECTIONS: readonly Section[] = [
  { tag: 'Rectangles', operations: [...rects.ALL, ...sets.ALL], refusals: ['out_of_range'] },
  {
    tag: 'Scenes',
    operations: [...scenes.ALL, ...paths.ALL],
    refusals: ['duplicate_id', 'unknown_object', 'unknown_type', 'incomplete_matrix', 'unknown_level', 'out_of_range'],
  },
  { tag: 'Levels', operations: [importLevels], refusals: [] },
];
