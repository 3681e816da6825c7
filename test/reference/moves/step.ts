import { axisOf, fine, gap, OPPOSITE, shift, signOf } from '../shapes.ts';
import { blockEvents, blockersIn, both, moveEvent, overlapEvents } from './events.ts';
import { growTree } from './tree.ts';

export function step(stage, { dx = 0, dy = 0 }) {
  const path = { x: fine(dx), y: fine(dy) };
  const shifted = (id) => stage.pieces(id).map((p) => shift(p, path.x, path.y));
  const resists = ({ p, q }) =>
    q.sides?.some((side) => gap(shift(p, -path.x, -path.y), q, OPPOSITE[side]) >= 0) ?? true;
  const { members, pushes, blocks, isOutside } = growTree([stage.mover], (id) => [
    ...stage.overlapping(shifted(id)).filter(resists),
    ...stage.walls(shifted(id)).filter(({ side, room }) => room < 0 && signOf(side) * path[axisOf(side)] > 0),
  ]);
  if (blocks.length > 0) {
    const events = blockEvents(stage, blocks);
    return { blocked: true, jammed: members.slice(1), blockedBy: blockersIn(events), events };
  }

  const overlaps = () => members.flatMap((id) => stage.overlapping(stage.pieces(id))).filter(isOutside);
  const before = overlaps();
  for (const id of members) stage.move(id, path);
  const events = [
    ...pushes.flatMap((pair) => [...both('push', pair), moveEvent(pair.q.object, path)]),
    ...overlapEvents(before, overlaps()),
    moveEvent(stage.mover, path),
  ];
  return { pushed: members.slice(1), events };
}
