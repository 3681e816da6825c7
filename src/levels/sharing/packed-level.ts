// A level with its index in one block of bytes. It is built once, each process gets a copy, and the threads of a process
// share theirs. So a thread starts at once however large the levels are, and they do not count against its heap.
import type { SceneObject } from '../../../schemas/scene.ts';
import { Bitmap, type Grid } from '../../engine/bitmap/bitmap.ts';
import { writeRows } from '../../engine/bitmap/write.ts';
import type { Budget } from '../../engine/budget.ts';
import type { Body } from '../../engine/scene/body.ts';
import type { Level } from '../../engine/scene/level.ts';
import { BodyLoader } from '../../engine/scene/load-body.ts';
import { loadRules, type RuleFields } from '../../engine/scene/rules.ts';
import { type Columns, Store } from '../../engine/scene/store.ts';
import { type JsonList, jsonListOf, lengthAt, valueAt } from './json-list.ts';
import { type Packed, pack, unpack } from './pack.ts';

interface BitmapData {
  readonly grid: Grid;
  readonly rows: JsonList;
}

interface LevelData {
  readonly hash: string;
  readonly ruleFields: RuleFields;
  readonly columns: Columns;
  /** Without the rows of `bitmaps`. */
  readonly objects: JsonList;
  /** By scene index, and then by collider. */
  readonly bitmaps: ReadonlyMap<number, ReadonlyMap<number, BitmapData>>;
}

export type PackedLevel = Packed<LevelData>;

/** A smaller bitmap stays in its object's text, and is read again by a thread that touches it. */
const MIN_SHARED_CELLS = 2 ** 16;

/** `objects` are those from which the level was loaded. */
export function packLevel(
  { hash, ruleFields, store }: Level,
  objects: readonly SceneObject[],
  budget: Budget,
): PackedLevel {
  const bitmaps = new Map<number, Map<number, BitmapData>>();
  const withoutLargeRows = (object: SceneObject, sceneIndex: number): SceneObject => {
    if (!object.colliders) return object;
    const colliders = object.colliders.map((wire, index) => {
      const { bitmap } = store.body(sceneIndex, budget).colliders[index];
      if (!bitmap || bitmap.rows * bitmap.columns < MIN_SHARED_CELLS) return wire;
      bitmaps.set(sceneIndex, (bitmaps.get(sceneIndex) ?? new Map()).set(index, dataOf(bitmap, budget)));
      return { ...wire, rows: [] };
    });
    return { ...object, colliders };
  };
  const texts = jsonListOf(objects.map(withoutLargeRows));
  return pack({ hash, ruleFields, columns: store.columns, objects: texts, bitmaps });
}

/**
 * The level as one thread uses it. An object is parsed when a request first touches it, or at once if its text has
 * more bytes than `longestDeferred`.
 */
export function unpackLevel(packed: PackedLevel, loading: Budget, longestDeferred = Infinity): Level {
  const { hash, ruleFields, columns, objects, bitmaps } = unpack(packed);
  const rules = loadRules(ruleFields, loading);
  const makeBody = (sceneIndex: number, budget: Budget): Body =>
    new BodyLoader(rules, budget).load(valueAt(objects, sceneIndex, budget), sceneIndex, (index) => {
      const data = bitmaps.get(sceneIndex)?.get(index);
      return data && bitmapOf(data);
    });
  const store = new Store(columns, new Array(columns.count), makeBody);
  for (let sceneIndex = 0; sceneIndex < columns.count; sceneIndex++)
    if (lengthAt(objects, sceneIndex) > longestDeferred) store.body(sceneIndex, loading);
  return { hash, objects: columns.count, ruleFields, rules, store };
}

function dataOf(bitmap: Bitmap, budget: Budget): BitmapData {
  const { columns, rows, cellWidth, cellHeight, empty, filled, words } = bitmap;
  const grid = { columns, rows, cellWidth, cellHeight, empty, filled, words };
  return { grid, rows: jsonListOf(writeRows(bitmap, budget)) };
}

function bitmapOf({ grid, rows }: BitmapData): Bitmap {
  const parsed = new Map<number, string>();
  return new Bitmap(grid, (row, budget) => {
    const text = parsed.get(row) ?? valueAt<string>(rows, row, budget);
    parsed.set(row, text);
    return text;
  });
}
