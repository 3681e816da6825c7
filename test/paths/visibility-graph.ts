// The reference for path: Dijkstra's search over all corners of all obstacles, grown by the mover, so that it is a point.
import { layerOf, piecesOf } from '../reference/objects.ts';
import { NoAnswer } from '../reference/scene.ts';
import { coarse, fine, OPPOSITE, reach, signOf } from '../reference/shapes.ts';
import { stageOf } from './stage.ts';

/** Where the walls of the bounds end. No path goes there. */
const FAR = 1e13;

const grownBy = (own, { l, t, r, b, sides }) => ({ l: l - own.r, t: t - own.b, r: r - own.l, b: b - own.t, sides });
const isInside = ([x, y], { l, t, r, b }) => l < x && x < r && t < y && y < b;
const nearestIn = ({ l, t, r, b }, [x, y]) => [Math.max(l, Math.min(x, r)), Math.max(t, Math.min(y, b))];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** For fractions, as [numerator, denominator]. */
const isLess = ([a, b], [c, d]) => (a * d === c * b ? BigInt(a) * BigInt(d) < BigInt(c) * BigInt(b) : a * d < c * b);

/** When a coordinate comes into a range and when it leaves it, as fractions of its way. */
function timesIn(from, to, low, high, sides) {
  const length = Math.abs(to - from);
  if (length === 0) return { enter: [-1, 0], leave: [1, 0] };
  const [near, far] = to > from ? [low - from, high - from] : [from - high, from - low];
  return { enter: [near, length], leave: [far, length], side: sides[to > from ? 0 : 1] };
}

function stops(box, a, b) {
  const isAside = (axis, low, high) => Math.max(a[axis], b[axis]) <= low || Math.min(a[axis], b[axis]) >= high;
  if (isAside(0, box.l, box.r) || isAside(1, box.t, box.b) || (box.sides && isInside(a, box))) return false;
  const x = timesIn(a[0], b[0], box.l, box.r, ['left', 'right']);
  const y = timesIn(a[1], b[1], box.t, box.b, ['top', 'bottom']);
  if (!isLess(x.enter, y.leave) || !isLess(y.enter, x.leave)) return false;
  const met = [!isLess(x.enter, y.enter) && x.side, !isLess(y.enter, x.enter) && y.side];
  return !box.sides || box.sides.some((side) => met.includes(side));
}

/** A path turns a millionth beside the corner of a one-way collider, since the corner itself would stop it. */
function cornersOf({ l, t, r, b, sides }) {
  const [xs, ys] = sides
    ? [
        [l, l + 1, r - 1, r],
        [t, t + 1, b - 1, b],
      ]
    : [
        [l, r],
        [t, b],
      ];
  return xs.flatMap((x) => ys.map((y) => [x, y])).filter((point) => !isInside(point, { l, t, r, b }));
}

/** Boxes of shifts, edges included. */
function goalsOf({ to, x, y }, { scene, mover, own }) {
  if (to === undefined) {
    const [dx, dy] = [fine(x) - fine(mover.x), fine(y) - fine(mover.y)];
    return [{ l: dx, t: dy, r: dx, b: dy }];
  }
  const target = scene.get(to);
  if (target === mover || layerOf(target) !== layerOf(mover)) throw new NoAnswer('invalid_request');
  const goalOf = (rect, piece) => {
    const { l, t, r, b } = grownBy(rect, piece);
    const by = rect.obstacles.includes(piece) ? 0 : 1;
    return { l: l + by, t: t + by, r: r - by, b: b - by };
  };
  return own
    .flatMap((rect) => piecesOf(target).map((piece) => goalOf(rect, piece)))
    .filter(({ l, t, r, b }) => l <= r && t <= b);
}

/** Where the edges of a goal cross those of an obstacle. */
function crossings(goal, box) {
  const on = (xs, ys) => xs.flatMap((x) => ys.map((y) => [x, y]));
  const points = [...on([goal.l, goal.r], [box.t, box.b]), ...on([box.l, box.r], [goal.t, goal.b])];
  return points.filter((point) => [goal, box].every((each) => distance(point, nearestIn(each, point)) === 0));
}

export function shortestPath(request) {
  const stage = stageOf(request, ['block', 'push']);
  const goals = goalsOf(request, stage);
  const beyond = (rect, side) => {
    const at = fine(stage.scene.bounds[side]) - signOf(side) * reach(rect, side);
    return { l: -FAR, t: -FAR, r: FAR, b: FAR, [OPPOSITE[side][0]]: at };
  };
  const boxes = stage.own.flatMap((rect) => [
    ...rect.obstacles.map((other) => grownBy(rect, other)),
    ...rect.walls.map((side) => beyond(rect, side)),
  ]);
  const isFree = (point) => distance(point, [0, 0]) < FAR && !boxes.some((box) => !box.sides && isInside(point, box));
  const sees = (a, b) => distance(a, b) === 0 || !boxes.some((box) => stops(box, a, b));
  if (!isFree([0, 0])) return { found: false, stuck: true, length: null };

  const points = boxes.flatMap((box) => [...cornersOf(box), ...goals.flatMap((goal) => crossings(goal, box))]);
  const distinct = new Map(points.filter(isFree).map((point) => [String(point), point]));
  const open = [...distinct.values()].map((point) => ({ point, length: Infinity }));
  let best = Infinity;
  for (
    let node = { point: [0, 0], length: 0 };
    node?.length < best;
    node = open.sort((a, b) => b.length - a.length).pop()
  ) {
    const { point, length } = node;
    const improves = (next, known) => length + distance(point, next) < known && sees(point, next);
    for (const end of goals.map((goal) => nearestIn(goal, point)))
      if (improves(end, best)) best = length + distance(point, end);
    for (const other of open)
      if (improves(other.point, other.length)) other.length = length + distance(point, other.point);
  }
  return { found: best < Infinity, stuck: false, length: best < Infinity ? coarse(best) : null };
}
