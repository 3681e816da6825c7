import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { bundleSizeTable } from './library/bundle-size.ts';
import type { Race } from './library/race.ts';
import { scalingTable } from './library/scaling.ts';
import { progress } from './support/measure.ts';
import { atLeast, figure, publish, table } from './support/report.ts';

const RACE = fileURLToPath(new URL('library/race.ts', import.meta.url));

function row(what: string, race: Race, min?: number): string[] {
  progress(what);
  const printed = execFileSync(process.execPath, ['--import', 'tsx', RACE, JSON.stringify(race)], { encoding: 'utf8' });
  const { hitbox, bump, rapier }: Record<string, number> = JSON.parse(printed);
  const ratio = min ? atLeast(hitbox / bump, min) : [figure(hitbox / bump), ''];
  return [what, ...[hitbox, bump, rapier].map(figure), ...ratio];
}

const alone: Race = { tiles: 'bitmap', players: 1, sensors: 0 };
const crowd: Race = { tiles: 'bitmap', players: 50, sensors: 10_000 };
const rows = [
  row('On a tile map', alone, 2.5),
  row('Each tile an object', { ...alone, tiles: 'objects' }, 1.5),
  row('50 players among 10,000 sensors', crowd, 1.5),
  row('The same, and a bullet is put, swept and removed at each move', { ...crowd, shoots: true }, 1),
  row('On a tile map, with `events: false`', { ...alone, by: 'a world without events' }),
  row('On a tile map, by the stateless `move` on a named level', { ...alone, by: 'stateless calls' }),
];
const races = table(['Moves a second', 'Hitbox', 'bump-ts', 'Rapier', 'Hitbox to bump-ts', 'Target'], rows);
publish('library', races, await scalingTable(), await bundleSizeTable());
