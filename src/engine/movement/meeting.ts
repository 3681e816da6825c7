import type { Rule } from '../../../schemas/scene.ts';
import { type Box, hasArea, shifted } from '../geometry/box.ts';
import type { Direction } from '../geometry/direction.ts';
import type { Body, Collider } from '../scene/body.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import type { Wall } from '../scene/rules.ts';
import type { Scene } from '../scene/scene.ts';

/** A moving collider against a passive one. Colliders are indexes. */
export interface Meeting {
  readonly body: Body;
  readonly collider: number;
  readonly other: Body;
  readonly otherCollider: number;
  readonly rule: Rule;
}

/** A moving collider against the wall that lies in `direction`. */
export interface WallMeeting {
  readonly body: Body;
  readonly collider: number;
  readonly other: undefined;
  readonly direction: Direction;
}

export type Obstacle = Meeting | WallMeeting;

/** The objects that move together, by order. They never meet each other. */
export interface Members {
  has(order: number): boolean;
}

export const NOBODY: Members = { has: () => false };

/** The rule under which a rect of a moving body meets a passive collider; undefined if they never meet. */
export function ruleFor(
  scene: Scene,
  body: Body,
  rect: Collider,
  other: Body,
  part: Collider,
  members: Members,
): Rule | undefined {
  if (other.order === body.order || other.layer !== body.layer || !hasArea(part) || members.has(other.order))
    return undefined;
  return scene.rules.between(rect.type, part.type);
}

/** Decides, by a passive collider and one of its rects that the moving rect overlaps, whether that counts. */
export interface Criterion {
  wants(rule: Rule, part: Collider): boolean;
  counts?(moving: Box, passive: Box, part: Collider): boolean;
}

/** The pairs of colliders that overlap with the body where it is, each once, by other, collider and other collider. */
export function meetingsOf(scene: Scene, body: Body, members: Members, criterion: Criterion): Meeting[] {
  const { budget } = scene;
  const rects = body.movingRects(budget);
  const meetings: Meeting[] = [];
  // The cells of a bitmap follow each other, and mostly meet the same things.
  const lastMetBy = rects.length > 1 ? new Map<Collider, number>() : undefined;
  for (const rect of rects) {
    const moving = shifted(rect, body.x, body.y);
    scene.some(moving, (other, part) => {
      const rule = ruleFor(scene, body, rect, other, part, members);
      if (!rule || !criterion.wants(rule, part) || lastMetBy?.get(part) === rect.index) return false;
      if (!someRectIn(other, part, moving, budget, (passive) => criterion.counts?.(moving, passive, part) ?? true))
        return false;
      budget.charge(20);
      lastMetBy?.set(part, rect.index);
      meetings.push({ body, collider: rect.index, other, otherCollider: part.index, rule });
      return false;
    });
  }
  return meetings.length > 1 ? meetings.sort(compareMeetings) : meetings;
}

/** How far a rect of a body is from a wall; negative if it reaches beyond it. */
export function gapToWall(body: Body, rect: Collider, { direction, at }: Wall): number {
  return (at - body[direction.axis] - rect[direction.front]) * direction.sign;
}

/** The walls beyond which the body reaches, in the order of their sides, each with the lowest collider that does. */
export function wallsCrossedBy(scene: Scene, body: Body): WallMeeting[] {
  const { rules, budget } = scene;
  const crossed: WallMeeting[] = [];
  for (const wall of rules.walls) {
    const rect = body
      .movingRects(budget)
      .find((rect) => rules.wallsFor(rect.type).length > 0 && gapToWall(body, rect, wall) < 0);
    if (rect) crossed.push({ body, collider: rect.index, other: undefined, direction: wall.direction });
  }
  return crossed;
}

export function compareMeetings(a: Meeting, b: Meeting): number {
  return a.other.order - b.other.order || a.collider - b.collider || a.otherCollider - b.otherCollider;
}

/** For the obstacles of one body: objects in scene order, then walls in the order of their sides. */
export function compareObstacles(a: Obstacle, b: Obstacle): number {
  if (a.other && b.other) return compareMeetings(a, b);
  if (a.other || b.other) return a.other ? -1 : 1;
  return a.direction.rank - b.direction.rank || a.collider - b.collider;
}

/** Whether two obstacles are between the same body and the same object or wall. */
export function sameParties(a: Obstacle, b: Obstacle): boolean {
  if (a.body.order !== b.body.order) return false;
  if (a.other || b.other) return a.other?.order === b.other?.order;
  return a.direction === b.direction;
}
