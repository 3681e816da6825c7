import { quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Box, hasArea, shifted } from '../geometry/box.ts';
import type { Body, Collider } from '../scene/body.ts';
import { mergedMovingRects, mergedRectsOf } from '../scene/collider-rects.ts';
import type { Rules } from '../scene/rules.ts';
import { BoxList } from '../spatial/box-list.ts';
import { requireFew } from './free-space.ts';
import { shiftsInto, shiftsPast } from './shifts.ts';

interface MovingRect {
  readonly box: Box;
  readonly type: number;
}

/** The object whose reach is asked for, and what is in its way. */
export class Mover {
  readonly body: Body;
  /** Where they stand in the scene, with the cells of bitmaps merged. */
  readonly rects: readonly MovingRect[];
  private readonly rules: Rules;
  private readonly budget: Budget;

  constructor(body: Body, rules: Rules, budget: Budget) {
    this.body = body;
    this.rects = mergedMovingRects(body, budget).map((rect) => ({
      box: shifted(rect, body.x, body.y),
      type: rect.type,
    }));
    this.rules = rules;
    this.budget = budget;
    this.requireBlockable();
  }

  rectsBlockedBy(collider: Collider): MovingRect[] {
    this.budget.charge(2 * this.rects.length);
    if (!collider.active || collider.sides || !hasArea(collider)) return [];
    return this.rects.filter(({ type }) => this.rules.between(type, collider.type) === 'block');
  }

  /** For each of its rects and each rect or wall that blocks it, the box of shifts that this rules out. */
  blockedShifts(others: readonly Body[]): Float64Array {
    const { rects, rules, budget } = this;
    const blocked = new BoxList();
    const add = ({ left, top, right, bottom }: Box, x: number, y: number): void => {
      requireFew(blocked.length + 1, budget);
      budget.charge(4);
      blocked.add(left + x, top + y, right + x, bottom + y);
    };
    for (const { box, type } of rects) for (const wall of rules.wallsFor(type)) add(shiftsPast(box, wall), 0, 0);
    for (const { x, y, colliders } of others) {
      for (const collider of colliders) {
        const stopped = this.rectsBlockedBy(collider);
        if (stopped.length === 0) continue;
        for (const rect of mergedRectsOf(collider, budget))
          for (const { box } of stopped) add(shiftsInto(box, rect), x, y);
      }
    }
    return blocked.edges;
  }

  private requireBlockable(): void {
    const { body, rects, rules } = this;
    if (rects.length === 0) {
      const reason = `${quote(body.id)} has no active rect with an area. Give it the size of what you want to move.`;
      throw new Refusal('empty_mover', reason, { pointer: '/object' });
    }
    const canBeBlocked = ({ type }: MovingRect): boolean => {
      const { listed, rest } = rules.rowOf(type);
      return rest === 'block' || listed.includes('block') || rules.wallsFor(type).length > 0;
    };
    if (rects.some(canBeBlocked)) return;
    const [own, wall] = [rules.typeNames[rects[0].type], rules.typeNames[0]].map((name) => quote(name ?? '*'));
    const reason =
      `No type can block ${quote(body.id)}, so it would get everywhere. ` +
      `Say what does, as in "rules": {${own}: {${wall}: "block"}}.`;
    throw new Refusal('unblockable_mover', reason, { pointer: '/object' });
  }
}
