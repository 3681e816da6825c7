// A small square that wanders over a map of which a quarter is walls.
import { seeded } from '../../harness/random.ts';
import type { Sweep } from '../../schemas/moves.ts';
import { TILE, walledRows } from '../support/worlds.ts';

const SIDE = 200;
const WALLS = 10_000;

export const HERO = { id: 'hero', x: (SIDE / 2) * TILE + 1, y: (SIDE / 2) * TILE + 1, width: 12, height: 12 };

const random = seeded(4);
const innerWalls = new Set<number>();
const inside = (): number => 1 + Math.floor(random() * (SIDE - 2));
while (innerWalls.size < WALLS - 4 * (SIDE - 1)) {
  const [column, row] = [inside(), inside()];
  // The hero's row and column stay open, so that it is not walled in.
  if (column !== SIDE / 2 && row !== SIDE / 2) innerWalls.add(row * SIDE + column);
}

export const ROWS = walledRows(SIDE, (column, row) => innerWalls.has(row * SIDE + column));

export const TILES = ROWS.flatMap((cells, row) =>
  [...cells].flatMap((cell, column) =>
    cell === '#' ? [{ id: `${column},${row}`, x: column * TILE, y: row * TILE, width: TILE, height: TILE }] : [],
  ),
);

const upToTile = (): number => Math.round((2 * random() - 1) * TILE * 1000) / 1000;

export const SLIDES = Array.from(
  { length: 20_000 },
  (): Sweep => ({ action: 'sweep', object: HERO.id, dx: upToTile(), dy: upToTile(), response: 'slide' }),
);
