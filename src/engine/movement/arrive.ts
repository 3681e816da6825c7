import { quote, Refusal } from '../refusal.ts';
import type { Body } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { type Criterion, compareMeetings, type Meeting, type Members, meetingsOf } from './meeting.ts';
import type { Report } from './report.ts';

const OVERLAPS: Criterion = { wants: (rule) => rule === 'overlap' };

export function requireInRange(scene: Scene, body: Body): void {
  scene.budget.charge(body.colliders.length);
  if (body.isInRange()) return;
  const reason = `This would take ${quote(body.id)} beyond ±1e9. Make the move shorter, or give the scene bounds.`;
  throw new Refusal('out_of_range', reason, { pointer: '' });
}

/**
 * Ends a move that is judged at its destination only: puts the members, the mover first, from their old poses into
 * their new ones, and reports the overlaps begun, the overlaps ended and the mover's move.
 */
export function arrive(
  scene: Scene,
  from: readonly Body[],
  to: readonly Body[],
  members: Members,
  report: Report,
): void {
  for (const body of to) requireInRange(scene, body);
  if (report.wantsEvents) {
    const ended: Meeting[] = [];
    for (let member = 0; member < to.length; member++) {
      const before = meetingsOf(scene, from[member], members, OVERLAPS);
      const after = meetingsOf(scene, to[member], members, OVERLAPS);
      for (const meeting of missingFrom(before, after)) report.meet('overlap', meeting);
      for (const meeting of missingFrom(after, before)) ended.push(meeting);
    }
    for (const meeting of ended) report.meet('overlapExit', meeting);
    report.move(from[0], to[0]);
  }
  for (const body of to) scene.put(body);
}

/** Those of `meetings` that `known` lacks. Both are sorted. */
function missingFrom(known: Meeting[], meetings: Meeting[]): Meeting[] {
  if (known.length === 0) return meetings;
  let next = 0;
  return meetings.filter((meeting) => {
    while (next < known.length && compareMeetings(known[next], meeting) < 0) next++;
    return next === known.length || compareMeetings(known[next], meeting) !== 0;
  });
}
