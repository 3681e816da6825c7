import type { Body } from '../body.ts';
import type { Collider } from '../collider.ts';
import type { MovingTree } from './moving-tree.ts';
import { NO_NODE } from './tree.ts';

export const NOT_PENDING = -1;

/** What an index knows of an object that is no longer as the store has it. */
export class ChangedObject {
  readonly sceneIndex: number;
  /** Whether the stored tree was made with entries for it. */
  readonly isStored: boolean;
  /** The body that those entries describe; undefined once none of them counts. They never count again. */
  storedBody: Body | undefined;
  /** As it is now; undefined if it is not in the index's layer. */
  body: Body | undefined;
  /** Its place in the index's list of the objects that have yet to be entered. */
  pendingAt = NOT_PENDING;
  /** As the trees have it. */
  private entered: Body | undefined;
  /** Leaves of the moving tree, by collider; NO_NODE for an inactive one. A gap stands for a stored entry. */
  private leaves: (number | undefined)[] | undefined = undefined;

  constructor(sceneIndex: number, isStored: boolean, storedBody: Body | undefined) {
    this.sceneIndex = sceneIndex;
    this.isStored = isStored;
    this.storedBody = storedBody;
    this.body = storedBody;
    this.entered = storedBody;
  }

  hasStoredEntry(collider: number): boolean {
    return this.storedBody !== undefined && this.leaves?.[collider] === undefined;
  }

  /** The colliders whose entries are out of date; undefined if all are. */
  outdatedColliders(body: Body): number[] | undefined {
    const { entered } = this;
    if (!entered?.isAt(body)) return undefined;
    const indexes = body.shape.differencesFrom(entered.shape);
    return indexes?.filter((index) => !hasSameEntry(entered.collider(index), body.collider(index)));
  }

  /** `outdated` is from `outdatedColliders`. */
  enter(body: Body, outdated: readonly number[] | undefined, tree: MovingTree): void {
    if (!outdated) this.enterAll(body, tree);
    else {
      this.leaves ??= [];
      for (const index of outdated) this.leaves[index] = place(tree, this.leaves[index], body, body.collider(index));
    }
    this.entered = body;
  }

  private enterAll(body: Body, tree: MovingTree): void {
    const { colliders } = body;
    if (this.leaves && this.leaves.length > colliders.length) this.leave(tree);
    const leaves = this.leaves ?? new Array(colliders.length);
    for (let index = 0; index < colliders.length; index++)
      leaves[index] = place(tree, leaves[index], body, colliders[index]);
    this.leaves = leaves;
    this.storedBody = undefined;
  }

  leave(tree: MovingTree | undefined): void {
    for (const leaf of this.leaves ?? []) if (leaf !== undefined && leaf !== NO_NODE) tree?.remove(leaf);
    this.leaves = this.entered = this.storedBody = undefined;
  }
}

const hasSameEntry = (a: Collider, b: Collider): boolean =>
  a.left === b.left &&
  a.top === b.top &&
  a.right === b.right &&
  a.bottom === b.bottom &&
  a.type === b.type &&
  a.active === b.active;

/** Returns the leaf that the collider has from now on. */
function place(tree: MovingTree, leaf: number | undefined, body: Body, collider: Collider): number {
  if (leaf === undefined || leaf === NO_NODE) return collider.active ? tree.insert(body, collider) : NO_NODE;
  if (collider.active) tree.update(leaf, body, collider);
  else tree.remove(leaf);
  return collider.active ? leaf : NO_NODE;
}
