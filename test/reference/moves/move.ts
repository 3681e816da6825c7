import { cellsOf } from '../objects.ts';
import { coarse, groupBy, isFlush, OPPOSITE, overlap, SIDES, wayOut } from '../shapes.ts';
import { carry } from './carry.ts';
import { rotate, separate } from './poses.ts';
import { byColliders, Stage } from './stage.ts';
import { step } from './step.ts';
import { sweep } from './sweep.ts';

export const ACTIONS = { step, sweep, rotate, separate, carry };

function entryOf(pairs) {
  const [{ p, q }] = pairs;
  return { collider: p.collider, other: q.object, otherCollider: q.collider, ...cellsOf(pairs.map((pair) => pair.q)) };
}

function contactsOf(stage) {
  const pieces = stage.pieces(stage.mover);
  stage.requireNoSeam(pieces);
  const liesAgainst = ({ p, q }, side) =>
    overlap(p, q)
      ? !q.sides && wayOut(p, q) === OPPOSITE[side]
      : isFlush(p, q, side) && (q.sides?.includes(OPPOSITE[side]) ?? true);
  const objects = byColliders(stage.pairsNear(pieces).filter(({ rule }) => rule !== 'overlap')).flatMap((pairs) =>
    SIDES.flatMap((side) => {
      const met = pairs.filter((pair) => liesAgainst(pair, side));
      return met.length > 0 ? { ...entryOf(met), side } : [];
    }),
  );
  const walls = stage.walls(pieces).filter(({ room }) => room <= 0);
  const perCollider = groupBy(walls, ({ p, side }) => side + p.collider);
  return [...objects, ...perCollider.map(([{ p, side }]) => ({ collider: p.collider, side }))];
}

function overlapsOf(stage) {
  const place = ({ other }) => stage.ids.indexOf(other);
  return byColliders(stage.passed)
    .map(entryOf)
    .sort((a, b) => place(a) - place(b) || a.collider - b.collider || a.otherCollider - b.otherCollider);
}

/** Makes a move in a scene, and returns its result. */
export function makeMove(scene, move) {
  const stage = new Stage(scene, move);
  const putBack = scene.remember();
  const start = stage.position(stage.mover);
  const noteOverlaps = () => stage.passed.push(...stage.overlapping(stage.pieces(stage.mover)));

  noteOverlaps();
  const outcome = ACTIONS[move.action](stage, move);
  noteOverlaps();

  const [end, way] = [stage.position(stage.mover), stage.since(stage.mover, start)];
  const result = {
    object: stage.mover,
    moved: way.x !== 0 || way.y !== 0,
    blocked: false,
    ...{ x: coarse(end.x), y: coarse(end.y), dx: coarse(way.x), dy: coarse(way.y) },
    ...{ pushed: [], jammed: [], blockedBy: [], events: [] },
    ...outcome,
    ...(move.contacts && { contacts: contactsOf(stage) }),
    ...((move.overlaps || move.expect?.overlaps) && { overlaps: overlapsOf(stage) }),
  };
  if (move.dryRun) putBack();
  return result;
}
