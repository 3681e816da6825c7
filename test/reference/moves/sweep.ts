import { collidersOf, frameOf, hasArea, traitsOf } from '../objects.ts';
import { NoAnswer } from '../scene.ts';
import { ACROSS, axisOf, fine, gap, inLine, OPPOSITE, shift, sideOf, vector } from '../shapes.ts';
import { END, earliest, shareOf } from '../time.ts';
import { contactsOn } from './contacts.ts';
import { Journey } from './journey.ts';
import { growTree } from './tree.ts';

const MAX_BOUNCES = 1000;

const shifted = (pair, { x, y }) => ({ ...pair, p: shift(pair.p, x, y) });

export class Sweep {
  /** Where the mover was last stopped on each axis. */
  lastStop = {};
  bounces = 0;
  isHooked = false;

  constructor(stage, mover, path, { response = 'stop', ownSides = false } = {}) {
    Object.assign(this, { stage, mover, response, ownSides });
    this.rest = { ...path };
    this.heading = { x: Math.sign(path.x), y: Math.sign(path.y) };
    this.journey = new Journey(stage, mover);
  }

  run() {
    const { rest } = this;
    while (rest.x !== 0 || rest.y !== 0) {
      const axis = rest.x === 0 ? 'y' : 'x';
      if (rest[ACROSS[axis]] === 0) this.leg(axis, Math.abs(rest[axis]));
      else this.diagonal();
    }
    return { ...this.journey.finish(), ...(this.response === 'bounce' && { heading: this.heading }) };
  }

  contactsOf(id, path) {
    return contactsOn(this.stage, id, path, this.ownSides && id === this.mover);
  }

  advance(members, path, pushes?) {
    this.journey.advance(members, path, pushes);
    this.rest.x -= path.x;
    this.rest.y -= path.y;
  }

  /** Goes a distance along one axis. Says whether it was blocked, and what it moved. */
  leg(axis, distance) {
    const sign = Math.sign(this.rest[axis]);
    const along = (length) => vector(axis, sign * length);
    let [tree, moved, gone] = [{ members: [this.mover], pushes: [] }, [], 0];
    // A member's contacts are found once, as it joins: what it ignores then, it ignores for the whole leg.
    const ahead = new Map();
    const contactsAhead = (id) => {
      if (!ahead.has(id)) {
        const contacts = this.contactsOf(id, along(distance - gone));
        ahead.set(
          id,
          contacts.map((contact) => {
            const room = shareOf(distance - gone, contact.time);
            return { ...shifted(contact, along(room)), at: gone + room };
          }),
        );
      }
      return ahead.get(id);
    };
    while (gone < distance) {
      tree = growTree(tree.members, (id) => contactsAhead(id).filter(({ at }) => at === gone));
      if (tree.blocks.length > 0) {
        this.stop([{ side: sideOf(axis, sign), tree }]);
        return { isBlocked: true, moved };
      }
      const next = Math.min(
        distance,
        ...tree.members
          .flatMap(contactsAhead)
          .filter(tree.isOutside)
          .map(({ at }) => at),
      );
      this.advance(tree.members, along(next - gone), tree.pushes);
      [moved, gone] = [tree.members, next];
    }
    return { isBlocked: false, moved };
  }

  diagonal() {
    const first = earliest(this.contactsOf(this.mover, this.rest));
    const time = first[0]?.time ?? END;
    const path = { x: shareOf(this.rest.x, time), y: shareOf(this.rest.y, time) };
    this.advance([this.mover], path);
    if (first.length === 0) return;

    const faces = first.filter(({ isCorner }) => !isCorner);
    const contacts = (faces.length > 0 ? faces : first).map((contact) => shifted(contact, path));
    const byAxis = ['x', 'y']
      .map((axis) => contacts.filter(({ side }) => axisOf(side) === axis))
      .filter((own) => own.length > 0);
    const stops = byAxis.map((own) => this.resistance(own)).filter(({ tree }) => tree.blocks.length > 0);
    if (stops.length > 0) this.stop(stops);
    else this.giveWay(byAxis[0]);
  }

  /** The tree that grows along the axis of these contacts, which they may block as well. */
  resistance(contacts) {
    const [{ side }] = contacts;
    const nudge = vector(axisOf(side), Math.sign(this.rest[axisOf(side)]));
    const tree = growTree([this.mover], (id) => this.contactsOf(id, nudge));
    const own = contacts.filter((contact) => contact.rule === 'block' && tree.isOutside(contact));
    return { side, tree: { ...tree, blocks: [...tree.blocks, ...own] } };
  }

  giveWay(contacts) {
    const [{ side }] = contacts;
    const [a, b] = [axisOf(side), ACROSS[axisOf(side)]];
    const met = contacts.filter(({ rule }) => rule === 'push');
    const faced = met.filter(({ p, q }) => inLine(p, q, side));
    if (faced.length === 0) return this.leg(b, 1);

    const [restA, restB] = [Math.abs(this.rest[a]), Math.abs(this.rest[b])];
    const trailing = OPPOSITE[sideOf(b, this.rest[b])];
    const untilPast = Math.max(...faced.map(({ p, q }) => -gap(p, q, trailing)));
    const distance = this.isHooked ? restB : Math.min(restB, untilPast);
    this.isHooked = false;
    if (this.leg(a, shareOf(restA, [BigInt(distance), BigInt(restB)])).isBlocked) return;
    const { moved } = this.leg(b, distance);
    this.isHooked = met.some(({ q }) => moved.includes(q.object));
  }

  stop(stops) {
    for (const { side, tree } of stops) {
      this.journey.stop(side, tree);
      this.stoppedTree = tree;
      const axis = axisOf(side);
      const here = this.stage.position(this.mover)[axis];
      const factor = this.response === 'bounce' && this.lastStop[axis] !== here ? -1 : 0;
      if (factor !== 0 && ++this.bounces > MAX_BOUNCES) throw new NoAnswer('limit_exceeded');
      this.lastStop[axis] = here;
      this.rest[axis] = factor * this.rest[axis] + 0;
      this.heading[axis] = factor * this.heading[axis] + 0;
    }
    if (this.response === 'stop') Object.assign(this.rest, { x: 0, y: 0 });
  }
}

export function requireArea(object) {
  const active = collidersOf(object).filter((collider) => traitsOf(object, collider).active);
  if (active.length > 0 && active.every((collider) => !collider.rows && !hasArea(frameOf(collider))))
    throw new NoAnswer('empty_mover');
}

export function sweep(stage, { dx = 0, dy = 0, response }) {
  requireArea(stage.scene.get(stage.mover));
  return new Sweep(stage, stage.mover, { x: fine(dx), y: fine(dy) }, { response }).run();
}
