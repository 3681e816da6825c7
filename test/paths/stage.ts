// What the references for reach and path both read from a request.
import { hasArea, layerOf, piecesOf, solidPieces } from '../reference/objects.ts';
import { NoAnswer, Scene } from '../reference/scene.ts';
import { SIDES } from '../reference/shapes.ts';

const ALL_TYPES = Array.from({ length: 256 }, (_, type) => type);

/** `own` are the mover's rects, each with the `walls` and `obstacles` that stop it under one of the `stopping` rules. */
export function stageOf({ scene: sent, object, exclude = [], rules }, stopping) {
  const scene = new Scene(sent);
  const mover = scene.get(object);
  const byIndex = scene.overlaid(scene.ruleOf, rules);
  const ruleOf = (moving, passive) => byIndex(scene.typeIndex(moving), scene.typeIndex(passive));
  const others = scene.without(exclude).filter((other) => other !== mover && layerOf(other) === layerOf(mover));
  const walls = SIDES.filter((side) => scene.bounds[side] !== undefined);
  const own = solidPieces(mover).map((piece) => ({
    ...piece,
    walls: ruleOf(piece.type, scene.bounds.type ?? 0) === 'overlap' ? [] : walls,
    obstacles: others
      .flatMap(piecesOf)
      .filter((other) => hasArea(other) && stopping.includes(ruleOf(piece.type, other.type))),
  }));
  if (own.length === 0) throw new NoAnswer('empty_mover');
  const canBeStopped = ({ type, walls }) =>
    walls.length > 0 || ALL_TYPES.some((other) => stopping.includes(ruleOf(type, other)));
  if (!own.some(canBeStopped)) throw new NoAnswer('unblockable_mover');
  return { scene, mover, others, own };
}
