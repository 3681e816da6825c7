import type { MeetingEvent, SceneEvent } from '../../../schemas/results.ts';
import type { Id } from '../../../schemas/scene.ts';
import { appended } from '../appended.ts';
import type { Budget } from '../budget.ts';
import type { Box } from '../geometry/box.ts';
import type { Direction } from '../geometry/direction.ts';
import { toUnits } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import { cellsField } from '../scene/collider-rects.ts';
import type { ColliderPair, WallPair } from './collider-pairs.ts';

const OTHER_VIEW = { push: 'pushed', blocked: 'block', overlap: 'overlapped', overlapExit: 'overlappedExit' } as const;

export type EventFilter = (type: SceneEvent['type'], object: Id) => boolean;

/** The events of one call, move after move, in the order in which they happen. */
export class EventLog {
  /** How many the filter has kept, of all moves so far. */
  kept = 0;
  private readonly budget: Budget;
  /** If not, it only matters how many there are. */
  private readonly isListed: boolean;
  private readonly filter: EventFilter | undefined;
  /** Those of the present move; undefined while there are none. */
  private events: SceneEvent[] | undefined = undefined;

  constructor(budget: Budget, isListed: boolean, filter: EventFilter | undefined) {
    this.budget = budget;
    this.isListed = isListed;
    this.filter = filter;
  }

  /** Ends a move, and gives its events if they are listed. */
  take(): SceneEvent[] | undefined {
    const { events } = this;
    this.events = undefined;
    return this.isListed ? (events ?? []) : undefined;
  }

  /** Both views of it. A sweep gives its `heading`, from which the normals follow; `cells` are rects of the other. */
  meet(type: keyof typeof OTHER_VIEW, pair: ColliderPair, heading?: Direction, cells?: readonly Box[]): void {
    const { body, collider, other, otherCollider } = pair;
    if (this.lists(type, body.id)) {
      const event = meeting(type, body.id, collider, other.id, otherCollider, heading, -1);
      this.add(cells ? { ...event, ...cellsField(other, other.collider(otherCollider), cells, this.budget) } : event);
    }
    const otherType = OTHER_VIEW[type];
    if (this.lists(otherType, other.id))
      this.add(meeting(otherType, other.id, otherCollider, body.id, collider, heading, 1));
  }

  wall({ body, collider, direction }: WallPair, heading: Direction | undefined): void {
    if (!this.lists('blocked', body.id)) return;
    const event = { type: 'blocked', object: body.id, collider, side: direction.front } as const;
    this.add(heading ? { ...event, normal: normalOf(heading, -1) } : event);
  }

  move(from: Body, to: Body): void {
    if (!this.lists('move', to.id)) return;
    this.add({ type: 'move', object: to.id, dx: toUnits(to.x - from.x), dy: toUnits(to.y - from.y) });
  }

  private lists(type: SceneEvent['type'], object: Id): boolean {
    if (this.filter && !this.filter(type, object)) return false;
    this.kept++;
    return this.isListed;
  }

  private add(event: SceneEvent): void {
    this.budget.addResults(1);
    this.events = appended(this.events, event);
  }
}

function meeting(
  type: MeetingEvent['type'],
  object: Id,
  collider: number,
  other: Id,
  otherCollider: number,
  heading: Direction | undefined,
  sign: number,
): MeetingEvent {
  if (!heading) return { type, object, collider, other, otherCollider };
  return { type, object, collider, other, otherCollider, normal: normalOf(heading, sign) };
}

/** Written so that neither part can be -0. */
const normalOf = ({ x, y }: Direction, sign: number): { x: number; y: number } =>
  sign < 0 ? { x: 0 - x, y: 0 - y } : { x, y };
