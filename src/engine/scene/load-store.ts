import type { SceneObject } from '../../../schemas/scene.ts';
import { withPointer } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { edgeOutOfRange } from '../geometry/box.ts';
import { inRange, toMillionths } from '../geometry/millionths.ts';
import { setEdges } from '../spatial/box-tree.ts';
import type { Body } from './body.ts';
import type { Collider } from './collider.ts';
import type { ColliderList } from './collider-list.ts';
import { tableOfIds } from './id-table.ts';
import { COLLIDER, copyEntry, type Entries, makeEntries, OBJECT, TAGS, type Tree } from './index/tree.ts';
import { type Key, layerOf } from './key.ts';
import { type BodyLoader, bodyOf, isRectObject, type RectObject, rectShape } from './load-body.ts';
import type { Rules } from './rules.ts';
import { type Range, Store } from './store.ts';
import { maskOf } from './type-mask.ts';

export const OBJECTS = '/scene/objects';

const NO_TREES: ReadonlyMap<Key | undefined, Tree> = new Map();

/** Checks the objects and writes them into columns. Most are plain rects that nothing will touch, and get no body yet. */
export function loadStore(
  objects: readonly SceneObject[],
  rules: Rules,
  loader: BodyLoader,
  budget: Budget,
  level?: Store,
): Store {
  const start = level?.end ?? 0;
  const entries = makeEntries(loader.admit(objects, OBJECTS));
  const ids = tableOfIds(objects, OBJECTS, budget);
  const bodies = new Array<Body | undefined>(objects.length);
  let count = 0;
  let isLayered = false;
  let index = 0;
  try {
    for (; index < objects.length; index++) {
      const object = objects[index];
      isLayered ||= object.layer !== objects[0].layer;
      if (isRectObject(object)) {
        budget.charge(4);
        writeRect(entries, count, object, start + index, rules);
        if (object.active !== false) count++;
      } else {
        const body = loader.load(object, start + index);
        bodies[index] = body;
        for (const collider of body.colliders) if (collider.active) writeCollider(entries, count++, body, collider);
      }
    }
  } catch (error) {
    throw withPointer(`${OBJECTS}/${index}`, error);
  }

  const grouped = isLayered
    ? groupByLayer(entries, count, (sceneIndex) => layerOf(objects[sceneIndex - start].layer), budget)
    : { entries: firstOf(entries, count), layers: new Map([[layerOf(objects[0]?.layer), { start: 0, end: count }]]) };
  const columns = { count: objects.length, ids, entries: grouped.entries, layers: grouped.layers, trees: NO_TREES };
  let lastShape: ColliderList | undefined;
  const makeRect = (index: number, budget: Budget): Body => {
    const object = objects[index] as RectObject;
    budget.charge(10);
    lastShape = rectShape(object, rules.typeOf(object.type ?? 0, ''), lastShape);
    return bodyOf(object, start + index, lastShape);
  };
  return new Store(columns, bodies, makeRect, level);
}

function writeRect(
  { edges, tags }: Entries,
  entry: number,
  object: RectObject,
  sceneIndex: number,
  rules: Rules,
): void {
  const { x, y, width, height, type } = object;
  tags[TAGS * entry] = maskOf(rules.typeOf(type ?? 0, '/type'));
  tags[TAGS * entry + OBJECT] = sceneIndex;
  const right = toMillionths(x + width);
  const bottom = toMillionths(y + height);
  if (!inRange(right) || !inRange(bottom)) throw edgeOutOfRange('');
  edges[4 * entry] = toMillionths(x);
  edges[4 * entry + 1] = toMillionths(y);
  edges[4 * entry + 2] = right;
  edges[4 * entry + 3] = bottom;
}

function writeCollider({ edges, tags }: Entries, entry: number, body: Body, collider: Collider): void {
  setEdges(edges, entry, collider, body.x, body.y);
  tags[TAGS * entry] = maskOf(collider.type);
  tags[TAGS * entry + OBJECT] = body.sceneIndex;
  tags[TAGS * entry + COLLIDER] = collider.index;
}

function firstOf(entries: Entries, count: number): Entries {
  const { edges, tags } = entries;
  return edges.length === 4 * count
    ? entries
    : { edges: edges.subarray(0, 4 * count), tags: tags.subarray(0, TAGS * count) };
}

/** A counting sort. */
function groupByLayer(
  entries: Entries,
  count: number,
  layerAt: (sceneIndex: number) => Key,
  budget: Budget,
): { entries: Entries; layers: Map<Key, Range> } {
  const layers = new Map<Key, { start: number; end: number }>();
  const ranges = Array.from({ length: count }, (_, entry) => {
    budget.charge(8);
    const layer = layerAt(entries.tags[TAGS * entry + OBJECT]);
    const range = layers.get(layer) ?? { start: 0, end: 0 };
    if (range.end++ === 0) layers.set(layer, range);
    return range;
  });
  let start = 0;
  for (const range of layers.values()) {
    range.start = start;
    start += range.end;
    range.end = range.start;
  }
  const sorted = makeEntries(count);
  for (let entry = 0; entry < count; entry++) copyEntry(entries, entry, sorted, ranges[entry].end++);
  return { entries: sorted, layers };
}
