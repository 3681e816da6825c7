import type { MoveResult } from '../../../schemas/results.ts';
import type { Id } from '../../../schemas/scene.ts';
import { appended } from '../appended.ts';
import type { Box } from '../geometry/box.ts';
import type { Direction } from '../geometry/direction.ts';
import type { Body } from '../scene/body.ts';
import { type ColliderPair, type Obstacle, sameParties } from './collider-pairs.ts';
import type { MoveContext } from './context.ts';

/** What an action came to for its mover. An action that is made of others has one of these for each of them. */
export class MoveOutcome {
  /** The mover where it ended. */
  body: Body;
  blocked = false;
  /** What it moved, each once, as it was before. Each of the three lists is undefined while it is empty. */
  pushed: Body[] | undefined = undefined;
  /** An id may stand in these two more than once. */
  jammed: Id[] | undefined = undefined;
  blockedBy: Id[] | undefined = undefined;
  /** Of a continuous move: a bit for each direction in which it was stopped, by rank. */
  stoppedSides: number | undefined = undefined;
  /** The fields of the result that only some actions have. */
  extraFields: Pick<MoveResult, 'kick' | 'heading' | 'carried'> | undefined = undefined;
  private readonly context: MoveContext;

  constructor(context: MoveContext, mover: Body) {
    this.body = mover;
    this.context = context;
  }

  push(pair: ColliderPair, heading?: Direction): void {
    this.pushed = appended(this.pushed, pair.other);
    this.context.events?.meet('push', pair, heading);
  }

  /** Takes sorted obstacles, and reports the first of each two parties. `rectsOf` finds the cells that did the blocking. */
  block(
    obstacles: readonly Obstacle[],
    heading: Direction | undefined,
    rectsOf: ((pair: ColliderPair) => Box[]) | undefined,
  ): void {
    const { events, wantsCells } = this.context;
    this.blocked = true;
    for (let index = 0; index < obstacles.length; index++) {
      const obstacle = obstacles[index];
      if (index > 0 && sameParties(obstacles[index - 1], obstacle)) continue;
      if (obstacle.other) {
        this.blockedBy = withId(this.blockedBy, obstacle.other);
        const hasCells = wantsCells && obstacle.other.collider(obstacle.otherCollider).bitmap;
        events?.meet('blocked', obstacle, heading, hasCells ? rectsOf?.(obstacle) : undefined);
      } else events?.wall(obstacle, heading);
    }
  }

  /** Takes over what stopped a part of this move. */
  addBlocksOf({ blocked, blockedBy = [], stoppedSides = 0 }: MoveOutcome): void {
    this.blocked ||= blocked;
    this.blockedBy = this.blockedBy?.concat(blockedBy) ?? blockedBy;
    this.stoppedSides = (this.stoppedSides ?? 0) | stoppedSides;
  }

  jam(body: Body): void {
    this.jammed = withId(this.jammed, body);
  }
}

function withId(ids: Id[] | undefined, { id }: Body): Id[] {
  return ids && ids[ids.length - 1] === id ? ids : appended(ids, id);
}
