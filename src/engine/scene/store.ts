import type { Id } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import type { Body } from './body.ts';
import { findId, type IdTable } from './id-table.ts';
import { buildTree, type Entries, flatTree, type Tree } from './index/tree.ts';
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

const NO_ENTRIES: Range = { start: 0, end: 0 };
/** A smaller layer of a level is scanned. */
const FEWEST_WORTH_A_TREE = 24;

/** The objects that were loaded. No request changes them, so a named level's store serves all requests at once. */
export class Store {
  readonly columns: Columns;
  private readonly bodies: (Body | undefined)[];
  private readonly makeBody: (sceneIndex: number, budget: Budget) => Body;

  /** `bodies` has those that exist already. Any other is made when something first touches it. */
  constructor(columns: Columns, bodies: (Body | undefined)[], makeBody: (sceneIndex: number, budget: Budget) => Body) {
    this.columns = columns;
    this.bodies = bodies;
    this.makeBody = makeBody;
  }

  body(sceneIndex: number, budget: Budget): Body {
    this.bodies[sceneIndex] ??= this.makeBody(sceneIndex, budget);
    return this.bodies[sceneIndex];
  }

  /** The scene index, or NOT_FOUND. */
  find(key: Key, budget: Budget): number {
    return findId(this.columns.ids, key, (sceneIndex): Id => this.body(sceneIndex, budget).id);
  }

  treeOf(layer: Key | undefined): Tree {
    const { entries, layers, trees } = this.columns;
    const built = trees.get(layer);
    if (built) return built;
    const { start, end } = layer === undefined ? allOf(entries) : (layers.get(layer) ?? NO_ENTRIES);
    return flatTree(entries, start, end);
  }

  /** The same store with its trees built, for one that many requests will search. */
  indexed(budget: Budget): Store {
    const { entries, layers } = this.columns;
    const trees = new Map<Key | undefined, Tree>();
    const all = buildTree(entries, 0, allOf(entries).end, budget);
    trees.set(undefined, all);
    for (const [layer, { start, end }] of layers) {
      if (layers.size === 1) trees.set(layer, all);
      else if (end - start >= FEWEST_WORTH_A_TREE) trees.set(layer, buildTree(entries, start, end, budget));
    }
    return new Store({ ...this.columns, trees }, this.bodies, this.makeBody);
  }
}

const allOf = ({ edges }: Entries): Range => ({ start: 0, end: edges.length / 4 });
