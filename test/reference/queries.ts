import { cellsOf, layerOf, piecesOf } from './objects.ts';
import { Scene } from './scene.ts';
import { around, coarse, edges, fine, gap, groupBy, meet, OPPOSITE, shift, sideOf, touch, vector } from './shapes.ts';
import { compareTimes, earliest, isBefore, passage, START, shareOf } from './time.ts';

const ORIGIN = { x: 0, y: 0 };

const named = ([{ object, collider }]) => ({ object, collider });
const centreOf = ({ l, t, r, b }) => ({ x: Math.floor((l + r) / 2), y: Math.floor((t + b) / 2) });

const region = (colliders, isMet) =>
  colliders
    .map((pieces) => pieces.filter(isMet))
    .filter((met) => met.length > 0)
    .map((met) => ({ ...named(met), ...cellsOf(met) }));

function nearest(colliders, { box, maxDistance }) {
  const squareOn = (piece, sides) => BigInt(Math.max(0, ...sides.map((side) => gap(box, piece, side)))) ** 2n;
  const squareTo = (piece) => squareOn(piece, ['left', 'right']) + squareOn(piece, ['top', 'bottom']);
  return colliders
    .map((pieces) => ({ pieces, square: pieces.map(squareTo).sort((a, b) => Number(a - b))[0] }))
    .filter(({ square }) => maxDistance === undefined || square <= BigInt(fine(maxDistance)) ** 2n)
    .sort((a, b) => Number(a.square - b.square))
    .map(({ pieces, square }) => ({ ...named(pieces), distance: Math.sqrt(Number(square)) / 1e6 }));
}

/** Rays and casts. Of pieces that are met together, the first way in `ranking` gives the normal. */
function along(colliders, { box, path, cells, oneWay }, touching, ranking) {
  const facing = (axis) => OPPOSITE[sideOf(axis, path[axis])];
  const lists = ({ sides }, axis) => !oneWay || !sides || sides.includes(facing(axis));
  const counts = ({ piece, on }) => {
    if (on === 'inside') return !oneWay || !piece.sides;
    return (on === 'corner' ? ['x', 'y'] : [on]).some((axis) => lists(piece, axis));
  };
  const strikeOn = (piece) => {
    const way = passage(box, piece, path, touching);
    if (!way) return [];
    return isBefore(way.enter, START) ? { piece, time: START, on: 'inside' } : { piece, time: way.enter, on: way.on };
  };
  /** The face of a piece on which a ray starts, whether or not it goes on to share another point with it. */
  const faceAtStart = (piece) => {
    const axes = ['x', 'y'].filter((axis) => gap(piece, box, facing(axis)) === 0);
    return touching && touch(box, piece) && axes.length === 1 ? { piece, time: START, on: axes[0] } : [];
  };
  const best = (strikes, ways) => ways.find((way) => strikes.some(({ on }) => on === way));
  const found = colliders
    .map((pieces) => earliest(pieces.flatMap(strikeOn).filter(counts)))
    .filter((strikes) => strikes.length > 0)
    .map((strikes) => ({
      pieces: strikes.map(({ piece }) => piece),
      time: strikes[0].time,
      on: best(strikes, ranking),
    }))
    .sort((a, b) => compareTimes(a.time, b.time));
  const faces = [...found, ...colliders.flat().flatMap(faceAtStart).filter(counts)];
  return found.map(({ pieces, time, on }) => {
    const together = faces.filter((other) => compareTimes(other.time, time) === 0);
    const atCorner = [best(together, ['y', 'x']) ?? 'y', 'y', 'x'];
    const axis = on === 'corner' ? atCorner.find((choice) => lists(pieces[0], choice)) : on;
    return {
      ...named(pieces),
      x: coarse(box.l + shareOf(path.x, time)),
      y: coarse(box.t + shareOf(path.y, time)),
      distance: (Math.hypot(path.x, path.y) * Number(time[0])) / Number(time[1]) / 1e6,
      normal: axis === 'inside' ? ORIGIN : vector(axis, -Math.sign(path[axis])),
      ...(cells && cellsOf(pieces)),
    };
  });
}

const KINDS = {
  rect: (colliders, { box, touching }) => region(colliders, (piece) => meet(piece, box, touching)),
  point: (colliders, { box }) =>
    region(colliders, ({ l, t, r, b }) => l <= box.l && box.l < r && t <= box.t && box.t < b),
  nearest,
  ray: (colliders, query) =>
    query.path.x === 0 && query.path.y === 0 ? [] : along(colliders, query, true, ['y', 'x', 'corner', 'inside']),
  cast: (colliders, query) => along(colliders, query, false, ['inside', 'y', 'x', 'corner']),
};

function pathOf(scene, box, { to, dx = 0, dy = 0 }) {
  if (to === undefined) return { x: fine(dx), y: fine(dy) };
  const target = scene.get(to);
  const filled = piecesOf(target);
  const end = filled.length > 0 ? centreOf(around(filled)) : { x: fine(target.x), y: fine(target.y) };
  return { x: end.x - centreOf(box).x, y: end.y - centreOf(box).y };
}

export function hitsOf(scene, query) {
  const { kind, from, types, exclude, limit = kind === 'nearest' ? 1 : Infinity } = query;
  const asker = from === undefined ? undefined : scene.get(from);
  const { x, y } = asker ?? ORIGIN;
  const box = shift(edges({ x: 0, y: 0, width: 0, height: 0, ...query }), fine(x), fine(y));
  const layer = query.layer === undefined ? asker && layerOf(asker) : layerOf(query);
  const colliders = scene
    .without(exclude)
    .filter((object) => object !== asker && (layer === undefined || layerOf(object) === layer))
    .flatMap((object) => groupBy(piecesOf(object), ({ collider }) => collider))
    .filter(([{ type }]) => scene.isAmong(type, types));
  return KINDS[kind](colliders, { ...query, box, path: pathOf(scene, box, query) }).slice(0, limit);
}

/** The answer of /v1/scenes/query. */
export const query = ({ scene, queries }) => ({
  results: queries.map((one) => ({ hits: hitsOf(new Scene(scene), one) })),
});
