import { layerOf, movedBy, solidPieces } from '../objects.ts';
import { NoAnswer } from '../scene.ts';
import { around, fine, groupBy, overlap, reach, SIDES, shift, signOf, touch } from '../shapes.ts';

/** Groups pairs of pieces by their two colliders. */
export const byColliders = (pairs) => groupBy(pairs, colliderKey);
export const colliderKey = ({ p, q }) => JSON.stringify([p.object, p.collider, q.object, q.collider]);

/** The scene as one move sees it: with the move's rules, and without what it excludes or what is on other layers. */
export class Stage {
  constructor(scene, { object, exclude = [], rules, cells = false }) {
    const mover = scene.get(object);
    const ruleOf = scene.overlaid(scene.ruleOf, rules);
    this.scene = scene;
    this.mover = mover.id;
    this.namesCells = cells;
    this.ruleOf = (moving, passive) => ruleOf(scene.typeIndex(moving), scene.typeIndex(passive));
    this.ids = scene
      .without(exclude.filter((id) => String(id) !== String(object)))
      .filter((other) => layerOf(other) === layerOf(mover))
      .map(({ id }) => id);
    /** Pairs of pieces that the mover has overlapped so far. */
    this.passed = [];
  }

  pieces(id) {
    return solidPieces(this.scene.get(id));
  }

  position(id) {
    const { x, y } = this.scene.get(id);
    return { x: fine(x), y: fine(y) };
  }

  /** How far an object is from a position. */
  since(id, start) {
    const { x, y } = this.position(id);
    return { x: x - start.x, y: y - start.y };
  }

  move(id, { x, y }) {
    this.scene.put(movedBy(this.scene.get(id), x, y));
  }

  /**
   * Each piece p of one object with each piece q of another that touches an area, and their rule. They go by other
   * object, collider and other collider.
   */
  pairsWithin(pieces, area) {
    return this.ids
      .filter((id) => id !== pieces[0]?.object)
      .flatMap((id) =>
        this.pieces(id)
          .filter((q) => touch(area, q))
          .flatMap((q) => pieces.map((p) => ({ p, q, rule: this.ruleOf(p.type, q.type) })))
          .sort((a, b) => a.p.collider - b.p.collider || a.q.collider - b.q.collider),
      );
  }

  /** The pairs that could touch while the pieces go by a path. */
  pairsNear(pieces, { x, y } = { x: 0, y: 0 }) {
    return this.pairsWithin(pieces, around(pieces.flatMap((p) => [p, shift(p, x, y)])));
  }

  overlapping(pieces) {
    return this.pairsNear(pieces).filter(({ p, q }) => overlap(p, q));
  }

  /** Each wall of the bounds with each piece that it would block, and the room between them. */
  walls(pieces) {
    const { bounds } = this.scene;
    return SIDES.filter((side) => bounds[side] !== undefined).flatMap((side) =>
      pieces
        .filter((p) => this.ruleOf(p.type, bounds.type ?? 0) !== 'overlap')
        .map((p) => ({ p, side, rule: 'block', room: signOf(side) * fine(bounds[side]) - reach(p, side) })),
    );
  }

  /**
   * From inside a rect under `block` that touches another, only a few things are promised. seams.test.ts checks those,
   * and the reference gives no answer.
   */
  requireNoSeam(pieces) {
    const isWall = ({ q, rule }) => rule === 'block' && !q.sides;
    for (const { p, q } of this.overlapping(pieces).filter(isWall)) {
      const neighbours = this.pairsNear([{ ...q, object: p.object, type: p.type }]).filter(isWall);
      if (neighbours.some((pair) => pair.q !== q)) throw new NoAnswer();
    }
  }
}
