// The search is Polyanya (Cui, Harabor and Grastien, "Compromise-free Pathfinding on a Navigation Mesh", IJCAI 2017): A*
// over cones of rays. A cone spreads from its root through the cells, and each corner that it meets roots a new one.
import TinyQueue from 'tinyqueue';
import { type Box, intersection, type Span, spanAcross } from '../geometry/box.ts';
import type { Direction } from '../geometry/direction.ts';
import type { BoxSet } from './box-set.ts';
import { type Corner, cornersOf, type Turn } from './corners.ts';
import { clamp, distanceThrough, distanceTo } from './estimate.ts';
import { bitOf, type FreeSpace } from './free-space.ts';
import { QUADRANTS, type Quadrant } from './quadrants.ts';
import { type Angle, distance, isClockwise, isWithin, type Point, type Ray, rayBetween, START } from './rays.ts';
import type { RectLimit } from './rect-limit.ts';
import { wholeShift, wholeShifts } from './shifts.ts';

/** A path, by its last point. */
export interface Trail {
  readonly end: Point;
  readonly length: number;
  readonly previous: Trail | undefined;
}

/** Rays from the end of a trail that all get into one cell. */
interface Cone extends Angle {
  readonly trail: Trail;
  readonly quadrant: Quadrant;
  readonly cell: number;
  /** No path along it is shorter. */
  readonly estimate: number;
}

/** A trail that has come to a corner along `ray`, and has yet to turn there. */
interface Arrival {
  readonly trail: Trail;
  readonly corner: Corner;
  readonly turn: Turn;
  readonly ray: Ray;
  readonly cell: number;
  readonly estimate: number;
}

/** Far more than the rounding error of a length. Paths this close may differ only by ε, so all of them are followed. */
const TIE = 1 + 2 ** -40;
/** In halves of a millionth: more than ε and the rounding errors of `xsCovered` can add up to. */
const SLACK = 16;
/** A corner or a waiting cone takes about the memory of this many rects of the map. */
const RECTS_PER_NODE = 3;

export class PathSearch {
  private readonly space: FreeSpace;
  private readonly goals: BoxSet;
  /** The box around the goals, in whole shifts. */
  private readonly target: Box;
  private readonly limit: RectLimit;
  private readonly queue = new TinyQueue<Cone | Arrival>([], (a, b) => a.estimate - b.estimate);
  private readonly corners = new Map<number, readonly Corner[]>();
  private best: Trail | undefined = undefined;
  private maxLength: number;

  constructor(space: FreeSpace, goals: BoxSet, maxLength: number, limit: RectLimit) {
    this.space = space;
    this.goals = goals;
    this.target = wholeShifts(goals.bounds);
    this.maxLength = maxLength;
    this.limit = limit;
  }

  /** The shortest path from the mover's cell to any goal, unless all are longer than `maxLength`. */
  run(cell: number): Trail | undefined {
    const trail = { end: START, length: 0, previous: undefined };
    for (const quadrant of QUADRANTS)
      this.spread({ first: quadrant.first, last: quadrant.last, trail, quadrant, cell, estimate: 0 });
    for (let next = this.queue.pop(); next && next.estimate < this.maxLength; next = this.queue.pop()) {
      this.limit.take(-RECTS_PER_NODE);
      if ('turn' in next) this.turn(next);
      else this.spread(next);
    }
    return this.best;
  }

  private offer(node: Cone | Arrival): void {
    if (node.estimate >= this.maxLength) return;
    this.limit.take(RECTS_PER_NODE);
    this.queue.push(node);
  }

  private spread(cone: Cone): void {
    const { space } = this;
    const shifts = space.boxOf(cone.cell);
    this.limit.budget.charge(30);
    this.goals.forEachIn(shifts, (goal) => this.meetGoal(cone, intersection(goal, shifts)));
    const xs = xsCovered(cone, shifts);
    for (const corner of this.cornersIn(cone.cell)) {
      if (xs.low <= corner.x && corner.x <= xs.high) this.meetCorner(cone, corner);
    }
    const { heading } = cone.quadrant;
    const enter = (neighbour: number, direction: Direction): void => {
      if (heading & bitOf(direction) && !(heading & space.barred[neighbour]))
        this.pass(cone, intersection(shifts, space.boxOf(neighbour)), direction, neighbour);
    };
    space.forEachNeighbour(cone.cell, enter, xs);
  }

