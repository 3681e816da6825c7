// Small squares that wander over a map of which a quarter is walls.
import { seeded } from '../../harness/random.ts';
import { TILE, walledRows } from '../support/worlds.ts';

const SIDE = 200;
const WALLS = 10_000;

export interface Thing {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Arena {
  /** How Hitbox is given the walls. The others always get a box for each tile. */
  readonly tiles: 'bitmap' | 'objects';
  readonly players: number;
  readonly sensors: number;
  /** Whether each slide is followed by a bullet, which is put, swept and removed. */
  readonly shoots?: boolean;
}

const random = seeded(4);
const innerWalls = new Set<number>();
const inside = (): number => 1 + Math.floor(random() * (SIDE - 2));
while (innerWalls.size < WALLS - 4 * (SIDE - 1)) {
  const [column, row] = [inside(), inside()];
  // The middle row and column stay open, so that no player is walled in.
  if (column !== SIDE / 2 && row !== SIDE / 2) innerWalls.add(row * SIDE + column);
}

export const ROWS = walledRows(SIDE, (column, row) => innerWalls.has(row * SIDE + column));

export const TILES: Thing[] = ROWS.flatMap((cells, row) =>
  [...cells].flatMap((cell, column) =>
    cell === '#' ? [{ id: `${column},${row}`, x: column * TILE, y: row * TILE, width: TILE, height: TILE }] : [],
  ),
);

/** They start in the open row, from its middle outward. */
export const playersOf = (count: number): Thing[] =>
  Array.from({ length: count }, (_, index) => {
    const column = SIDE / 2 + 3 * Math.ceil(index / 2) * (index % 2 ? 1 : -1);
    return { id: `player${index}`, x: column * TILE + 1, y: (SIDE / 2) * TILE + 1, width: 12, height: 12 };
  });

/** 10,000 cover the map. More lie as densely in copies of its area beside it, where no player comes. */
export function sensorsOf(count: number): Thing[] {
  const random = seeded(5);
  const anywhere = (): number => Math.floor(random() * SIDE * TILE);
  return Array.from({ length: count }, (_, index) => {
    const x = anywhere() + Math.floor(index / 10_000) * SIDE * TILE;
    return { id: `sensor${index}`, x, y: anywhere(), width: 8, height: 8 };
  });
}

const upToTile = (): number => Math.round((2 * random() - 1) * TILE * 1000) / 1000;

export const SLIDES = Array.from({ length: 20_000 }, () => ({ dx: upToTile(), dy: upToTile() }));

export const BULLET = {
  id: 'bullet',
  size: 2,
  /** From the corner of who shoots. */ offset: 5,
  /** In slides. */ range: 3,
};
