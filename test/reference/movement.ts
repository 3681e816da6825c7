import { coarse, compareTimes, fine, overlap, piecesOf, shift, window } from './shapes.ts';

const USUAL = [['block', 'push', 'overlap'], ['block', 'push', 'overlap'], []];
const ruleOf = (scene, moving, passive) => (scene.colliderTypes ?? USUAL)[moving]?.[passive] ?? 'overlap';

export const solidPieces = (object, dx = 0, dy = 0) =>
  piecesOf(object)
    .filter(({ l, t, r, b }) => l < r && t < b)
    .map((piece) => shift(piece, dx, dy));

/** The pairs of pieces of a shifted object and another that overlap, by collider and other collider. */
function meetings(scene, object, dx, dy, other) {
  if (object.id === other.id || object.layer !== other.layer) return [];
  return solidPieces(object, dx, dy)
    .flatMap((p) =>
      solidPieces(other).flatMap((q) => (overlap(p, q) ? [{ p, q, rule: ruleOf(scene, p.type, q.type) }] : [])),
    )
    .sort((a, b) => a.p.collider - b.p.collider || a.q.collider - b.q.collider);
}

function wallsCrossed(scene, object, dx, dy) {
  const beyond = {
    top: (p, at) => p.t < at,
    bottom: (p, at) => p.b > at,
    left: (p, at) => p.l < at,
    right: (p, at) => p.r > at,
  };
  return Object.keys(beyond).flatMap((side) => {
    const at = scene.bounds?.[side];
    const piece =
      at !== undefined &&
      solidPieces(object, dx, dy).find((p) => ruleOf(scene, p.type, 0) !== 'overlap' && beyond[side](p, fine(at)));
    return piece ? [{ type: 'blocked', object: object.id, collider: piece.collider, side }] : [];
  });
}

const both = (type, otherType, { p, q }) => [
  { type, object: p.object, collider: p.collider, other: q.object, otherCollider: q.collider },
  { type: otherType, object: q.object, collider: q.collider, other: p.object, otherCollider: p.collider },
];

export function step(scene, move) {
  const [dx, dy] = [fine(move.dx ?? 0), fine(move.dy ?? 0)];
  const counts = ({ p, q }) => {
    const was = shift(p, -dx, -dy);
    const beyond = { top: was.b <= q.t, bottom: was.t >= q.b, left: was.r <= q.l, right: was.l >= q.r };
    return !q.sides || q.sides.some((side) => beyond[side]);
  };
  const firstUnder = (rule, member, other) =>
    meetings(scene, member, dx, dy, other).find((met) => met.rule === rule && counts(met));
  const tree = [scene.objects.find(({ id }) => id === move.object)];
  const pushes = [];
  for (const member of tree) {
    for (const other of scene.objects) {
      const met = !tree.includes(other) && firstUnder('push', member, other);
      if (met) tree.push(other) && pushes.push(met);
    }
  }
  const outsiders = scene.objects.filter((other) => !tree.includes(other));
  const heads = { top: dy < 0, bottom: dy > 0, left: dx < 0, right: dx > 0 };
  const blocks = tree.flatMap((member) => [
    ...outsiders.flatMap((other) =>
      [firstUnder('block', member, other)].filter(Boolean).flatMap((met) => both('blocked', 'block', met)),
    ),
    ...wallsCrossed(scene, member, dx, dy).filter(({ side }) => heads[side]),
  ]);
  const rest = tree.slice(1).map(({ id }) => id);
  if (blocks.length > 0) {
    const blockedBy = [...new Set(blocks.filter(({ type }) => type === 'block').map(({ object }) => object))];
    return { result: { blocked: true, moved: false, pushed: [], jammed: rest, blockedBy, events: blocks }, scene };
  }

  const overlapsAt = (x, y) => {
    const all = tree.flatMap((member) => outsiders.flatMap((other) => meetings(scene, member, x, y, other)));
    return new Map(
      all
        .filter(({ rule }) => rule === 'overlap')
        .map((met) => [[met.p.object, met.q.object, met.p.collider, met.q.collider].join(), met]),
    );
  };
  const onlyIn = (a, b) => [...a].filter(([key]) => !b.has(key)).map(([, met]) => met);
  const [before, after] = [overlapsAt(0, 0), overlapsAt(dx, dy)];
  const moveOf = (object) => ({ type: 'move', object, dx: coarse(dx), dy: coarse(dy) });
  const events = [
    ...pushes.flatMap((met) => [...both('push', 'pushed', met), moveOf(met.q.object)]),
    ...onlyIn(after, before).flatMap((met) => both('overlap', 'overlapped', met)),
    ...onlyIn(before, after).flatMap((met) => both('overlapExit', 'overlappedExit', met)),
    moveOf(move.object),
  ];
  const objects = scene.objects.map((object) => (tree.includes(object) ? movedBy(object, dx, dy) : object));
  return {
    result: { blocked: false, moved: dx !== 0 || dy !== 0, pushed: rest, jammed: [], blockedBy: [], events },
    scene: { ...scene, objects },
  };
}

