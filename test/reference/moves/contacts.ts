// What pieces run into on a path. A contact is a pair, or a piece and a wall, with its `time` and the piece's `side`.
import { ACROSS, axisOf, OPPOSITE, overlap, sideOf, signOf, wayOut } from '../shapes.ts';
import { END, isBefore, passage, START } from '../time.ts';

const headsFor = (path, side) => signOf(side) * path[axisOf(side)] > 0;

function contactOf(pair, path, isOneWay) {
  const { p, q } = pair;
  const counts = (side) => (q.sides?.includes(OPPOSITE[side]) ?? true) && (!isOneWay(p) || p.sides.includes(side));
  if (overlap(p, q)) {
    const side = OPPOSITE[wayOut(p, q)];
    return !q.sides && !isOneWay(p) && headsFor(path, side) ? { ...pair, time: START, side } : [];
  }
  const way = passage(p, q, path);
  if (!way) return [];
  const isCorner = way.on === 'corner';
  const shorter = Math.abs(path.x) < Math.abs(path.y) ? 'x' : 'y';
  const side = (isCorner ? [shorter, ACROSS[shorter]] : [way.on]).map((axis) => sideOf(axis, path[axis])).find(counts);
  return side ? { ...pair, time: way.enter, side, isCorner } : [];
}

/** `ownSides` makes the object's own one-way colliders count as such, as they do for the mover of a carry. */
export function contactsOn(stage, id, path, ownSides = false) {
  const pieces = stage.pieces(id);
  const isOneWay = (p) => ownSides && p.sides !== undefined;
  stage.requireNoSeam(pieces);
  const objects = stage
    .pairsNear(pieces, path)
    .filter(({ rule }) => rule !== 'overlap')
    .flatMap((pair) => contactOf(pair, path, isOneWay));
  const walls = stage
    .walls(pieces)
    .filter(({ p, side, room }) => headsFor(path, side) && (!isOneWay(p) || (p.sides.includes(side) && room >= 0)))
    .map((wall) => ({ ...wall, time: [BigInt(Math.max(0, wall.room)), BigInt(Math.abs(path[axisOf(wall.side)]))] }));
  return [...objects, ...walls.filter(({ time }) => isBefore(time, END))];
}
