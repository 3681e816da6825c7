import { isFlush, SIDES, unique } from '../shapes.ts';
import { compareTimes, END, isBefore, passage, START } from '../time.ts';
import { blockEvents, blockersIn, both, moveEvent } from './events.ts';
import { byColliders } from './stage.ts';

/** Marks each event of a sweep with its moment. Events with the same mark may come in any order. */
export const MOMENT = Symbol('moment');

/** Joins the passages of two colliders' pieces into the spans during which any of them overlap. */
function spans(passages) {
  const joined = [];
  for (const { enter, leave } of passages.toSorted((a, b) => compareTimes(a.enter, b.enter))) {
    const last = joined.at(-1);
    if (!last || !isBefore(enter, last.leave)) joined.push({ enter, leave });
    else if (isBefore(last.leave, leave)) last.leave = leave;
  }
  return joined;
}

/** Carries out what a sweep decides, and keeps the record of it. */
export class Journey {
  events = [];
  jammed = [];
  stoppedSides = [];
  /** Where each object was before it first moved. */
  starts = new Map();
  moment = Symbol();

  constructor(stage, mover) {
    this.stage = stage;
    this.mover = mover;
    this.starts.set(mover, stage.position(mover));
  }

  tell(events) {
    this.events.push(...events.map((event) => ({ ...event, [MOMENT]: this.moment })));
  }

  /** Moves the members of a tree along a path on which they meet nothing but sensors. */
  advance(members, path, pushes = []) {
    if (path.x === 0 && path.y === 0) return;
    for (const pair of pushes.filter(({ q }) => !this.starts.has(q.object))) {
      this.starts.set(pair.q.object, this.stage.position(pair.q.object));
      this.tell(both('push', pair, pair.side));
    }
    const passed = members
      .flatMap((id) => this.stage.pairsNear(this.stage.pieces(id), path))
      .filter(({ q }) => !members.includes(q.object))
      .map((pair) => ({ ...pair, ...passage(pair.p, pair.q, path) }))
      .filter(({ enter }) => enter);
    if (this.mover === this.stage.mover) this.stage.passed.push(...passed.filter(({ p }) => p.object === this.mover));
    this.tellCrossings(passed.filter(({ rule }) => rule === 'overlap'));
    for (const id of members) this.stage.move(id, path);
  }

  tellCrossings(passed) {
    const crossings = byColliders(passed)
      .flatMap((pairs) =>
        spans(pairs).flatMap(({ enter, leave }) => [
          { time: enter, events: both('overlap', pairs[0]) },
          { time: leave, events: both('overlapExit', pairs[0]) },
        ]),
      )
      .filter(({ time }) => !isBefore(time, START) && !isBefore(END, time))
      .sort((a, b) => compareTimes(a.time, b.time));
    let now = START;
    for (const { time, events } of [...crossings, { time: END, events: [] }]) {
      if (isBefore(now, time)) [now, this.moment] = [time, Symbol()];
      this.tell(events);
    }
  }

  stop(side, { members, blocks }) {
    const flushOrAll = (pairs) => {
      const flush = pairs.filter(({ p, q }) => isFlush(p, q, side));
      return flush.length > 0 ? flush : pairs;
    };
    this.tell(blockEvents(this.stage, blocks, side, flushOrAll));
    this.jammed.push(...members.slice(1));
    this.stoppedSides.push(side);
  }

  finish() {
    const pushed = [...this.starts.keys()].slice(1);
    for (const ids of [pushed, [this.mover]]) {
      this.moment = Symbol();
      const moves = ids.map((id) => moveEvent(id, this.stage.since(id, this.starts.get(id))));
      this.tell(moves.filter(({ dx, dy }) => dx !== 0 || dy !== 0));
    }
    return {
      blocked: this.stoppedSides.length > 0,
      blockedSides: SIDES.filter((side) => this.stoppedSides.includes(side)),
      pushed,
      jammed: unique(this.jammed),
      blockedBy: blockersIn(this.events),
      events: this.events,
    };
  }
}
