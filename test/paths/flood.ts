// The reference for reach: it tries every position, half a unit at a time, in scenes of whole units.
import { collidersOf, hasArea, layerOf, piecesOf, solidPieces, traitsOf } from '../reference/objects.ts';
import { NoAnswer, Scene } from '../reference/scene.ts';
import { around, asRect, fine, overlap, reach, SIDES, shift, signOf } from '../reference/shapes.ts';

/** Nothing of the scene may be as far as `horizon` units from the mover. */
export function flood({ scene: sent, object, margin = 0, types, exclude = [], rules }, unit, horizon) {
  const scene = new Scene(sent);
  const mover = scene.get(object);
  const byIndex = scene.overlaid(scene.ruleOf, rules);
  const ruleOf = (moving, passive) => byIndex(scene.typeIndex(moving), scene.typeIndex(passive));
  const others = scene.without(exclude).filter((other) => other !== mover && layerOf(other) === layerOf(mover));
  const own = solidPieces(mover);
  if (own.length === 0) throw new NoAnswer('empty_mover');

  const walls = SIDES.filter((side) => scene.bounds[side] !== undefined);
  const wallsFor = ({ type }) => (ruleOf(type, scene.bounds.type ?? 0) === 'overlap' ? [] : walls);
  const anyType = Array.from({ length: 256 }, (_, type) => type);
  if (!own.some((piece) => wallsFor(piece).length > 0 || anyType.some((type) => ruleOf(piece.type, type) === 'block')))
    throw new NoAnswer('unblockable_mover');

  const obstacles = others.flatMap(piecesOf).filter((piece) => hasArea(piece) && !piece.sides);
  const inWayOf = own.map((piece) => obstacles.filter(({ type }) => ruleOf(piece.type, type) === 'block'));
  const placedAt = ([x, y]) => own.map((piece) => shift(piece, (x * fine(unit)) / 2, (y * fine(unit)) / 2));
  const isFree = (position) =>
    placedAt(position).every(
      (piece, index) =>
        !inWayOf[index].some((obstacle) => overlap(piece, obstacle)) &&
        wallsFor(piece).every((side) => reach(piece, side) <= signOf(side) * fine(scene.bounds[side])),
    );

  const stuck = !isFree([0, 0]);
  const positions = [[0, 0]];
  const tried = new Set([0]);
  let enclosed = !stuck;
  for (const [x, y] of stuck ? [] : positions) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (tried.has(1000 * next[0] + next[1])) continue;
      tried.add(1000 * next[0] + next[1]);
      if (Math.max(...next.map(Math.abs)) > 2 * horizon) enclosed = false;
      else if (isFree(next)) positions.push(next);
    }
  }

  const covered = positions.flatMap(placedAt);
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
