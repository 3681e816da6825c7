// The reference for reach: it tries every position, half a unit at a time, in scenes of whole units.
import { collidersOf, piecesOf, traitsOf } from '../reference/objects.ts';
import { around, asRect, fine, overlap, reach, signOf } from '../reference/shapes.ts';
import { stageOf } from './stage.ts';

/** Each with the side on which it meets things. */
const STEPS = [
  [1, 0, 'left'],
  [-1, 0, 'right'],
  [0, 1, 'top'],
  [0, -1, 'bottom'],
];

/** Nothing of the scene may be as far as `horizon` units from the mover. */
export function flood(request, unit, horizon) {
  const { margin = 0, types } = request;
  const { scene, others, own } = stageOf(request, ['block']);
  const half = fine(unit) / 2;
  const place = ({ l, t, r, b }, x, y) => ({ l: l + x * half, t: t + y * half, r: r + x * half, b: b + y * half });
  const isStopped = (piece, from, to, side) =>
    piece.walls.some((wall) => reach(to, wall) > signOf(wall) * fine(scene.bounds[wall])) ||
    piece.obstacles.some(
      (other) => overlap(to, other) && (!other.sides || (other.sides.includes(side) && !overlap(from, other))),
    );

  const stuck = own.some((piece) => isStopped(piece, piece, piece, undefined));
  const positions = [[0, 0]];
  const seen = new Set([0]);
  let enclosed = !stuck;
  for (const [x, y] of stuck ? [] : positions) {
    for (const [dx, dy, side] of STEPS) {
      const [toX, toY] = [x + dx, y + dy];
      if (seen.has(1000 * toX + toY)) continue;
      if (Math.max(Math.abs(toX), Math.abs(toY)) > 2 * horizon) enclosed = false;
      else if (!own.some((piece) => isStopped(piece, place(piece, x, y), place(piece, toX, toY), side))) {
        seen.add(1000 * toX + toY);
        positions.push([toX, toY]);
      }
    }
  }

  const covered = positions.flatMap(([x, y]) => own.map((piece) => place(piece, x, y)));
  const by = fine(margin);
  const grown = ({ l, t, r, b }) => ({ l: l - by, t: t - by, r: r + by, b: b + by });
  const counts = ({ active = true, type }) => active && scene.isAmong(type, types);
  const isReached = (other) =>
    piecesOf(other)
      .filter(counts)
      .map(grown)
      .some((piece) => covered.some((place) => overlap(place, piece)));
  const targets = others.filter((other) => collidersOf(other).some((collider) => counts(traitsOf(other, collider))));
  return {
    stuck,
    enclosed,
    extent: enclosed ? asRect(around(covered)) : null,
    reached: targets.filter(isReached).map(({ id }) => id),
    unreached: targets.filter((other) => !isReached(other)).map(({ id }) => id),
  };
}
