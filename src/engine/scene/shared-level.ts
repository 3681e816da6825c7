// A level in memory that threads share, so that a further worker costs next to nothing.
import type { SceneObject } from '../../../schemas/scene.ts';
import { Bitmap, type Grid } from '../bitmap/bitmap.ts';
import { writeRows } from '../bitmap/write.ts';
import type { Budget } from '../budget.ts';
import type { Body } from './body.ts';
import type { Tree } from './index/tree.ts';
import type { Level } from './level.ts';
import { BodyLoader } from './load-body.ts';
import { loadRules, type RuleFields } from './rules.ts';
import { readValue, type SharedValues, share, shareValues } from './shared-memory.ts';
import { type Columns, Store } from './store.ts';

interface SharedBitmap {
  readonly grid: Grid;
  readonly rows: SharedValues;
}

/** Plain data. Sending it to a worker copies only its few small parts. */
export interface SharedLevel {
  readonly hash: string;
  readonly ruleFields: RuleFields;
  readonly columns: Columns;
  /** Without the rows of `bitmaps`. */
  readonly objects: SharedValues;
  /** By scene index, and then by collider. */
  readonly bitmaps: ReadonlyMap<number, ReadonlyMap<number, SharedBitmap>>;
}

/** A smaller bitmap stays in its object's text, and is read again by a thread that touches it. */
const FEWEST_SHARED_CELLS = 4096;

/** `objects` are those from which the level was loaded. */
export function shareLevel(
  { hash, ruleFields, store: open }: Level,
  objects: readonly SceneObject[],
  budget: Budget,
): SharedLevel {
  const store = open();
  const bitmaps = new Map<number, Map<number, SharedBitmap>>();
  const withoutLargeRows = (object: SceneObject, sceneIndex: number): SceneObject => {
    if (!object.colliders) return object;
    const colliders = object.colliders.map((wire, index) => {
      const { bitmap } = store.body(sceneIndex, budget).colliders[index];
      if (!bitmap || bitmap.rows * bitmap.columns < FEWEST_SHARED_CELLS) return wire;
      bitmaps.set(sceneIndex, (bitmaps.get(sceneIndex) ?? new Map()).set(index, shareBitmap(bitmap, budget)));
      return { ...wire, rows: [] };
    });
    return { ...object, colliders };
  };
  return {
    hash,
    ruleFields,
    columns: shareColumns(store.columns),
    objects: shareValues(objects.map(withoutLargeRows)),
    bitmaps,
  };
}

function shareBitmap(bitmap: Bitmap, budget: Budget): SharedBitmap {
  const { columns, rows, cellWidth, cellHeight, empty, filled } = bitmap;
  return {
    grid: { columns, rows, cellWidth, cellHeight, empty, filled, words: share(bitmap.words) },
    rows: shareValues(writeRows(bitmap, budget)),
  };
}

function shareColumns({ count, ids, entries, layers, trees }: Columns): Columns {
  // With a single layer, its tree is also the one for all layers.
  const copies = new Map<Tree, Tree>();
  for (const tree of new Set(trees.values())) {
    const { edges, tags, bounds, links, root } = tree;
    copies.set(tree, { edges: share(edges), tags: share(tags), bounds: share(bounds), links: share(links), root });
  }
  return {
    count,
    ids: { seed: ids.seed, slots: share(ids.slots) },
    entries: { edges: share(entries.edges), tags: share(entries.tags) },
    layers,
    trees: new Map([...trees].map(([layer, tree]) => [layer, copies.get(tree) as Tree])),
  };
}

/** The level as another thread has it. An object is parsed when a request first touches it. */
export function adoptLevel({ hash, ruleFields, columns, objects, bitmaps }: SharedLevel, loading: Budget): Level {
  const rules = loadRules(ruleFields, loading);
  const makeBody = (sceneIndex: number, budget: Budget): Body =>
    new BodyLoader(rules, budget).load(readValue(objects, sceneIndex, budget), sceneIndex, (index) => {
      const shared = bitmaps.get(sceneIndex)?.get(index);
      return shared && new Bitmap(shared.grid, (row, budget) => readValue(shared.rows, row, budget));
    });
  // The bodies are held weakly, or one picture of the whole level would leave this thread with a copy of it for good.
  let recent: WeakRef<Store> | undefined;
  const store = (): Store => {
    const kept = recent?.deref();
    if (kept) return kept;
    const fresh = new Store(columns, [], makeBody);
    recent = new WeakRef(fresh);
    return fresh;
  };
  return { hash, objects: columns.count, ruleFields, rules, store };
}
