import type { Collider as WireCollider } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { type Box, hasArea } from '../geometry/box.ts';
import { boxAround, type Collider, cellsOf, isOneRect } from './collider.ts';
import { SparseArray } from './sparse-array.ts';

/** A collider that a `set` or a `paint` has replaced, and the form in which it is written. */
export interface EditedCollider {
  readonly collider: Collider;
  readonly source: WireCollider;
}

/**
 * The colliders of a body, and what has been measured of them. It never changes. Replacing one collider gives a list that
 * shares all the others, since an imported level may have a hundred thousand in one object.
 */
export class ColliderList {
  /** Whether the colliders were turned since the body's source. */
  readonly isRotated: boolean;
  readonly edits: SparseArray<EditedCollider> | undefined;
  private readonly base: readonly Collider[];
  private knownAll: readonly Collider[] | undefined;
  private knownRects: readonly Collider[] | undefined = undefined;
  private knownExtent: { readonly box: Box | undefined } | undefined = undefined;

  constructor(base: readonly Collider[], isRotated = false, edits?: SparseArray<EditedCollider>) {
    this.isRotated = isRotated;
    this.edits = edits;
    this.base = base;
    this.knownAll = edits ? undefined : base;
  }

  get length(): number {
    return this.base.length;
  }

  get all(): readonly Collider[] {
    this.knownAll ??= this.base.map(({ index }) => this.at(index));
    return this.knownAll;
  }

  at(index: number): Collider {
    return this.edits?.get(index)?.collider ?? this.base[index];
  }

  with(edited: EditedCollider): ColliderList {
    const edits = this.edits?.copy() ?? new SparseArray<EditedCollider>();
    edits.set(edited.collider.index, edited);
    return new ColliderList(this.base, this.isRotated, edits);
  }

  /** The indexes at which the two lists differ; undefined unless they differ only by edits of single colliders. */
  differencesFrom(other: ColliderList): number[] | undefined {
    if (this.base !== other.base) return undefined;
    const indexes: number[] = [];
    const [some, others] = this.edits ? [this.edits, other.edits] : [other.edits, this.edits];
    some?.forEachDifference(others, (index) => indexes.push(index));
    return indexes;
  }

  /** What meets things when it moves: its active rects with area, and each filled cell as a rect of its own. */
  movingRects(budget: Budget): readonly Collider[] {
    this.knownRects ??= movingRectsOf(this.all, budget);
    // A level's bodies serve calls with different limits.
    budget.require('movingRects', this.knownRects.length, '/object');
    budget.charge(this.knownRects.length);
    return this.knownRects;
  }

  /** The box around what the active colliders fill; undefined if they fill nothing. */
  extent(budget: Budget): Box | undefined {
    this.knownExtent ??= { box: boxAround(this.all.filter(isActive), budget) };
    return this.knownExtent.box;
  }
}

const isActive = ({ active }: Collider): boolean => active;

function movingRectsOf(colliders: readonly Collider[], budget: Budget): readonly Collider[] {
  if (isOneRect(colliders) && colliders[0].active && hasArea(colliders[0])) return colliders;
  budget.charge(2 * colliders.length);
  const solid = colliders.filter((collider) => collider.active && hasArea(collider));
  const count = solid.reduce((sum, { bitmap }) => sum + (bitmap?.filled ?? 1), 0);
  budget.require('movingRects', count, '/object');
  return solid.some(({ bitmap }) => bitmap) ? solid.flatMap((collider) => cellsOf(collider, budget)) : solid;
}
