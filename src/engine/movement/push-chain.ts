import TinyQueue from 'tinyqueue';
import type { Direction } from '../geometry/direction.ts';
import type { Body } from '../scene/body.ts';
import { type Contact, type ContactFinder, isPush, type ObjectContact } from './contacts.ts';
import { NOBODY } from './meeting.ts';

/** An object that the mover pushes, directly or not. */
export interface Link {
  /** The contact that brought it in; the object is its `other`. */
  readonly contact: ObjectContact;
  /** How far the mover had gone by then. */
  readonly joinedAt: number;
}

/** What a leg along one axis comes to. The scene is not changed by working it out. */
export interface PushChain {
  /** How far the mover gets. */
  readonly travelled: number;
  /** In the order in which they joined. */
  readonly links: readonly Link[];
  /** What stopped it, in the order of the events; nothing if it went all the way. */
  readonly blocks: readonly Contact[];
}

/** A member's next contacts, and how far the mover will have gone when they are made. */
interface Prospect {
  readonly body: Body;
  readonly rank: number;
  readonly joinedAt: number;
  readonly at: number;
  readonly contacts: readonly Contact[];
}

export const NONE: readonly never[] = [];

export function pushChain(finder: ContactFinder, mover: Body, direction: Direction, length: number): PushChain {
  const contacts = finder.find(mover, direction.x * length, direction.y * length, NOBODY);
  const at = contacts.length === 0 ? length : finder.when.part;
  if (!contacts.some(isPush)) return { travelled: at, links: NONE, blocks: contacts };
  return grow(finder, { body: mover, rank: 0, joinedAt: 0, at, contacts }, direction, length);
}

/**
 * Members keep their places relative to each other, and all else stands still. So each member's next contact can be found
 * from where it started, and the chain only has to take those in order. Each round adds a member or passes a contact
 * with one, so this ends.
 */
function grow(finder: ContactFinder, first: Prospect, direction: Direction, length: number): PushChain {
  const members = new Set<number>().add(first.body.order);
  const links: Link[] = [];
  const prospects = new TinyQueue([first], (a, b) => a.at - b.at || a.rank - b.rank);
  const lookAhead = (body: Body, rank: number, joinedAt: number): void => {
    const rest = length - joinedAt;
    const contacts = finder.find(body, direction.x * rest, direction.y * rest, members);
    if (contacts.length > 0) prospects.push({ body, rank, joinedAt, at: joinedAt + finder.when.part, contacts });
  };

  for (let next = prospects.peek(); next; next = prospects.peek()) {
    const { at } = next;
    const due: Prospect[] = [];
    while (prospects.peek()?.at === at) {
      const prospect = prospects.pop() as Prospect;
      due.push(prospect);
      for (const contact of prospect.contacts) {
        if (!isPush(contact) || members.has(contact.other.order)) continue;
        members.add(contact.other.order);
        lookAhead(contact.other, links.push({ contact, joinedAt: at }), at);
      }
    }
    const blocks = due.flatMap(({ contacts }) => contacts.filter(({ other }) => !other || !members.has(other.order)));
    if (blocks.length > 0) return { travelled: at, links, blocks };
    for (const { body, rank, joinedAt } of due) lookAhead(body, rank, joinedAt);
  }
  return { travelled: length, links, blocks: NONE };
}
