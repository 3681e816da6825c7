import type { MoveResult, Sweep } from '../../../schemas/moves.ts';
import { type Box, box, overlaps } from '../geometry/box.ts';
import { type Direction, directionOf, progress } from '../geometry/direction.ts';
import { shareOf } from '../geometry/exact.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { compareMoments, moment, Path } from '../geometry/path.ts';
import type { Body, Collider } from '../scene/body.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import { requireInRange } from './arrive.ts';
import { gapToWall, NOBODY, ruleFor } from './meeting.ts';
import type { Report } from './report.ts';

/** So that a set of them is a mask of bits. */
const MOST_OBSTACLES = 31;

/**
 * A fast path for the sweep that games make most: without events, one rect stops or slides a short way among plain
 * solids. One search then serves all legs, and no contact needs to be listed. Any other sweep is left to sweep.ts, which
 * has the rules; a property test holds the two to the same results.
 */
export class PlainSweep {
  private readonly scene: Scene;
  private readonly path = new Path();
  private readonly swept = box(0, 0, 0, 0);
  /** The rects in the box around the path, and their bodies. */
  private readonly obstacles: Box[] = [];
  private readonly owners: Body[] = [];
  private count = 0;
  /** The first contacts of a leg: when, and the obstacles that are met on each axis. */
  private readonly when = moment(0, 1);
  private onX = 0;
  private onY = 0;
  private mover!: Body;
  private rect!: Collider;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Does nothing and returns undefined if the sweep is not a plain one. */
  attempt(mover: Body, move: Sweep, report: Report): MoveResult | undefined {
    const { scene, path, when } = this;
    const rects = mover.movingRects(scene.budget);
    if (report.wantsEvents || scene.tracer || move.response === 'bounce' || rects.length !== 1) return undefined;
    this.mover = mover;
    this.rect = rects[0];
    path.aim(this.rect, mover.x, mover.y, toMillionths(move.dx ?? 0), toMillionths(move.dy ?? 0));
    if (!path.isShort() || this.reachesWall()) return undefined;
    scene.budget.charge(20);
    this.count = 0;
    if (scene.some(path.boxAround(this.swept), this.collect, mover)) return undefined;

    let { x, y } = mover;
    let { dx, dy } = path;
    // Each contact drops an axis, so there are two legs at most.
    while (this.count > 0 && (dx !== 0 || dy !== 0) && this.findContacts()) {
      const goneX = shareOf(dx, when.part, when.whole);
      const goneY = shareOf(dy, when.part, when.whole);
      if (this.onX !== 0) this.stop(directionOf('x', dx), this.onX, report);
      if (this.onY !== 0) this.stop(directionOf('y', dy), this.onY, report);
      x += goneX;
      y += goneY;
      dx = move.response === 'slide' && this.onX === 0 ? dx - goneX : 0;
      dy = move.response === 'slide' && this.onY === 0 ? dy - goneY : 0;
      path.aim(this.rect, x, y, dx, dy);
    }
    const arrived = mover.shifted(x + dx - mover.x, y + dy - mover.y);
    requireInRange(scene, arrived);
    scene.put(arrived);
    return report.sweepResult(mover, arrived);
  }

  private reachesWall(): boolean {
    for (const wall of this.scene.rules.walls) {
      if (gapToWall(this.mover, this.rect, wall) < progress(wall.direction, this.path.dx, this.path.dy)) return true;
    }
    return false;
  }

  /** Says true at anything but a plain solid. */
  private readonly collect = (other: Body, part: Collider): boolean => {
    const rule = ruleFor(this.scene, this.mover, this.rect, other, part, NOBODY);
    if (rule === undefined || rule === 'overlap') return false;
    if (rule === 'push' || part.sides) return true;
    const first = this.count;
    const givesUp = someRectIn(other, part, this.swept, this.scene.budget, this.collectRect);
    for (let index = first; index < this.count; index++) this.owners[index] = other;
    return givesUp;
  };

  private readonly collectRect = (obstacle: Box): boolean => {
    this.obstacles[this.count++] = obstacle;
    return this.count > MOST_OBSTACLES || overlaps(obstacle, this.path.start);
  };

  private findContacts(): boolean {
    const { path, when } = this;
    let onX = 0;
    let onY = 0;
    let corners = 0;
    this.scene.budget.charge(10 + 4 * this.count);
    for (let index = 0; index < this.count; index++) {
      if (!path.meets(this.obstacles[index], false)) continue;
      const lateness = (onX | onY | corners) === 0 ? -1 : compareMoments(path.enter, when);
      if (lateness > 0) continue;
      if (lateness < 0) onX = onY = corners = 0;
      when.part = path.enter.part;
      when.whole = path.enter.whole;
      if (path.enteredOn === 'x') onX |= 1 << index;
      else if (path.enteredOn === 'y') onY |= 1 << index;
      else corners |= 1 << index;
    }
    // Corners count only if no face is met, and then on the axis along which the leg is shorter.
    if (corners !== 0 && (onX | onY) === 0) {
      if (Math.abs(path.dx) < Math.abs(path.dy)) onX = corners;
      else onY = corners;
    }
    this.onX = onX;
    this.onY = onY;
    return (onX | onY) !== 0;
  }

  /** Reports the owners of a set of obstacles in scene order. */
  private stop(direction: Direction, obstacles: number, report: Report): void {
    const { owners } = this;
    report.stopSide(direction);
    for (let rest = obstacles; rest !== 0; ) {
      let first = -1;
      for (let index = 0; rest >> index !== 0; index++) {
        if (rest & (1 << index) && (first < 0 || owners[index].order < owners[first].order)) first = index;
      }
      report.blockBy(owners[first]);
      rest &= ~(1 << first);
    }
  }
}
