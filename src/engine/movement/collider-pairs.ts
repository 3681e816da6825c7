import type { Rule, Side } from '../../../schemas/scene.ts';
import { appended } from '../appended.ts';
import type { Budget } from '../budget.ts';
import { type Box, shifted } from '../geometry/box.ts';
import type { Direction } from '../geometry/direction.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { requireRoomForRects, someRectIn } from '../scene/collider-rects.ts';
import type { Wall } from '../scene/rules.ts';
import type { SceneView } from './scene-view.ts';
import { scratch } from './scratch.ts';

/** A moving collider against a passive one. Colliders are indexes. */
export interface ColliderPair {
  readonly body: Body;
  readonly collider: number;
  readonly other: Body;
  readonly otherCollider: number;
  readonly rule: Rule;
}

/** A moving collider against the wall that lies in `direction`. */
export interface WallPair {
  readonly body: Body;
  readonly collider: number;
  readonly other: undefined;
  readonly direction: Direction;
}

export type Obstacle = ColliderPair | WallPair;

/** Objects that move together, by scene index. They never meet each other. */
export interface Members {
  has(sceneIndex: number): boolean;
}

export const NO_MEMBERS: Members = { has: () => false };

/** Which overlaps count. */
export interface Criterion {
  readonly types: 'obstacleTypes' | 'overlapTypes';
  wants(rule: Rule, collider: Collider): boolean;
  /** Decides for each rect of a one-way collider that is overlapped. All count, if left out. */
  countsOneWay?(moving: Box, passive: Box, sides: readonly Side[]): boolean;
}

/** One number for a collider of a body. */
export const colliderKey = (body: Body, collider: Collider): number => body.sceneIndex * 2 ** 26 + collider.index;

const NO_PAIRS: readonly ColliderPair[] = [];

/** The pairs of colliders that overlap with the body where it is, each once, by other, collider and other collider. */
export function overlappingPairs(view: SceneView, body: Body, criterion: Criterion): readonly ColliderPair[] {
  const { budget, rules } = view;
  const rects = body.movingRects(budget);
  let pairs: ColliderPair[] | undefined;
  // The cells of a bitmap follow each other, and mostly meet the same things.
  const lastMetBy = rects.length > 1 ? new Map<number, number>() : undefined;
  for (const rect of rects) {
    const moving = scratch.path.aim(rect, body.x, body.y, 0, 0).start;
    for (const { body: other, collider } of view.near(body, moving, rules.rowOf(rect.type)[criterion.types])) {
      const rule = view.ruleFor(rect, other, collider);
      if (!rule || !criterion.wants(rule, collider) || lastMetBy?.get(colliderKey(other, collider)) === rect.index)
        continue;
      if (!someRectIn(other, collider, moving, budget, judge(criterion, moving, collider))) continue;
      budget.charge(20);
      lastMetBy?.set(colliderKey(other, collider), rect.index);
      pairs = appended(pairs, { body, collider: rect.index, other, otherCollider: collider.index, rule });
    }
  }
  return pairs && pairs.length > 1 ? pairs.sort(comparePairs) : (pairs ?? NO_PAIRS);
}

const always = (): boolean => true;

/** Tells which rects of a collider count when `moving` overlaps them. */
function judge({ countsOneWay }: Criterion, moving: Box, { sides }: Collider): (passive: Box) => boolean {
  return sides && countsOneWay ? (passive) => countsOneWay(moving, passive, sides) : always;
}

/** The rects of a pair's passive collider that make it a pair under this criterion. */
export function overlappedRects({ budget }: SceneView, pair: ColliderPair, criterion: Criterion): Box[] {
  const collider = pair.other.collider(pair.otherCollider);
  const found: Box[] = [];
  for (const moving of sceneRectsOf(pair.body, pair.collider, budget)) {
    const counts = judge(criterion, moving, collider);
    someRectIn(pair.other, collider, moving, budget, (passive) => {
      if (counts(passive)) requireRoomForRects(found.push(passive), budget);
      return false;
    });
  }
  return found;
}

/** The moving rects of one collider, in the scene. */
export function sceneRectsOf(body: Body, collider: number, budget: Budget): Box[] {
  return body.movingRects(budget).flatMap((rect) => (rect.index === collider ? [shifted(rect, body.x, body.y)] : []));
}

/** How far a rect of a body is from a wall; negative if it reaches beyond it. */
export function gapToWall(body: Body, rect: Collider, { direction, at }: Wall): number {
  return (at - body[direction.axis] - rect[direction.front]) * direction.sign;
}

/** The walls beyond which the body reaches, in the order of their sides, each with the lowest collider that does. */
export function wallsCrossedBy({ rules, budget }: SceneView, body: Body): WallPair[] {
  const crossed: WallPair[] = [];
  for (const wall of rules.walls) {
    const rect = body
      .movingRects(budget)
      .find((rect) => rules.wallsFor(rect.type).length > 0 && gapToWall(body, rect, wall) < 0);
    if (rect) crossed.push({ body, collider: rect.index, other: undefined, direction: wall.direction });
  }
  return crossed;
}

export function comparePairs(a: Omit<ColliderPair, 'rule'>, b: Omit<ColliderPair, 'rule'>): number {
  return a.other.sceneIndex - b.other.sceneIndex || a.collider - b.collider || a.otherCollider - b.otherCollider;
}

/** For the obstacles of one body: objects in scene order, then walls in the order of their sides. */
export function compareObstacles(a: Obstacle, b: Obstacle): number {
  if (a.other && b.other) return comparePairs(a, b);
  if (a.other || b.other) return a.other ? -1 : 1;
  return a.direction.rank - b.direction.rank || a.collider - b.collider;
}

/** Whether two obstacles are between the same body and the same object or wall. */
export function sameParties(a: Obstacle, b: Obstacle): boolean {
  if (a.body.sceneIndex !== b.body.sceneIndex) return false;
  if (a.other || b.other) return a.other?.sceneIndex === b.other?.sceneIndex;
  return a.direction === b.direction;
}
