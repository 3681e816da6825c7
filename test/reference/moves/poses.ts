import { collidersOf, columnsOf, emptyOf, frameOf, movedBy, rounded, solidPieces } from '../objects.ts';
import { NoAnswer } from '../scene.ts';
import { asRect, fine, OPPOSITE, SIDES, shift, signOf } from '../shapes.ts';
import { blockEvents, blockersIn, moveEvent, overlapEvents } from './events.ts';

const QUARTERS = { cw: 1, half: 2, ccw: 3 };
const CLOCKWISE = { top: 'right', right: 'bottom', bottom: 'left', left: 'top' };
const EVERYWHERE = { l: -Infinity, t: -Infinity, r: Infinity, b: Infinity };

const isInTheWay = ({ q, rule }, oneWaySide?) => rule !== 'overlap' && (q.sides?.includes(oneWaySide) ?? true);

/** What keeps a pose from being free. One-way colliders do only if they list `oneWaySide`. */
export function obstacles(stage, pose, oneWaySide?) {
  const pieces = solidPieces(pose);
  return [
    ...stage.overlapping(pieces).filter((pair) => isInTheWay(pair, oneWaySide)),
    ...stage.walls(pieces).filter(({ room }) => room < 0),
  ];
}

function blockedBy(stage, blocks) {
  const events = blockEvents(stage, blocks);
  return { blocked: true, blockedBy: blockersIn(events), events };
}

function take(stage, pose, offset) {
  const overlaps = () => stage.overlapping(stage.pieces(stage.mover));
  const before = overlaps();
  stage.scene.put(movedBy(pose, offset.x, offset.y));
  return { events: [...overlapEvents(before, overlaps()), moveEvent(stage.mover, offset)] };
}

function turnedRows(collider) {
  const [blank] = emptyOf(collider);
  const upward = collider.rows.map((row) => [...row]).reverse();
  return Array.from({ length: columnsOf(collider) }, (_, column) => upward.map((row) => row[column] ?? blank).join(''));
}

function turnedCollider(original, quarters, pivot) {
  let [collider, frame] = [original, frameOf(original)];
  for (let count = 0; count < quarters; count++) {
    const { l, t, r, b } = shift(frame, -pivot.x, -pivot.y);
    frame = shift({ l: -b, t: l, r: -t, b: r }, pivot.x, pivot.y);
    const { rows, cellWidth = 1, cellHeight = 1, sides } = collider;
    collider = {
      ...collider,
      ...(sides && { sides: sides.map((side) => CLOCKWISE[side]) }),
      ...(rows && { rows: turnedRows(collider), cellWidth: cellHeight, cellHeight: cellWidth }),
    };
  }
  const { x, y, width, height } = asRect(shift(frame, Math.floor(frame.l) - frame.l, Math.floor(frame.t) - frame.t));
  return { ...collider, x, y, ...(!collider.rows && { width, height }) };
}

function turned(object, { turn, pivot }) {
  const colliders = collidersOf(object);
  if (!pivot && colliders.length > 1) throw new NoAnswer('pivot_required');
  const { width: _width, height: _height, sides, ...rest } = rounded(object);
  const centreOf = ({ l, t, r, b }) => ({ x: (l + r) / 2, y: (t + b) / 2 });
  const about = (collider) => (pivot ? { x: fine(pivot.x), y: fine(pivot.y) } : centreOf(frameOf(collider)));
  return {
    ...rest,
    colliders: colliders.map((own) => turnedCollider({ ...(sides && { sides }), ...own }, QUARTERS[turn], about(own))),
  };
}

export function rotate(stage, move) {
  const pose = turned(stage.scene.get(stage.mover), move);
  const offsets = [{}, ...(move.kicks ?? [])].map(({ dx = 0, dy = 0 }) => ({ x: fine(dx), y: fine(dy) }));
  const first = offsets.findIndex(({ x, y }) => obstacles(stage, movedBy(pose, x, y)).length === 0);
  if (first < 0) return blockedBy(stage, obstacles(stage, pose));
  stage.scene.edited.add(String(stage.mover));
  return { ...take(stage, pose, offsets[first]), moved: true, ...(first > 0 && { kick: first - 1 }) };
}

/** The shifts that are ruled out, as open rects. */
function forbiddenShifts(stage, toward, oneWaySide) {
  const pieces = stage.pieces(stage.mover);
  const beyond = (side, room) => ({ ...EVERYWHERE, [OPPOSITE[side][0]]: signOf(side) * room });
  return [
    ...stage
      .pairsWithin(pieces, EVERYWHERE)
      .filter((pair) => isInTheWay(pair, oneWaySide))
      .map(({ p, q }) => ({ l: q.l - p.r, t: q.t - p.b, r: q.r - p.l, b: q.b - p.t })),
    ...stage.walls(pieces).map(({ side, room }) => beyond(side, room)),
    ...SIDES.filter((side) => !toward.includes(side)).map((side) => beyond(side, 0)),
  ];
}

/** On each axis, the nearest allowed shift is 0 or lies on an edge of a forbidden rect. */
function nearestAllowed(forbidden) {
  const candidates = (rects, near, far) =>
    [...new Set([0, ...rects.flatMap((rect) => [rect[near] + 0, rect[far] + 0])])]
      .filter(Number.isFinite)
      .sort((a, b) => Math.abs(a) - Math.abs(b) || a - b);
  const shifts = candidates(forbidden, 'l', 'r').flatMap((x) => {
    const column = forbidden.filter(({ l, r }) => l < x && x < r);
    const y = candidates(column, 't', 'b').find((y) => !column.some(({ t, b }) => t < y && y < b));
    return y === undefined ? [] : { x, y, square: BigInt(x) ** 2n + BigInt(y) ** 2n };
  });
  return shifts.sort((a, b) => Number(a.square - b.square) || a.y - b.y || a.x - b.x)[0];
}

export function separate(stage, { maxDistance, toward = SIDES }) {
  const object = stage.scene.get(stage.mover);
  const oneWaySide = new Set(toward).size === 1 ? toward[0] : undefined;
  const blocks = obstacles(stage, object, oneWaySide);
  if (blocks.length === 0) return {};
  const nearest = nearestAllowed(forbiddenShifts(stage, toward, oneWaySide));
  const isNear = nearest && (maxDistance === undefined || nearest.square <= BigInt(fine(maxDistance)) ** 2n);
  return isNear ? take(stage, object, nearest) : blockedBy(stage, blocks);
}
