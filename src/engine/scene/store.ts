import type { Budget } from '../budget.ts';
import type { Body } from './body.ts';
import { findId, type IdOwners, type IdTable, NOT_FOUND } from './id-table.ts';
import { buildTree, type Entries, flatTree, MAX_ALWAYS_SCANNED, type Tree } from './index/tree.ts';
import type { Key } from './key.ts';

/** Where a layer's entries lie. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** All that a search needs of the loaded objects, as plain data that threads can share. */
export interface Columns {
  readonly count: number;
  readonly ids: IdTable;
  /** Layer after layer. */
  readonly entries: Entries;
  readonly layers: ReadonlyMap<Key, Range>;
  /** The trees that were built beforehand, by layer. The one for all layers has the key `undefined`. */
  readonly trees: ReadonlyMap<Key | undefined, Tree>;
}

type MakeBody = (index: number, budget: Budget) => Body;

/**
 * The objects that were loaded. No request changes them, so a named level's store serves all requests at once.
 * The objects that a request lays over a level are a second store, whose scene indexes follow the level's.
 */
export class Store {
  readonly columns: Columns;
  /** The scene index of its first object, and the one after its last. */
  readonly start: number;
  readonly end: number;
  private readonly bodies: (Body | undefined)[];
  private readonly makeBody: MakeBody;
  private readonly level: Store | undefined;

  /** `bodies` has those that exist already. Any other is made when something first touches it. Both count from 0. */
  constructor(columns: Columns, bodies: (Body | undefined)[], makeBody: MakeBody, level?: Store) {
    this.columns = columns;
    this.start = level?.end ?? 0;
    this.end = this.start + columns.count;
    this.bodies = bodies;
    this.makeBody = makeBody;
    this.level = level;
  }

  body(sceneIndex: number, budget: Budget): Body {
    if (this.level && sceneIndex < this.start) return this.level.body(sceneIndex, budget);
    const index = sceneIndex - this.start;
    this.bodies[index] ??= this.makeBody(index, budget);
    return this.bodies[index];
  }

  /** The scene index of the stored object with this id, of those that `owners` still has; or else NOT_FOUND. */
  findId(key: Key, owners: IdOwners): number {
    const sceneIndex = findId(this.columns.ids, key, owners, this.start);
    return sceneIndex === NOT_FOUND && this.level ? this.level.findId(key, owners) : sceneIndex;
  }

  hasLayer(layer: Key): boolean {
    return this.columns.layers.has(layer) || this.level?.hasLayer(layer) === true;
  }

  /** The trees over one layer, or over all. One that was not built beforehand is flat. */
  treesOf(layer: Key | undefined): Tree[] {
    const { entries, layers, trees } = this.columns;
    const below = this.level?.treesOf(layer) ?? [];
    const range = layer === undefined ? allOf(entries) : layers.get(layer);
    return range ? [...below, trees.get(layer) ?? flatTree(entries, range.start, range.end)] : below;
  }

  /** The same store for a scene that holds these bodies itself. The level keeps its own. */
  withoutBodies(): Store {
    return new Store(this.columns, [], noBody, this.level);
  }

  /** The same store with its trees built, for one that will be searched many times. */
  indexed(budget: Budget): Store {
    const { entries, layers } = this.columns;
    const trees = new Map<Key | undefined, Tree>();
    const all = buildTree(entries, 0, allOf(entries).end, budget);
    trees.set(undefined, all);
    for (const [layer, { start, end }] of layers) {
      if (layers.size === 1) trees.set(layer, all);
      else if (end - start > MAX_ALWAYS_SCANNED) trees.set(layer, buildTree(entries, start, end, budget));
    }
    return new Store({ ...this.columns, trees }, this.bodies, this.makeBody, this.level);
  }
}

const allOf = ({ edges }: Entries): Range => ({ start: 0, end: edges.length / 4 });

function noBody(index: number): never {
  throw new Error(`The store has handed over body ${index}.`);
}
