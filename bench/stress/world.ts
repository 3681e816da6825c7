import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Service, startHitbox } from '../../harness/service.ts';
import type { Scene } from '../../schemas/scene.ts';
import { crateField, tileMap, walledRows } from '../support/worlds.ts';

/** A square tile map with a floor below its middle, and crates. */
export const worldOf = (side: number, crates: number): Scene => ({
  objects: [tileMap(walledRows(side, (_, row) => row > side / 2)), ...crateField(crates)],
});

/** The service, with these as its named levels. */
export async function startWithLevels(levels: Record<string, Scene>, ...flags: string[]): Promise<Service> {
  const directory = mkdtempSync(join(tmpdir(), 'hitbox-levels-'));
  for (const [name, scene] of Object.entries(levels))
    writeFileSync(join(directory, `${name}.json`), JSON.stringify(scene));
  return startHitbox('--levels', directory, ...flags).finally(() => rmSync(directory, { recursive: true }));
}