  private cornersIn(cell: number): readonly Corner[] {
    let corners = this.corners.get(cell);
    if (!corners) {
      corners = cornersOf(this.space, cell);
      this.limit.take(RECTS_PER_NODE * corners.length);
      this.corners.set(cell, corners);
    }
    this.limit.budget.charge(4 * corners.length);
    return corners;
  }

  /** If a cone misses the nearest point of a goal, then a path round some corner gets there sooner than any of its rays. */
  private meetGoal(cone: Cone, { left, top, right, bottom }: Box): void {
    const { trail } = cone;
    const end = { x: clamp(trail.end.x, left, right), y: clamp(trail.end.y, top, bottom) };
    const ray = rayBetween(trail.end, end);
    const length = trail.length + distance(ray.x, ray.y);
    this.limit.budget.charge(4);
    if (length >= this.maxLength || !isWithin(ray, cone)) return;
    this.best = { end, length, previous: trail };
    this.maxLength = length;
  }

  private meetCorner(cone: Cone, corner: Corner): void {
    const ray = rayBetween(cone.trail.end, corner);
    if (!isWithin(ray, cone)) return;
    const length = cone.trail.length + distance(ray.x, ray.y);
    if (length > corner.shortest * TIE) return;
    corner.shortest = Math.min(corner.shortest, length);
    for (const turn of corner.turns) {
      if (!isWithin(ray, turn.quadrant)) continue;
      const trail = { end: corner, length, previous: cone.trail };
      const estimate = length + distanceTo(wholeShift(corner.x), wholeShift(corner.y), this.target);
      this.offer({ trail, corner, turn, ray, cell: cone.cell, estimate });
    }
  }

  /** Follows the rays that the corner hid from the trail's last root, but for those that a trail as short has followed. */
  private turn({ trail, corner, turn, ray, cell, estimate }: Arrival): void {
    const [first, last] = turn.isClockwise ? [ray, turn.followedTo] : [turn.followedTo, ray];
    if (trail.length > corner.shortest * TIE || !isClockwise(first, last)) return;
    turn.followedTo = ray;
    this.spread({ first, last, trail, quadrant: turn.quadrant, cell, estimate });
  }

  /** Narrows a cone to the rays that pass into a neighbour, through the stretch of a side that the two cells share. */
  private pass(cone: Cone, side: Box, direction: Direction, cell: number): void {
    const { trail, quadrant } = cone;
    const root = trail.end;
    if (liesBehind(side, direction, root, quadrant)) return;
    const { left, top, right, bottom } = side;
    const [low, high] = [rayBetween(root, { x: left, y: top }), rayBetween(root, { x: right, y: bottom })];
    // Going clockwise, a cell's top and right side begin at their low end.
    const portal = direction.x > direction.y ? { first: low, last: high } : { first: high, last: low };
    const first = isClockwise(cone.first, portal.first) ? portal.first : cone.first;
    const last = isClockwise(portal.last, cone.last) ? portal.last : cone.last;
    if (!isClockwise(first, last)) return;
    const estimate = trail.length + distanceThrough(root, portal, { first, last }, direction, this.target);
    this.offer({ first, last, trail, quadrant, cell, estimate });
  }
}

/**
 * A little more than the stretch of x that a cone covers in a cell. A cell can be a street across the whole level, with
 * hundreds of corners and neighbours, and most cones see only a few of them.
 */
function xsCovered({ first, last, trail, quadrant: { signX, signY } }: Cone, { top, bottom }: Box): Span {
  const root = trail.end;
  const [flat, steep] = signX === signY ? [first, last] : [last, first];
  const [entry, exit] = signY > 0 ? [top, bottom] : [bottom, top];
  const runTo = (y: number, ray: Ray): number =>
    Math.abs(ray.x / ray.y) * 2 * signY * (wholeShift(y) - wholeShift(root.y));
  const near = (steep.y === 0 ? 0 : Math.max(0, runTo(entry, steep))) - SLACK;
  const far = (flat.y === 0 ? Infinity : runTo(exit, flat)) + SLACK;
  return signX > 0 ? { low: root.x + near, high: root.x + far } : { low: root.x - far, high: root.x - near };
}

/** Whether rays that head into a quadrant move away from a side, along its length, and so can never cross it. */
function liesBehind(side: Box, direction: Direction, root: Point, { signX, signY }: Quadrant): boolean {
  const { low, high } = spanAcross(side, direction);
  const [start, sign] = direction.axis === 'y' ? [root.x, signX] : [root.y, signY];
  return sign > 0 ? high <= start : low >= start;
}
