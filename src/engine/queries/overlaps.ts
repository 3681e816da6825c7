import type { OverlapsAnswer, OverlapsRequest } from '../../../schemas/queries.ts';
import type { Relation } from '../../../schemas/rects.ts';
import type { Budget } from '../budget.ts';
import { type Box, grown, intersection, overlaps, relation, shifted, toRect, union } from '../geometry/box.ts';
import { type Body, extentOf } from '../scene/body.ts';
import { type Collider, isOneRect } from '../scene/collider.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import type { Key } from '../scene/key.ts';
import type { Scene } from '../scene/scene.ts';
import { setEdges } from '../spatial/box-tree.ts';
import { joinWithin } from '../spatial/join.ts';
import { growFarEdges } from '../spatial/sorted-pairs.ts';
import { OverlapPairs } from './overlap-pairs.ts';
import { typeSet } from './search.ts';

export interface BodyOverlap {
  readonly a: Body;
  readonly b: Body;
  readonly relation: Relation;
  readonly intersection: Box;
  readonly union: Box;
}

/** The colliders that count on one layer, in scene order, each with its body. */
interface LayerColliders {
  readonly owners: Body[];
  readonly colliders: Collider[];
}

/** Of the colliders of a body that count. */
interface Outline {
  readonly extent: Box;
  readonly isOneRect: boolean;
}

type Options = Omit<OverlapsRequest, 'scene'>;

export function overlapsInScene(scene: Scene, options: Options): OverlapsAnswer {
  const pairs = findOverlaps(scene, options, ({ a, b, relation, intersection, union }) => ({
    a: a.id,
    b: b.id,
    relation,
    intersection: toRect(intersection),
    union: toRect(union),
  }));
  return { pairs };
}

/** In scene order of a, then of b; each in the form that `present` gives it, which counts as `resultsPerPair` results. */
export function findOverlaps<Result>(
  scene: Scene,
  { touching = false, types }: Options,
  present: (overlap: BodyOverlap) => Result,
  resultsPerPair = 1,
): Result[] {
  const { budget } = scene;
  const wanted = typeSet(scene, types);
  const counts = (collider: Collider): boolean => collider.active && (wanted?.has(collider.type) ?? true);
  const found = new OverlapPairs(budget, resultsPerPair);
  for (const layer of layersOf(scene, counts))
    if (layer.colliders.length > 1) joinLayer(layer, touching, found, budget);

  const outlines = new Map<Body, Outline>();
  const outlineOf = (body: Body): Outline => {
    if (isOneRect(body.colliders)) return { extent: shifted(body.colliders[0], body.x, body.y), isOneRect: true };
    if (!outlines.has(body)) outlines.set(body, outline(body, body.colliders.filter(counts), budget));
    return outlines.get(body) as Outline;
  };
  return found.map((first, second, shared, overlapping) => {
    const [a, b] = [scene.at(first) as Body, scene.at(second) as Body];
    const [ofA, ofB] = [outlineOf(a), outlineOf(b)];
    const loosely = overlapping ? 'overlapping' : 'touching';
    const how = ofA.isOneRect && ofB.isOneRect ? relation(ofA.extent, ofB.extent) : loosely;
    return present({ a, b, relation: how, intersection: shared, union: union(ofA.extent, ofB.extent) });
  });
}

/** For a body that met another, and so fills something. */
function outline(body: Body, colliders: readonly Collider[], budget: Budget): Outline {
  return { extent: extentOf(body, colliders, budget) as Box, isOneRect: isOneRect(colliders) };
}

function layersOf(scene: Scene, counts: (collider: Collider) => boolean): Iterable<LayerColliders> {
  const layers = new Map<Key, LayerColliders>();
  for (const body of scene.bodies()) {
    scene.budget.charge(10 + body.colliders.length);
    if (!layers.has(body.layer)) layers.set(body.layer, { owners: [], colliders: [] });
    const { owners, colliders } = layers.get(body.layer) as LayerColliders;
    for (const collider of body.colliders) {
      if (!counts(collider)) continue;
      owners.push(body);
      colliders.push(collider);
    }
  }
  return layers.values();
}

function joinLayer(
  { owners, colliders }: LayerColliders,
  touching: boolean,
  found: OverlapPairs,
  budget: Budget,
): void {
  budget.charge(500 + 4 * colliders.length);
  const edges = new Float64Array(4 * colliders.length);
  for (let item = 0; item < colliders.length; item++)
    setEdges(edges, item, colliders[item], owners[item].x, owners[item].y);
  if (touching) growFarEdges(edges);

  const margin = touching ? 1 : 0;
  const meet = (a: Body, colliderA: Collider, b: Body, colliderB: Collider): void => {
    const isOnly = isOneRect(a.colliders) && isOneRect(b.colliders);
    budget.charge(10);
    someRectIn(a, colliderA, grown(shifted(colliderB, b.x, b.y), margin), budget, (rectA) =>
      someRectIn(b, colliderB, grown(rectA, margin), budget, (rectB) => {
        budget.charge(10);
        found.add(a.sceneIndex, b.sceneIndex, intersection(rectA, rectB), overlaps(rectA, rectB), isOnly);
        return false;
      }),
    );
  };
  joinWithin(edges, budget, (pairs) => {
    for (let at = 0; at < pairs.length; at += 2) {
      const first = Math.min(pairs[at], pairs[at + 1]);
      const second = Math.max(pairs[at], pairs[at + 1]);
      if (owners[first] !== owners[second]) meet(owners[first], colliders[first], owners[second], colliders[second]);
    }
  });
}
