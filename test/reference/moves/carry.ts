import { around, fine, isFlush, reach, SIDES, sideOf, unique, vector } from '../shapes.ts';
import { requireArea, Sweep } from './sweep.ts';

/** The bearers of each rider. */
function findRiders(stage) {
  const lists = (piece, side) => piece.sides?.includes(side) ?? true;
  const bears = ({ p, q, rule }) => rule === 'push' && isFlush(p, q, 'top') && lists(p, 'top') && lists(q, 'bottom');
  const bearersOf = new Map([[stage.mover, []]]);
  for (const bearer of bearersOf.keys()) {
    for (const { q } of stage.pairsNear(stage.pieces(bearer)).filter(bears))
      bearersOf.set(q.object, [...(bearersOf.get(q.object) ?? []), bearer]);
  }
  bearersOf.delete(stage.mover);
  return bearersOf;
}

function carryAlong(stage, axis, length) {
  const bearersOf = findRiders(stage);
  const further = (side) => (a, b) => reach(around(stage.pieces(b)), side) - reach(around(stage.pieces(a)), side);
  const riders = stage.ids
    .filter((id) => bearersOf.has(id))
    .sort((a, b) => further('bottom')(a, b) || further(sideOf(axis, length))(a, b));
  const starts = new Map([stage.mover, ...riders].map((id) => [id, stage.position(id)]));
  const progress = (id) => Math.sign(length) * stage.since(id, starts.get(id))[axis];

  const own = new Sweep(stage, stage.mover, vector(axis, length), { ownSides: true }).run();
  const sweeps = riders.flatMap((id) => {
    const lag = Math.max(...bearersOf.get(id).map(progress)) - progress(id);
    return lag > 0 ? new Sweep(stage, id, vector(axis, Math.sign(length) * lag)).run() : [];
  });
  return { own, all: [own, ...sweeps], riders };
}

export function carry(stage, { dx = 0, dy = 0 }) {
  requireArea(stage.scene.get(stage.mover));
  const starts = new Map(stage.ids.map((id) => [id, stage.position(id)]));
  const axes = Object.entries({ x: fine(dx), y: fine(dy) })
    .filter(([, length]) => length !== 0)
    .map(([axis, length]) => carryAlong(stage, axis, length));
  const [own, all, riders] = ['own', 'all', 'riders'].map((name) => axes.flatMap((axis) => axis[name]));
  const gather = (sweeps, field) => unique(sweeps.flatMap((outcome) => outcome[field]));
  const isElsewhere = (id) => Object.values(stage.since(id, starts.get(id))).some((length) => length !== 0);
  return {
    blocked: own.some(({ blocked }) => blocked),
    blockedSides: SIDES.filter((side) => gather(own, 'blockedSides').includes(side)),
    blockedBy: gather(own, 'blockedBy'),
    jammed: gather(own, 'jammed'),
    pushed: gather(all, 'pushed'),
    carried: stage.ids.filter((id) => riders.includes(id) && isElsewhere(id)),
    events: gather(all, 'events'),
  };
}
