import TinyQueue from 'tinyqueue';
import { covers, hasArea, type Span, shifted, spanAcross } from '../../geometry/box.ts';
import type { Direction } from '../../geometry/direction.ts';
import type { Body } from '../../scene/body.ts';
import { rectsIn } from '../../scene/collider-rects.ts';
import { maskOf } from '../../scene/type-mask.ts';
import { type Contact, isPush, NO_CONTACTS, type ObjectContact, type Stretch, stretchBox } from './contact.ts';
import type { ContactFinder } from './contact-finder.ts';

/** An object that the mover pushes, directly or not. */
export interface Link {
  /** The contact that brought it in; the object is its `other`. */
  readonly contact: ObjectContact;
  /** How far the mover had gone by then. */
  readonly joinedAt: number;
}

/** What a leg along one axis comes to. The scene is not changed by working it out. */
export interface PushChain {
  readonly direction: Direction;
  /** How far the mover gets. */
  readonly travelled: number;
  /** In the order in which they joined. */
  readonly links: readonly Link[];
  /** What stopped it, in the order of the events; nothing if it went all the way. */
  readonly blocks: readonly Contact[];
}

export const NO_LINKS: readonly Link[] = [];

/** With `usesOwnSides`, the mover's one-way colliders meet things only with their listed sides. */
export function pushChain(
  finder: ContactFinder,
  mover: Body,
  direction: Direction,
  length: number,
  usesOwnSides = false,
): PushChain {
  const contacts = finder.first(mover, direction.x * length, direction.y * length, usesOwnSides);
  if (contacts.some(isPush))
    return new GrowingChain(finder, direction, length, usesOwnSides).grow(mover, contacts[0].distance);
  return {
    direction,
    travelled: contacts.length === 0 ? length : contacts[0].distance,
    links: NO_LINKS,
    blocks: contacts,
  };
}

interface Member {
  readonly body: Body;
  /** Its place in the order of joining. The mover's is 0. */
  readonly rank: number;
  readonly joinedAt: number;
  /** How much of its own way has been searched. */
  searched: number;
  isSunk: boolean;
}

/** Something that is due once the mover has gone `at`: a member's contact, or else the search of its next stretch. */
interface ChainEvent {
  readonly at: number;
  readonly member: Member;
  readonly contact: Contact | undefined;
  readonly number: number;
}

/**
 * Members keep their places relative to each other, and all else stands still. So each member's contacts can be found
 * from where it started, and the chain only has to take them in order.
 *
 * A member searches its way in stretches that double, and stops once other members clear that way ahead of it.
 * So the work grows with what is pushed, and not with its square.
 */
class GrowingChain {
  private readonly finder: ContactFinder;
  private readonly direction: Direction;
  private readonly length: number;
  private readonly usesOwnSides: boolean;
  private readonly members = new Map<number, Member>();
  private readonly queue = new TinyQueue<ChainEvent>(
    [],
    (a, b) => a.at - b.at || a.member.rank - b.member.rank || a.number - b.number,
  );
  private scheduled = 0;

  constructor(finder: ContactFinder, direction: Direction, length: number, usesOwnSides: boolean) {
    this.finder = finder;
    this.direction = direction;
    this.length = length;
    this.usesOwnSides = usesOwnSides;
  }

  /** The mover's way is known to be clear for `clearFor`. */
  grow(mover: Body, clearFor: number): PushChain {
    const { queue, members, direction } = this;
    const links: Link[] = [];
    this.search(this.join(mover, 0), clearFor + 1);
    for (let next = queue.peek(); next; next = queue.peek()) {
      const { at } = next;
      const obstacles: Contact[] = [];
      while (queue.peek()?.at === at) {
        const { member, contact } = queue.pop() as ChainEvent;
        if (!contact) this.search(member, 2 * member.searched);
        else if (!isPush(contact)) obstacles.push(contact);
        else if (!members.has(contact.other.sceneIndex)) {
          links.push({ contact, joinedAt: at });
          this.search(this.join(contact.other, at), 1);
        }
      }
      // What blocked one member may since have been pushed by another.
      const blocks = obstacles.filter(({ other }) => !other || !members.has(other.sceneIndex));
      if (blocks.length > 0) return { direction, travelled: at, links, blocks };
    }
    return { direction, travelled: this.length, links, blocks: NO_CONTACTS };
  }

  private join(body: Body, joinedAt: number): Member {
    const member = { body, rank: this.members.size, joinedAt, searched: 0, isSunk: false };
    this.members.set(body.sceneIndex, member);
    return member;
  }

  /** Searches on up to at least `atLeast`, and at least as far as the member's first rect is long. */
  private search(member: Member, atLeast: number): void {
    const { finder, direction, members } = this;
    const { budget } = finder.view;
    const { body, rank, joinedAt, searched: from } = member;
    const [rect] = body.movingRects(budget);
    const rest = this.length - joinedAt;
    const to = Math.min(rest, Math.max(atLeast, (rect[direction.front] - rect[direction.back]) * direction.sign));
    const stretch = { direction, from, to, members };
    budget.charge(40);
    for (const contact of finder.within(body, stretch, this.usesOwnSides && rank === 0, member.isSunk)) {
      this.schedule(joinedAt + contact.distance, member, contact);
    }
    member.searched = to;
    member.isSunk = finder.isSunk;
    if (to < rest && !(from > 0 && this.isShielded(member, stretch))) this.schedule(joinedAt + to, member, undefined);
  }

  private schedule(at: number, member: Member, contact: Contact | undefined): void {
    this.finder.view.budget.charge(10);
    this.queue.push({ at, member, contact, number: this.scheduled++ });
  }

  /**
   * Whether each of a member's rects has members' rects of its own type ahead of it in this stretch, across all of its
   * front. Whatever lies beyond the stretch, one of those meets it earlier, and under the same rule.
   */
  private isShielded({ body, joinedAt }: Member, stretch: Stretch): boolean {
    const { direction } = this;
    const { view } = this.finder;
    const { front, sign } = direction;
    return body.movingRects(view.budget).every((rect) => {
      const start = shifted(rect, body.x, body.y);
      const area = stretchBox(start, stretch);
      const shields: Span[] = [];
      for (const { body: other, collider } of view.near(body, area, maskOf(rect.type))) {
        const ahead = this.members.get(other.sceneIndex);
        // The mover's own sides may let things through it.
        if (!ahead || ahead.rank === 0 || collider.type !== rect.type || !hasArea(collider)) continue;
        for (const shield of rectsIn(other, collider, area, view.budget)) {
          const lead = (shield[front] - start[front]) * sign;
          if (lead <= stretch.to && lead > ahead.joinedAt - joinedAt) shields.push(spanAcross(shield, direction));
        }
      }
      return covers(shields, spanAcross(start, direction));
    });
  }
}
