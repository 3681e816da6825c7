import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { bundleSizeTable } from './library/bundle-size.ts';
import type { Race } from './library/race.ts';
import { progress } from './support/measure.ts';
import { atLeast, figure, publish, table } from './support/report.ts';

const RACE = fileURLToPath(new URL('library/race.ts', import.meta.url));

function row(what: string, race: Race, least?: number): string[] {
  progress(what);
  const printed = execFileSync(process.execPath, ['--import', 'tsx', RACE, JSON.stringify(race)], { encoding: 'utf8' });
  const { hitbox, peer }: Record<string, number> = JSON.parse(printed);
  return [what, figure(hitbox), figure(peer), ...(least ? atLeast(hitbox / peer, least) : [figure(hitbox / peer), ''])];
}

const rows = [
  row('One slide a call', { tiles: 'bitmap', calls: 'one for each slide' }, 1.5),
  row('20,000 slides in one call', { tiles: 'bitmap', calls: 'one' }, 2.5),
  row('The same with `events: false`', { tiles: 'bitmap', calls: 'one', events: false }, 5),
  row('One slide a call, each tile an object', { tiles: 'objects', calls: 'one for each slide' }),
  row('20,000 in one call, each tile an object', { tiles: 'objects', calls: 'one' }),
];
publish('library', table(['Work', 'Slides a second', 'bump-ts', 'Ratio', 'Target'], rows), await bundleSizeTable());
