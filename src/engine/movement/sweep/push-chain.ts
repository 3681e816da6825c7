import TinyQueue from 'tinyqueue';
import { covers, hasArea, type Span, shifted, spanAcross } from '../../geometry/box.ts';
import type { Direction } from '../../geometry/direction.ts';
import type { Body } from '../../scene/body.ts';
import { rectsIn } from '../../scene/collider-rects.ts';
import { maskOf } from '../../scene/type-mask.ts';
import { compareObstacles } from '../collider-pairs.ts';
import {
  type Contact,
  isPush,
  type Link,
  NO_CONTACTS,
  NO_LINKS,
  type PushChain,
  type Stretch,
  stretchBox,
} from './contact.ts';
import type { ContactFinder } from './contact-finder.ts';
import type { Jams } from './jams.ts';

interface ChainOptions {
  /** Whether the mover's one-way colliders meet things only with their listed sides. */
  readonly usesOwnSides?: boolean;
  readonly jams?: Jams;
}

const PLAIN: ChainOptions = {};

/** Works out a leg along one axis, without changing the scene. */
export function pushChain(
  finder: ContactFinder,
  mover: Body,
  direction: Direction,
  length: number,
  { usesOwnSides = false, jams }: ChainOptions = PLAIN,
): PushChain {
  const contacts = finder.first(mover, direction.x * length, direction.y * length, usesOwnSides);
  const travelled = contacts.length === 0 ? length : contacts[0].distance;
  if (contacts.some(isPush))
    return new GrowingChain(finder, direction, length, usesOwnSides).grow(mover, travelled, jams);
  return { direction, travelled, links: NO_LINKS, blocks: contacts, ignoredOverlap: finder.ignoredOverlap };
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
  private readonly links: Link[] = [];
  private scheduled = 0;
  private ignoredOverlap = false;

  constructor(finder: ContactFinder, direction: Direction, length: number, usesOwnSides: boolean) {
    this.finder = finder;
    this.direction = direction;
    this.length = length;
    this.usesOwnSides = usesOwnSides;
  }

  /** The mover's way is known to be clear for `clearFor`. */
  grow(mover: Body, clearFor: number, jams?: Jams): PushChain {
    const { queue, members, links } = this;
    this.search(this.join(mover, 0), clearFor + 1);
    for (let next = queue.peek(); next; next = queue.peek()) {
      const { at } = next;
      const obstacles: Contact[] = [];
      const jammedBy: (readonly Contact[])[] = [];
      while (queue.peek()?.at === at) {
        const { member, contact } = queue.pop() as ChainEvent;
        if (!contact) this.search(member, 2 * member.searched);
        else if (!isPush(contact)) obstacles.push(contact);
        else if (!members.has(contact.other.sceneIndex)) {
          links.push({ contact, joinedAt: at });
          const joined = this.join(contact.other, at);
          const known = jams?.blocksOf(contact.other);
          if (known) jammedBy.push(known);
          else this.search(joined, 1);
        }
      }
      if (jams && jammedBy.length > 0)
        return this.endAtJam(at, obstacles.concat(jammedBy.flat()), jams) ?? this.fresh().grow(mover, clearFor);
      // What blocked one member may since have been pushed by another.
      const blocks = obstacles.filter(({ other }) => !other || !members.has(other.sceneIndex));
      if (blocks.length > 0) return this.end(at, blocks);
    }
    return this.end(this.length, NO_CONTACTS);
  }

  private end(travelled: number, blocks: readonly Contact[]): PushChain {
    const { direction, links, ignoredOverlap } = this;
    return { direction, travelled, links, blocks, ignoredOverlap };
  }

  /** Ends the chain without growing it through what is known to be stuck; undefined if that could make a difference. */
  private endAtJam(travelled: number, obstacles: Contact[], jams: Jams): PushChain | undefined {
    this.finder.view.budget.charge(20 * obstacles.length);
    if (obstacles.some(({ other }) => other && (this.members.has(other.sceneIndex) || jams.mayGiveWay(other))))
      return undefined;
    // Two ways may lead to one contact. Sorted, the copies lie together and are reported once.
    const sorted = [...new Set(obstacles)].sort(
      (a, b) => a.body.sceneIndex - b.body.sceneIndex || compareObstacles(a, b),
    );
    return this.end(travelled, sorted);
  }

  private fresh(): GrowingChain {
    return new GrowingChain(this.finder, this.direction, this.length, this.usesOwnSides);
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
    this.ignoredOverlap ||= finder.ignoredOverlap;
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
