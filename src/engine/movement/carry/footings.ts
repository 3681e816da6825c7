import {
  type Box,
  intersection,
  overlaps,
  type Span,
  shifted,
  shortestWayOut,
  spanAcross,
} from '../../geometry/box.ts';
import { DOWN, UP } from '../../geometry/direction.ts';
import type { Body } from '../../scene/body.ts';
import type { Collider } from '../../scene/collider.ts';
import { rectsIn } from '../../scene/collider-rects.ts';
import { ALL_TYPES } from '../../scene/type-mask.ts';
import { gapToWall, NO_MEMBERS } from '../collider-pairs.ts';
import type { SceneView } from '../scene-view.ts';
import { isSolid, Solids } from '../seams.ts';

/** A stretch of x on which a body stands on something. */
export interface Footing extends Span {
  /** Undefined for the floor of the bounds. */
  readonly on: Body | undefined;
  /** Whether that could push the body, and so take it along. */
  readonly carries: boolean;
  /** Whether the body would be blocked by that, or push it, if it went down. */
  readonly resists: boolean;
}

/** All that a body stands on: it lies flush on it, or is sunk in it with its way out upward. */
export function footingsOf(view: SceneView, body: Body): Footing[] {
  const footings: Footing[] = [];
  for (const rect of body.movingRects(view.budget)) {
    const moving = shifted(rect, body.x, body.y);
    const add = (on: Body, collider: Collider, ground: Box): void => {
      const carries =
        view.rules.between(collider.type, rect.type) === 'push' && rect.sides?.includes('bottom') !== false;
      const resists = view.ruleFor(rect, on, collider) !== 'overlap';
      const { left, right } = intersection(moving, ground);
      footings.push({ low: left, high: right, on, carries, resists });
    };
    forEachGround(view, body, rect, add);
    if (view.rules.wallsFor(rect.type).some((wall) => wall.direction === DOWN && gapToWall(body, rect, wall) <= 0))
      footings.push({ ...spanAcross(moving, DOWN), on: undefined, carries: false, resists: true });
  }
  return footings;
}

type GroundVisitor = (other: Body, collider: Collider, ground: Box) => void;

function forEachGround(view: SceneView, body: Body, rect: Collider, visit: GroundVisitor): void {
  const moving = shifted(rect, body.x, body.y);
  const area = { ...moving, bottom: moving.bottom + 1 };
  let isInWall = false;
  for (const { body: other, collider } of view.near(body, area, ALL_TYPES)) {
    const rule = view.ruleFor(rect, other, collider);
    if (!rule || collider.sides?.includes('top') === false) continue;
    for (const ground of rectsIn(other, collider, area, view.budget)) {
      view.budget.charge(20);
      if (!overlaps(moving, ground)) visit(other, collider, ground);
      else if (isSolid(rule, collider)) isInWall = true;
      else if (!collider.sides && shortestWayOut(moving, ground) === UP) visit(other, collider, ground);
    }
  }
  if (!isInWall) return;
  // The way out of a wall is that of the whole wall, whatever pieces it is made of.
  const penetrations = new Solids(view, body, rect, NO_MEMBERS).penetrations();
  for (const { other, collider, rect: ground, exitDirection } of penetrations)
    if (exitDirection === UP) visit(other, collider, ground);
}
