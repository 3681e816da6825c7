import { type Box, shifted, stripAhead } from '../geometry/box.ts';
import { DIRECTIONS, type Direction, opposite } from '../geometry/direction.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import { BoxList } from '../spatial/box-list.ts';
import { someBlockIn } from './blocks-in-area.ts';
import type { Mover } from './mover.ts';
import type { RectLimit } from './rect-limit.ts';
import { coveredBy, shiftsInto, shiftsPast } from './shifts.ts';

/** What is in a mover's way within a window of shifts, as boxes of shifts. */
export class Obstacles {
  readonly window: Box;
  readonly limit: RectLimit;
  /** The shifts that it can never have. */
  readonly solids = new BoxList();
  /**
   * For a direction, the shifts that it cannot pass while heading that way: the first millionth inside each one-way
   * collider, along the side that it would meet.
   */
  readonly gates = new Map<Direction, BoxList>();

  constructor(mover: Mover, window: Box, limit: RectLimit) {
    const { scene, body, rules, merged } = mover;
    this.window = window;
    this.limit = limit;
    for (const rect of merged) for (const wall of rules.wallsFor(rect.type)) this.addSolid(shiftsPast(rect, wall));
    const area = coveredBy(mover.bounds, window);
    const types = merged.reduce((mask, { type }) => mask | rules.rowOf(type).obstacleTypes, 0);
    for (const { body: other, collider } of scene.indexOf(body.layer).collect(area, types, body.sceneIndex)) {
      if (mover.meets(other)) this.addCollider(mover, other, collider, area);
    }
  }

  addSolid(shifts: Box): void {
    this.limit.addTo(this.solids, shifts);
  }

  private addCollider(mover: Mover, other: Body, collider: Collider, area: Box): void {
    const { budget } = this.limit;
    const { sides } = collider;
    // A one-way collider has sides at its seams too, and stops each cell of the mover that has not yet entered it.
    const [rects, someRect] = sides ? [mover.cells, someRectIn] : [mover.merged, someBlockIn];
    budget.charge(2 * rects.length + (sides?.length ?? 0));
    const stopped = rects.filter((rect) => mover.isStoppedBy(rect, collider));
    const barred = sides && DIRECTIONS.filter(({ back }) => sides.includes(back));
    if (stopped.length === 0 || barred?.length === 0) return;
    someRect(other, collider, area, budget, (fixed) => {
      for (const rect of stopped) {
        const shifts = shiftsInto(rect, fixed);
        if (barred) for (const direction of barred) this.addGate(shifts, direction);
        else this.addSolid(shifts);
      }
      return false;
    });
  }

  private addGate(shifts: Box, direction: Direction): void {
    const gates = this.gates.get(direction) ?? new BoxList();
    this.gates.set(direction, gates);
    this.limit.addTo(gates, shifted(stripAhead(shifts, opposite(direction)), direction.x, direction.y));
  }
}
