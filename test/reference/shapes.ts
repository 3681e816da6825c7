// The reference: the rules of the docs as plainly as they can be written. It shares no code with the engine, has no
// index, and turns every cell into a rect. Its rects are {l, t, r, b} in whole millionths.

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

export const SIDES = ['top', 'bottom', 'left', 'right'];
export const OPPOSITE = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' };
export const ACROSS = { x: 'y', y: 'x' };

export const axisOf = (side) => (side === 'left' || side === 'right' ? 'x' : 'y');
export const signOf = (side) => (side === 'right' || side === 'bottom' ? 1 : -1);
/** The side that leads when something goes this way along an axis. */
export const sideOf = (axis, length) => ({ x: ['left', 'right'], y: ['top', 'bottom'] })[axis][length > 0 ? 1 : 0];
export const vector = (axis, length) => ({ x: 0, y: 0, [axis]: length + 0 });

/** How far out a side of the rect lies, counted in the direction in which it faces. */
export const reach = (a, side) => signOf(side) * a[side[0]];
/** The room between a side of a and the opposite side of b. Negative if that side is already past it. */
export const gap = (a, b, side) => -reach(b, OPPOSITE[side]) - reach(a, side);
export const inRange = (a, b, axis) => (axis === 'x' ? a.l < b.r && b.l < a.r : a.t < b.b && b.t < a.b);
/** Whether the two are in line, so that a would meet b, or leave it behind, by going toward that side. */
export const inLine = (a, b, side) => inRange(a, b, ACROSS[axisOf(side)]);
export const isFlush = (a, b, side) => inLine(a, b, side) && gap(a, b, side) === 0;

/** The side toward which a leaves b soonest. The sort is stable, so ties go in the order of SIDES. */
export const wayOut = (a, b) => SIDES.toSorted((one, two) => gap(a, b, OPPOSITE[two]) - gap(a, b, OPPOSITE[one]))[0];

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return [...groups.values()];
}

export const unique = (items) => [...new Set(items)];
