import { around, fine, isFlush, overlap, reach, SIDES, sideOf, unique, vector, wayOut } from '../shapes.ts';
import { requireArea, Sweep } from './sweep.ts';

const lists = (piece, side) => piece.sides?.includes(side) ?? true;

/** The pairs in which a piece of this object stands on another object's. */
function footings(stage, id) {
  stage.requireNoSeam(stage.pieces(id));
  const standsOn = ({ p, q }) =>
    overlap(p, q) ? !q.sides && wayOut(p, q) === 'top' : isFlush(p, q, 'bottom') && lists(q, 'top');
  return stage.pairsNear(stage.pieces(id)).filter(standsOn);
}

const isCarried = (stage, { p, q }) => stage.ruleOf(q.type, p.type) === 'push' && lists(p, 'bottom');

/** The bearers of each rider. */
function findRiders(stage, leftBehind) {
  const bearersOf = new Map([[stage.mover, []]]);
  for (const bearer of bearersOf.keys()) {
    const pushable = stage.pairsNear(stage.pieces(bearer)).filter(({ rule }) => rule === 'push');
    for (const id of unique(pushable.map(({ q }) => q.object))) {
      const rides = footings(stage, id).some((pair) => pair.q.object === bearer && isCarried(stage, pair));
      if (rides && !leftBehind.includes(id)) bearersOf.set(id, [...(bearersOf.get(id) ?? []), bearer]);
    }
  }
  bearersOf.delete(stage.mover);
  return bearersOf;
}

/** Cuts the rider's width at every edge, and weighs the parts that its bearers hold against those that only others do. */
function isMostlyBorne(stage, id, bearersOf) {
  const pairs = footings(stage, id);
  const bearing = pairs.filter((pair) => bearersOf.get(id).includes(pair.q.object) && isCarried(stage, pair));
  const others = [
    ...pairs.filter(({ q, rule }) => rule !== 'overlap' && !bearersOf.has(q.object)),
    ...stage.walls(stage.pieces(id)).filter(({ side, room }) => side === 'bottom' && room <= 0),
  ];
  const cuts = unique([...bearing, ...others].flatMap(({ p, q = p }) => [p.l, p.r, q.l, q.r])).sort((a, b) => a - b);
  const balance = cuts.slice(1).map((right, index) => {
    const holds = ({ p, q = p }) => [p, q].every(({ l, r }) => l <= cuts[index] && right <= r);
    return (right - cuts[index]) * (bearing.some(holds) ? 1 : others.some(holds) ? -1 : 0);
  });
  return balance.reduce((sum, part) => sum + part, 0) > 0;
}

/** Along x, riders drop out one at a time. */
function ridersAlong(stage, axis, leftBehind = []) {
  const bearersOf = findRiders(stage, leftBehind);
  const dropout = [...bearersOf.keys()].find((id) => axis === 'x' && !isMostlyBorne(stage, id, bearersOf));
  return dropout === undefined ? bearersOf : ridersAlong(stage, axis, [...leftBehind, dropout]);
}

/** Those of a stopped sweep's tree that are blocked, or lie against one that is caught. */
function crushedBy(sweep, nudge) {
  const { members, blocks } = sweep.stoppedTree ?? { members: [], blocks: [] };
  const caught = new Set(blocks.map(({ p }) => p.object));
  for (const ahead of caught)
    for (const id of members) if (sweep.contactsOf(id, nudge).some(({ q }) => q?.object === ahead)) caught.add(id);
  return members.slice(1).filter((id) => caught.has(id));
}

function carryAlong(stage, axis, length) {
  const bearersOf = ridersAlong(stage, axis);
  const further = (side) => (a, b) => reach(around(stage.pieces(b)), side) - reach(around(stage.pieces(a)), side);
  const riders = stage.ids
    .filter((id) => bearersOf.has(id))
    .sort((a, b) => further('bottom')(a, b) || further(sideOf(axis, length))(a, b));
  const starts = new Map([stage.mover, ...riders].map((id) => [id, stage.position(id)]));
  const progress = (id) => Math.sign(length) * stage.since(id, starts.get(id))[axis];

  const platform = new Sweep(stage, stage.mover, vector(axis, length), { ownSides: true });
  const own = { ...platform.run(), jammed: crushedBy(platform, vector(axis, Math.sign(length))) };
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
