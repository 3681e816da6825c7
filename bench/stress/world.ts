import type { Scene } from '../../schemas/scene.ts';
import { crateField, tileMap, walledRows } from '../support/worlds.ts';

/** A square tile map with a floor below its middle, and crates. */
export const worldOf = (side: number, crates: number): Scene => ({
  objects: [tileMap(walledRows(side, (_, row) => row > side / 2)), ...crateField(crates)],
});
