import type { OverlapsAnswer, OverlapsRequest } from '../../../schemas/queries.ts';
import type { Relation } from '../../../schemas/rects.ts';
import type { Budget } from '../budget.ts';
import { type Box, grown, intersection, overlaps, relation, shifted, toRect, union } from '../geometry/box.ts';
import { type Body, type Collider, extentOf, type Key } from '../scene/body.ts';
import { someRectIn } from '../scene/collider-rects.ts';
import type { Scene } from '../scene/scene.ts';
import { setEdges } from '../spatial/box-tree.ts';
import { joinWithin } from '../spatial/join.ts';
import { growFarEdges } from '../spatial/sorted-pairs.ts';
import { typeSet } from './filter.ts';

export interface BodyOverlap {
  readonly a: Body;
  readonly b: Body;
  readonly relation: Relation;
  readonly intersection: Box;
  readonly union: Box;
}

/** A body with those of its colliders that count. */
interface Party {
  readonly body: Body;
  readonly parts: readonly Collider[];
  extent: Box | undefined;
}

interface Encounter {
  readonly a: Party;
  readonly b: Party;
  shared: Box;
  overlapping: boolean;
}

type Options = Omit<OverlapsRequest, 'scene'>;

export function overlapsInScene(scene: Scene, options: Options): OverlapsAnswer {
  const pairs = findOverlaps(scene, options).map(({ a, b, relation, intersection, union }) => ({
    a: a.id,
    b: b.id,
    relation,
    intersection: toRect(intersection),
    union: toRect(union),
  }));
  return { pairs };
}

export function findOverlaps(scene: Scene, { touching = false, types }: Options): BodyOverlap[] {
  const { budget } = scene;
  const encounters = partiesByLayer(scene, typeSet(scene, types)).flatMap((parties) =>
    encountersAmong(parties, touching, budget),
  );
  encounters.sort(
    (first, second) => first.a.body.order - second.a.body.order || first.b.body.order - second.b.body.order,
  );
  return encounters.map(({ a, b, shared, overlapping }) => {
    const boxA = extent(a, budget);
    const boxB = extent(b, budget);
    const loosely = overlapping ? 'overlapping' : 'touching';
    return {
      a: a.body,
      b: b.body,
      relation: isOneRect(a) && isOneRect(b) ? relation(boxA, boxB) : loosely,
      intersection: shared,
      union: union(boxA, boxB),
    };
  });
}

function partiesByLayer(scene: Scene, types: Set<number> | undefined): Party[][] {
  const layers = new Map<Key, Party[]>();
  for (const body of scene.bodies()) {
    scene.budget.charge(10 + body.colliders.length);
    const parts = body.colliders.filter((part) => part.active && (types?.has(part.type) ?? true));
    const party = { body, parts, extent: undefined };
    if (!layers.get(body.layer)?.push(party)) layers.set(body.layer, [party]);
  }
  return [...layers.values()].filter((parties) => parties.length > 1);
}

function encountersAmong(parties: readonly Party[], touching: boolean, budget: Budget): Encounter[] {
  const parts: Collider[] = [];
  const owners: number[] = [];
  parties.forEach((party, owner) => {
    for (const part of party.parts) {
      parts.push(part);
      owners.push(owner);
    }
  });
  budget.charge(500 + 4 * parts.length);
  const edges = new Float64Array(4 * parts.length);
  parts.forEach((part, item) => {
    const { x, y } = parties[owners[item]].body;
    setEdges(edges, item, part, x, y);
  });
  if (touching) growFarEdges(edges);

  const encounters = new Map<number, Encounter>();
  joinWithin(edges, budget, (pairs) => {
    for (let at = 0; at < pairs.length; at += 2) {
      const first = Math.min(pairs[at], pairs[at + 1]);
      const second = Math.max(pairs[at], pairs[at + 1]);
      if (owners[first] === owners[second]) continue;
      const a = parties[owners[first]];
      const b = parties[owners[second]];
      const key = owners[first] * parties.length + owners[second];
      forEachIntersection(a.body, parts[first], b.body, parts[second], touching, budget, (shared, overlapping) => {
        const known = encounters.get(key);
        if (known) {
          known.shared = union(known.shared, shared);
          known.overlapping ||= overlapping;
        } else {
          budget.addResults(1);
          encounters.set(key, { a, b, shared, overlapping });
        }
      });
    }
  });
  return [...encounters.values()];
}

function forEachIntersection(
  a: Body,
  partA: Collider,
  b: Body,
  partB: Collider,
  touching: boolean,
  budget: Budget,
  visit: (shared: Box, overlapping: boolean) => void,
): void {
  const reach = touching ? 1 : 0;
  budget.charge(10);
  someRectIn(a, partA, grown(shifted(partB, b.x, b.y), reach), budget, (rectA) =>
    someRectIn(b, partB, grown(rectA, reach), budget, (rectB) => {
      budget.charge(10);
      visit(intersection(rectA, rectB), overlaps(rectA, rectB));
      return false;
    }),
  );
}

const isOneRect = ({ parts }: Party): boolean => parts.length === 1 && !parts[0].bitmap;

/** For a party that met another, and so fills something. */
function extent(party: Party, budget: Budget): Box {
  party.extent ??= extentOf(party.body, party.parts, budget);
  return party.extent as Box;
}
