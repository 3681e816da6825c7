import type { MoveResult, Step } from '../../../schemas/moves.ts';
import { distanceToClear, shifted } from '../geometry/box.ts';
import { DIRECTIONS, progress } from '../geometry/direction.ts';
import { toMillionths } from '../geometry/millionths.ts';
import type { Body } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { arrive } from './arrive.ts';
import { type Criterion, type Meeting, meetingsOf, type Obstacle, wallsCrossedBy } from './meeting.ts';
import type { Report } from './report.ts';

export function step(scene: Scene, mover: Body, move: Step, report: Report): MoveResult {
  const dx = toMillionths(move.dx ?? 0);
  const dy = toMillionths(move.dy ?? 0);
  const criterion = blocksOrGivesWay(dx, dy);

  // Grow the movement tree, breadth first. An object joins once, so this ends.
  const from = [mover];
  const to: Body[] = [];
  const members = new Set<number>().add(mover.order);
  const pushes: Meeting[] = [];
  const obstacles: Obstacle[] = [];
  for (const member of from) {
    const arrived = member.shifted(dx, dy);
    to.push(arrived);
    for (const meeting of meetingsOf(scene, arrived, members, criterion)) {
      if (meeting.rule === 'block') obstacles.push(meeting);
      else if (!members.has(meeting.other.order)) {
        members.add(meeting.other.order);
        from.push(meeting.other);
        pushes.push(meeting);
      }
    }
    for (const wall of wallsCrossedBy(scene, arrived)) if (progress(wall.direction, dx, dy) > 0) obstacles.push(wall);
  }

  // What blocked one member may since have been pushed by another.
  const blocks = obstacles.filter(({ other }) => !other || !members.has(other.order));
  if (blocks.length > 0) {
    report.block(blocks);
    for (const { other } of pushes) report.jam(other);
    return report.result(mover, mover);
  }

  pushes.forEach((meeting, index) => {
    report.push(meeting);
    report.move(meeting.other, to[index + 1]);
  });
  arrive(scene, from, to, members, report);
  return report.result(mover, to[0]);
}

function blocksOrGivesWay(dx: number, dy: number): Criterion {
  return {
    wants: (rule) => rule !== 'overlap',
    // A one-way rect counts only if the moving one lay wholly beyond one of its listed sides before the step.
    counts: (moving, passive, { sides }) =>
      !sides ||
      DIRECTIONS.some(
        (out) => sides.includes(out.front) && distanceToClear(shifted(moving, -dx, -dy), passive, out) <= 0,
      ),
  };
}
