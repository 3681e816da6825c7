// Only until src/levels/import.ts declares its operation itself.
import * as names from '../../schemas/generated/names.ts';
import * as validators from '../../schemas/generated/validators.ts';
import type { ImportAnswer, ImportRequest } from '../../schemas/levels.ts';
import type { Operation } from './operation.ts';

type Import = Operation<ImportRequest, ImportAnswer>;

export function operation(_: unknown, compute: Import['compute']): Import {
  return {
    name: 'importLevels',
    request: validators.ImportRequest,
    answer: names.ImportAnswer,
    compute,
    isUninterruptible: true,
  };
}
