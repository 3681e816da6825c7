import { pick, seeded } from '../../harness/random.ts';

const ROOM_SIDE = 16;

/**
 * Square rooms with walls one tile thick, each with a door of one tile in its top and in its left wall. A larger map has
 * the rooms of a smaller one in its top left corner.
 */
export function roomRows(side: number): string[] {
  const doorIn = (wall: number, room: number): number => {
    const random = seeded(1000 * wall + room);
    return 1 + Math.floor(random() * (ROOM_SIDE - 2));
  };
  const isFilled = (column: number, row: number): boolean => {
    if (Math.min(column, row) === 0 || Math.max(column, row) === side - 1) return true;
    const [x, y] = [column % ROOM_SIDE, row % ROOM_SIDE];
    if (x === 0) return y !== doorIn(column, row - y);
    return y === 0 && x !== doorIn(row + 1, column - x);
  };
  const indexes = Array.from({ length: side }, (_, index) => index);
  return indexes.map((row) => indexes.map((column) => (isFilled(column, row) ? '#' : '.')).join(''));
}

/** A maze without loops, dug depth first. Its corridors and walls are one tile wide. */
export function mazeRows(side: number): string[] {
  const random = seeded(side);
  const cells = Array.from({ length: side }, () => Array<string>(side).fill('#'));
  const isUndug = (column: number, row: number): boolean =>
    Math.min(column, row) > 0 && Math.max(column, row) < side - 1 && cells[row][column] === '#';
  cells[1][1] = '.';
  for (const path = [[1, 1]]; path.length > 0; ) {
    const [column, row] = path[path.length - 1];
    const ways = [
      [column + 2, row],
      [column - 2, row],
      [column, row + 2],
      [column, row - 2],
    ].filter(([x, y]) => isUndug(x, y));
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    const [x, y] = pick(random, ways);
    cells[y][x] = '.';
    cells[(y + row) / 2][(x + column) / 2] = '.';
    path.push([x, y]);
  }
  return cells.map((row) => row.join(''));
}