export const movedBy = (object, dx, dy) => ({
  ...object,
  x: coarse(fine(object.x) + dx),
  y: coarse(fine(object.y) + dy),
});

export function isFree(scene, object, dx = 0, dy = 0) {
  const inTheWay = (other) =>
    meetings(scene, object, dx, dy, other).some(({ rule, q }) => rule !== 'overlap' && !q.sides);
  return !scene.objects.some(inTheWay) && wallsCrossed(scene, object, dx, dy).length === 0;
}

/** The object turned about its pivot, with a rect collider for each piece. */
export function turned(object, { turn, pivot }) {
  const [x, y] = [fine(object.x) + fine(pivot.x), fine(object.y) + fine(pivot.y)];
  const quarter = (p) => ({ ...p, l: x - (p.b - y), r: x - (p.t - y), t: y + (p.l - x), b: y + (p.r - x) });
  let pieces = piecesOf(object);
  for (let count = { cw: 1, half: 2, ccw: 3 }[turn]; count > 0; count--) pieces = pieces.map(quarter);
  const colliders = pieces.map(({ l, t, r, b, type }) => ({
    x: coarse(l - fine(object.x)),
    y: coarse(t - fine(object.y)),
    width: coarse(r - l),
    height: coarse(b - t),
    type,
  }));
  return { id: object.id, x: object.x, y: object.y, layer: object.layer, colliders };
}

/** In a scene of whole units, the nearest free shift is whole too. */
export function nearestFreeShift(scene, object, reach) {
  const range = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return range
    .flatMap((dy) => range.map((dx) => ({ dx, dy, square: dx * dx + dy * dy })))
    .filter(({ square }) => square <= reach * reach)
    .sort((a, b) => a.square - b.square)
    .find(({ dx, dy }) => isFree(scene, object, fine(dx), fine(dy)));
}

/** When a rect that travels by dx, dy would first begin to overlap one of the others; [1, 1] if it would not. */
export function timeOfImpact(piece, others, dx, dy) {
  const ALWAYS = [
    [-(10n ** 30n), 1n],
    [10n ** 30n, 1n],
  ];
  const times = others.flatMap((q) => {
    if ((dx === 0 && !(piece.l < q.r && q.l < piece.r)) || (dy === 0 && !(piece.t < q.b && q.t < piece.b))) return [];
    const windows = [
      dx ? window(piece.l, piece.r, q.l, q.r, dx) : ALWAYS,
      dy ? window(piece.t, piece.b, q.t, q.b, dy) : ALWAYS,
    ];
    const enter = windows.map(([time]) => time).sort(compareTimes)[1];
    const [leave] = windows.map(([, time]) => time).sort(compareTimes);
    return compareTimes(enter, leave) < 0 && enter[0] >= 0n ? [enter] : [];
  });
  return [[1n, 1n], ...times].sort(compareTimes)[0];
}

/** Drops each object that is stuck in an earlier one or in a wall. */
export function unstuck(scene) {
  const objects = [];
  for (const object of scene.objects) if (isFree({ ...scene, objects }, object)) objects.push(object);
  return { ...scene, objects };
}
