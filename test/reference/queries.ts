import {
  around,
  asRect,
  coarse,
  compareTimes,
  edges,
  fine,
  groupBy,
  meet,
  overlap,
  partOf,
  piecesOf,
  relation,
  shared,
  window,
} from './shapes.ts';

export function pairs({ rects, others, touching = true }) {
  const [first, second] = [rects.map(edges), (others ?? rects).map(edges)];
  const found = [];
  first.forEach((a, i) => {
    for (let j = others ? 0 : i + 1; j < second.length; j++) if (meet(a, second[j], touching)) found.push([i, j]);
  });
  return found;
}

export function overlaps({ scene: { objects }, touching, types }) {
  const counted = (object) => piecesOf(object).filter(({ type }) => types?.includes(type) ?? true);
  const isOneRect = (object) => {
    const parts = (object.colliders ?? [{}]).filter(
      (part) => part.active !== false && (types?.includes(part.type ?? object.type) ?? true),
    );
    return parts.length === 1 && !parts[0].rows;
  };
  return objects.flatMap((a, index) =>
    objects.slice(index + 1).flatMap((b) => {
      const met = counted(a).flatMap((p) =>
        counted(b).flatMap((q) => (a.layer === b.layer && meet(p, q, touching) ? [[p, q]] : [])),
      );
      if (met.length === 0) return [];
      const loosely = met.some(([p, q]) => overlap(p, q)) ? 'overlapping' : 'touching';
      return {
        a: a.id,
        b: b.id,
        relation: isOneRect(a) && isOneRect(b) ? relation(...met[0]) : loosely,
        intersection: asRect(around(met.map(([p, q]) => shared(p, q)))),
        union: asRect(around([...counted(a), ...counted(b)])),
      };
    }),
  );
}

export function hits(scene, query) {
  const { kind, layer, types, exclude, limit = kind === 'nearest' ? 1 : Infinity } = query;
  const pieces = scene.objects
    .flatMap(piecesOf)
    .filter(
      (piece) =>
        (!layer || (piece.layer ?? 'default') === layer) &&
        (types?.includes(piece.type) ?? true) &&
        !exclude?.includes(piece.object),
    );
  const colliders = groupBy(pieces, ({ object, collider }) => `${object} ${collider}`);
  const found = colliders.flatMap((own) => {
    const hit = KINDS[kind](own, query);
    return hit ? [{ object: own[0].object, collider: own[0].collider, ...hit }] : [];
  });
  const sorted = kind === 'ray' || kind === 'nearest' ? found.sort((a, b) => compareTimes(a.rank, b.rank)) : found;
  return sorted.slice(0, limit).map(({ rank: _, ...hit }) => hit);
}

const region = (met) => met.length > 0 && (met[0].cell ? { cells: met.map(({ cell }) => cell) } : {});

const KINDS = {
  rect: (own, query) => region(own.filter((piece) => meet(piece, edges(query), query.touching))),
  point: (own, { x, y }) =>
    region(own.filter(({ l, t, r, b }) => l <= fine(x) && fine(x) < r && t <= fine(y) && fine(y) < b)),
  nearest(own, { x, y, maxDistance }) {
    const gap = (low, high, at) => BigInt(Math.max(0, low - at, at - high));
    const squares = own.map(({ l, t, r, b }) => gap(l, r, fine(x)) ** 2n + gap(t, b, fine(y)) ** 2n);
    const [least] = squares.sort((a, b) => Number(a - b));
    return (
      (maxDistance === undefined || least <= BigInt(fine(maxDistance)) ** 2n) && {
        rank: [least, 1n],
        distance: Math.sqrt(Number(least)) / 1e6,
      }
    );
  },
  ray(own, query) {
    const [x, y, dx, dy] = [query.x, query.y, query.dx, query.dy].map(fine);
    const strikes = own.flatMap((piece) => strike(piece, x, y, dx, dy));
    const [first] = strikes.sort((a, b) => compareTimes(a.time, b.time) || 'yxc0'.indexOf(a.on) - 'yxc0'.indexOf(b.on));
    if (!first) return false;
    const { time, on } = first;
    return {
      rank: time,
      x: coarse(x + partOf(dx, time)),
      y: coarse(y + partOf(dy, time)),
      distance: (Math.hypot(dx, dy) * Number(time[0])) / Number(time[1]) / 1e6,
      normal: { x: on === 'x' ? -Math.sign(dx) : 0, y: 'yc'.includes(on) ? -Math.sign(dy) : 0 },
    };
  },
};

const [START, END] = [
  [0n, 1n],
  [1n, 1n],
];
const ALWAYS = [
  [-(10n ** 30n), 1n],
  [10n ** 30n, 1n],
];

function strike({ l, t, r, b }, x, y, dx, dy) {
  if ((dx === 0 && dy === 0) || (dx === 0 && (x < l || x > r)) || (dy === 0 && (y < t || y > b))) return [];
  const [enterX, leaveX] = dx === 0 ? ALWAYS : window(x, x, l, r, dx);
  const [enterY, leaveY] = dy === 0 ? ALWAYS : window(y, y, t, b, dy);
  const order = compareTimes(enterX, enterY);
  const enter = order > 0 ? enterX : enterY;
  const leave = compareTimes(leaveX, leaveY) < 0 ? leaveX : leaveY;
  if (compareTimes(enter, leave) > 0 || compareTimes(leave, START) <= 0 || compareTimes(enter, END) > 0) return [];
  return compareTimes(enter, START) < 0
    ? [{ time: START, on: '0' }]
    : [{ time: enter, on: ['y', 'c', 'x'][order + 1] }];
}
