import type { MeetingEvent, MoveResult, SceneEvent } from '../../../schemas/moves.ts';
import { type Id, SIDES, type Side } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import type { Direction } from '../geometry/direction.ts';
import { toUnits } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import { type Meeting, type Obstacle, sameParties } from './meeting.ts';

const OTHER_VIEW = { push: 'pushed', blocked: 'block', overlap: 'overlapped', overlapExit: 'overlappedExit' } as const;

/** Most lists of most results are empty. Sharing one leaves the garbage collector far less to carry through a batch. */
const NONE: Id[] = [];

const SIDES_BY_MASK = Array.from({ length: 2 ** SIDES.length }, (_, mask) =>
  SIDES.filter((_, bit) => mask & (1 << bit)),
);

/** Collects what happens in one move, and makes its result. */
export class Report {
  private readonly budget: Budget;
  private readonly events: SceneEvent[] | undefined;
  private pushed: Id[] = NONE;
  private jammed: Id[] = NONE;
  private blockedBy: Id[] = NONE;
  private blocked = false;
  private stoppedSides = 0;

  constructor(budget: Budget, withEvents: boolean) {
    this.budget = budget;
    this.events = withEvents ? [] : undefined;
  }

  /** Overlaps matter to nothing but events, so a move looks for them only if this is true. */
  get wantsEvents(): boolean {
    return this.events !== undefined;
  }

  /** A sweep gives its `heading`, from which the normals follow. */
  push(meeting: Meeting, heading?: Direction): void {
    this.pushed = withId(this.pushed, meeting.other);
    this.meet('push', meeting, heading);
  }

  /** Takes sorted obstacles, and reports the first of each pair of parties. */
  block(obstacles: readonly Obstacle[], heading?: Direction): void {
    this.blocked = true;
    for (let index = 0; index < obstacles.length; index++) {
      const obstacle = obstacles[index];
      if (index > 0 && sameParties(obstacles[index - 1], obstacle)) continue;
      if (obstacle.other) {
        this.blockBy(obstacle.other);
        this.meet('blocked', obstacle, heading);
      } else if (this.events) {
        const { body, collider, direction } = obstacle;
        const normal = heading && { normal: against(heading) };
        this.add({ type: 'blocked', object: body.id, collider, side: direction.front, ...normal });
      }
    }
  }

  blockBy(other: Body): void {
    this.blockedBy = withId(this.blockedBy, other);
  }

  /** A sweep was stopped on its way in this direction. */
  stopSide({ rank }: Direction): void {
    this.blocked = true;
    this.stoppedSides |= 1 << rank;
  }

  jam(body: Body): void {
    this.jammed = withId(this.jammed, body);
  }

  meet(type: keyof typeof OTHER_VIEW, { body, collider, other, otherCollider }: Meeting, heading?: Direction): void {
    if (!this.events) return;
    const first: MeetingEvent = { type, object: body.id, collider, other: other.id, otherCollider };
    const second: MeetingEvent = {
      type: OTHER_VIEW[type],
      object: other.id,
      collider: otherCollider,
      other: body.id,
      otherCollider: collider,
    };
    if (heading) {
      first.normal = against(heading);
      second.normal = { x: heading.x, y: heading.y };
    }
    this.add(first);
    this.add(second);
  }

  move(from: Body, to: Body): void {
    if (this.events) this.add({ type: 'move', object: to.id, dx: toUnits(to.x - from.x), dy: toUnits(to.y - from.y) });
  }

  sweepResult(from: Body, to: Body): MoveResult {
    return this.result(from, to, SIDES_BY_MASK[this.stoppedSides]);
  }

  result(from: Body, to: Body, blockedSides?: Side[]): MoveResult {
    const result: MoveResult = {
      object: to.id,
      moved: to.x !== from.x || to.y !== from.y || to.colliders !== from.colliders,
      blocked: this.blocked,
      x: toUnits(to.x),
      y: toUnits(to.y),
      dx: toUnits(to.x - from.x),
      dy: toUnits(to.y - from.y),
      pushed: distinct(this.pushed),
      jammed: distinct(this.jammed),
      blockedBy: distinct(this.blockedBy),
      blockedSides,
      events: this.events,
    };
    this.budget.addResults(1 + result.pushed.length + result.jammed.length + result.blockedBy.length);
    return result;
  }

  private add(event: SceneEvent): void {
    this.budget.addResults(1);
    this.events?.push(event);
  }
}

function withId(ids: Id[], { id }: Body): Id[] {
  if (ids === NONE) return [id];
  if (ids[ids.length - 1] !== id) ids.push(id);
  return ids;
}

const against = ({ x, y }: Direction): { x: number; y: number } => ({ x: 0 - x, y: 0 - y });

const distinct = (ids: Id[]): Id[] => (ids.length > 1 ? [...new Set(ids)] : ids);
