// `hitbox-server/levels`: the import route as a plain function, for Node. All that is exported here is a promise to keep.
import type { ImportAnswer, ImportRequest } from '../../schemas/levels.ts';
import { asFunction, type Route } from '../api/call.ts';
import * as operations from './import.ts';

export type { ImportAnswer, ImportedLevel, ImportRequest, LayerReport } from '../../schemas/levels.ts';
export { Refusal } from '../errors/refusal.ts';

/** Turns a Tiled map or an LDtk project into scenes, as `/v1/levels/import` does. It reads nothing from disk. */
export const importLevels: Route<ImportRequest, ImportAnswer> = asFunction(operations.importLevels);
