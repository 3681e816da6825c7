import type { Budget } from '../budget.ts';
import type { Body } from './body.ts';
import type { IdTable } from './id-table.ts';
import { buildTree, type Entries, FEWEST_WORTH_A_TREE, flatTree, type Tree } from './index/tree.ts';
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

  /** The same store for a scene that holds all the bodies itself. */
  withoutBodies(): Store {
    return new Store(this.columns, [], noBody);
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

/** The tree over one layer, or over all: the one that was built beforehand, or else a flat one. */
export function treeOf({ entries, layers, trees }: Columns, layer: Key | undefined): Tree {
  const built = trees.get(layer);
  if (built) return built;
  const { start, end } = layer === undefined ? allOf(entries) : (layers.get(layer) ?? NO_ENTRIES);
  return flatTree(entries, start, end);
}

const allOf = ({ edges }: Entries): Range => ({ start: 0, end: edges.length / 4 });

function noBody(sceneIndex: number): never {
  throw new Error(`The store has handed over body ${sceneIndex}.`);
}
