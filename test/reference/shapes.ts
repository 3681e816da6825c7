// The reference: the rules of docs/api.md as plainly as they can be written. It shares no code with the engine, has no
// index, and turns every cell into a rect.

export const fine = (value) => Math.sign(value) * Math.round(Math.abs(value) * 1e6) + 0;
export const coarse = (value) => value / 1e6 + 0;

export const edges = ({ x, y, width, height }) => ({ l: fine(x), t: fine(y), r: fine(x + width), b: fine(y + height) });
export const asRect = ({ l, t, r, b }) => ({ x: coarse(l), y: coarse(t), width: coarse(r - l), height: coarse(b - t) });
export const shift = (a, dx, dy) => ({ ...a, l: a.l + dx, t: a.t + dy, r: a.r + dx, b: a.b + dy });

export const overlap = (a, b) => a.l < b.r && b.l < a.r && a.t < b.b && b.t < a.b;
export const touch = (a, b) => a.l <= b.r && b.l <= a.r && a.t <= b.b && b.t <= a.b;
export const meet = (a, b, touching) => (touching ? touch(a, b) : overlap(a, b));
export const holds = (a, b) => a.l <= b.l && a.t <= b.t && b.r <= a.r && b.b <= a.b;

const extreme = (all, side, pick) => pick(...all.map((a) => a[side]));
const combine = (all, near, far) => ({
  l: extreme(all, 'l', near),
  t: extreme(all, 't', near),
  r: extreme(all, 'r', far),
  b: extreme(all, 'b', far),
});
export const around = (all) => combine(all, Math.min, Math.max);
export const shared = (a, b) => combine([a, b], Math.max, Math.min);

export function relation(a, b) {
  if (!touch(a, b)) return 'disjoint';
  if (holds(a, b) && holds(b, a)) return 'equal';
  if (!overlap(a, b)) return 'touching';
  return holds(a, b) ? 'contains' : holds(b, a) ? 'within' : 'overlapping';
}

/** Every active rect and filled cell of an object, in the scene. */
export function piecesOf(object) {
  const common = { object: object.id, layer: object.layer };
  if (!object.colliders)
    return [{ ...edges(object), ...common, collider: 0, type: object.type ?? 0, sides: object.sides }];
  return object.colliders.flatMap((part, collider) => {
    if (part.active === false) return [];
    const { x = 0, y = 0, cellWidth = 1, cellHeight = 1 } = part;
    const traits = { ...common, collider, type: part.type ?? object.type ?? 0, sides: part.sides ?? object.sides };
    const cell = (column, row) => {
      const [l, t] = [fine(x) + column * fine(cellWidth), fine(y) + row * fine(cellHeight)];
      return { l, t, r: l + fine(cellWidth), b: t + fine(cellHeight), cell: { column, row } };
    };
    const own = part.rows?.flatMap((text, row) =>
      [...text].flatMap((mark, column) => (mark === '#' ? [cell(column, row)] : [])),
    );
    return (own ?? [edges({ ...part, x, y })]).map((piece) => ({
      ...shift(piece, fine(object.x), fine(object.y)),
      ...traits,
    }));
  });
}

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** When a rect that travels by dx, dy is within range of another on one axis, as exact fractions [part, whole]. */
export function window(low, high, otherLow, otherHigh, length) {
  const [near, far] = length > 0 ? [otherLow - high, otherHigh - low] : [low - otherHigh, high - otherLow];
  return [near, far].map((part) => [BigInt(part), BigInt(Math.abs(length))]);
}

export const compareTimes = ([a, b], [c, d]) => Math.sign(Number(a * d - c * b));
export const partOf = (length, [part, whole]) => Number((BigInt(length) * part) / whole);
