// A mover that starts inside a wall of many pieces must see one wall, and not the seams between the pieces.
// Only solids count here: rects under `block` that are not one-way.
import type { Rule } from '../../../schemas/scene.ts';
import {
  type Box,
  contains,
  covers,
  distanceToClear,
  grown,
  intersection,
  type Span,
  shifted,
  shortestWayOut,
  spanAcross,
  stripAhead,
} from '../geometry/box.ts';
import { type Axis, across, type Direction, directionOf, opposite } from '../geometry/direction.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { rectsIn, requireRoomForRects } from '../scene/collider-rects.ts';
import type { Members } from './collider-pairs.ts';
import type { SceneView } from './scene-view.ts';

export const isSolid = (rule: Rule, { sides }: Collider): boolean => rule === 'block' && !sides;

interface Piece {
  readonly other: Body;
  readonly collider: Collider;
  readonly rect: Box;
}

/** A solid that a moving rect overlaps, and the way out of the wall that it is a piece of. */
export interface Penetration extends Piece {
  readonly exitDirection: Direction;
}

/** A grown rect, and the shortest way out of it. */
interface Grown {
  readonly rect: Box;
  readonly exitDirection: Direction;
  readonly distance: number;
}

/** So many pieces are each grown on their own. Any more take the way out of a grown rect that they lie in. */
const MAX_GROWN_ALONE = 32;

/** The solids as one rect of a body sees them. */
export class Solids {
  private readonly view: SceneView;
  private readonly body: Body;
  private readonly rect: Collider;
  private readonly members: Members;

  constructor(view: SceneView, body: Body, rect: Collider, members: Members) {
    this.view = view;
    this.body = body;
    this.rect = rect;
    this.members = members;
  }

  /** Those that the rect overlaps where its body is. */
  penetrations(): Penetration[] {
    const moving = shifted(this.rect, this.body.x, this.body.y);
    // By place, so that the order of the scene's objects cannot change a position.
    const pieces = this.within(moving).sort(
      ({ rect: a }, { rect: b }) => a.top - b.top || a.left - b.left || b.bottom - a.bottom || b.right - a.right,
    );
    const recent: Grown[] = [];
    return pieces.map(({ other, collider, rect: piece }) => {
      const overlapped = intersection(piece, moving);
      let wall = pieces.length > MAX_GROWN_ALONE ? recent.find(({ rect }) => contains(rect, overlapped)) : undefined;
      this.view.budget.charge(20 + recent.length);
      if (!wall) {
        const [rowFirst, columnFirst] = [this.grow(moving, piece, 'x'), this.grow(moving, piece, 'y')];
        wall = columnFirst.distance > rowFirst.distance ? columnFirst : rowFirst;
        if (recent.unshift(wall) > MAX_GROWN_ALONE) recent.pop();
      }
      return { other, collider, rect: piece, exitDirection: wall.exitDirection };
    });
  }

  /**
   * Whether other solids lie in front of the part of a face that is met, by something that heads in `direction` and spans
   * `span` across it. At a corner, that part is the face's first millionth.
   */
  hide(solid: Box, direction: Direction, span: Span): boolean {
    const face = spanAcross(solid, direction);
    const low = Math.min(Math.max(face.low, span.low), face.high - 1);
    const high = Math.max(Math.min(face.high, span.high), low + 1);
    const strip = stripAhead(solid, opposite(direction));
    Object.assign(strip, direction.axis === 'x' ? { top: low, bottom: high } : { left: low, right: high });
    const inFront = this.within(strip).map(({ rect }) => spanAcross(rect, direction));
    return covers(inFront, { low, high });
  }

  /** Grows a piece along one axis and then the other, in a window that widens only while that could change the way out. */
  private grow(moving: Box, piece: Box, first: Axis): Grown {
    const size = Math.max(moving.right - moving.left, moving.bottom - moving.top);
    for (let margin = 1; ; margin = 2 * Math.max(margin, size)) {
      const window = grown(moving, margin);
      const rect = intersection(piece, window);
      for (const axis of [first, across(first)])
        for (const sign of [-1, 1]) this.extend(rect, directionOf(axis, sign), window);
      const exitDirection = shortestWayOut(moving, rect);
      if (rect[exitDirection.front] !== window[exitDirection.front])
        return { rect, exitDirection, distance: distanceToClear(moving, rect, exitDirection) };
    }
  }

  /** Moves one side of a rect outward for as long as solids fill all that it passes. */
  private extend(rect: Box, direction: Direction, window: Box): void {
    const { front, sign } = direction;
    const span = spanAcross(rect, direction);
    while (rect[front] !== window[front]) {
      const ahead = this.within(stripAhead(rect, direction)).map((piece) => piece.rect);
      ahead.sort((a, b) => (b[front] - a[front]) * sign);
      // The few that reach furthest may be enough, and then give a longer stride.
      const coverWith = (count: number): boolean =>
        covers(
          ahead.slice(0, count).map((solid) => spanAcross(solid, direction)),
          span,
        );
      if (!coverWith(ahead.length)) return;
      let count = 1;
      while (!coverWith(count)) count = Math.min(4 * count, ahead.length);
      rect[front] = sign * Math.min(sign * ahead[count - 1][front], sign * window[front]);
    }
  }

  private within(area: Box): Piece[] {
    const { view, body, rect: moving } = this;
    const pieces: Piece[] = [];
    view.budget.charge(30);
    for (const { body: other, collider } of view.near(body, area, view.rules.rowOf(moving.type).obstacleTypes)) {
      const rule = view.ruleFor(moving, other, collider);
      if (!rule || !isSolid(rule, collider) || this.members.has(other.sceneIndex)) continue;
      for (const rect of rectsIn(other, collider, area, view.budget)) {
        view.budget.charge(20);
        requireRoomForRects(pieces.push({ other, collider, rect }), view.budget);
      }
    }
    return pieces;
  }
}
