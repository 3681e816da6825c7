import type { Id, SceneObject, Side } from '../../../schemas/scene.ts';
import type { Bitmap } from '../bitmap/bitmap.ts';
import { filledBox, forEachRun } from '../bitmap/blocks.ts';
import type { Budget } from '../budget.ts';
import { type Box, box, hasArea, shifted, union } from '../geometry/box.ts';
import { inRange } from '../geometry/millionths.ts';
import type { Key } from './key.ts';

/** Its edges are those of its rect or frame, from its body's position. Bodies of one shape may share their colliders. */
export interface Collider extends Readonly<Box> {
  readonly index: number;
  readonly type: number;
  /** Given for a one-way collider only. */
  readonly sides: readonly Side[] | undefined;
  readonly active: boolean;
  readonly bitmap: Bitmap | undefined;
}

type Traits = Omit<Collider, keyof Box>;

/** The one place that makes colliders, so that all have one hidden class. */
export function makeCollider(
  { left, top, right, bottom }: Box,
  { index, type, sides, active, bitmap }: Traits,
): Collider {
  return { left, top, right, bottom, index, type, sides, active, bitmap };
}

export const isOneRect = (colliders: readonly Collider[]): boolean => colliders.length === 1 && !colliders[0].bitmap;

/** All of an object but its position. A move keeps it; a rotation or an edit makes a new one. */
export interface Definition {
  /** Its place in the scene's order, which is the object's identity. */
  readonly sceneIndex: number;
  readonly id: Id;
  readonly layer: Key;
  /** The object as it was sent. The rows of its bitmaps may be out of date: each `Bitmap` has the true ones. */
  readonly source: SceneObject;
  readonly colliders: readonly Collider[];
  /** Whether the colliders were turned since the source. */
  readonly isRotated: boolean;
}

/** An object in one pose. It never changes: a move makes a new body with the same `sceneIndex`. */
export class Body implements Definition {
  readonly sceneIndex: number;
  readonly id: Id;
  readonly layer: Key;
  readonly source: SceneObject;
  readonly colliders: readonly Collider[];
  readonly isRotated: boolean;
  readonly x: number;
  readonly y: number;
  private knownRects: readonly Collider[] | undefined;

  constructor(definition: Definition, x: number, y: number, knownRects?: readonly Collider[]) {
    this.sceneIndex = definition.sceneIndex;
    this.id = definition.id;
    this.layer = definition.layer;
    this.source = definition.source;
    this.colliders = definition.colliders;
    this.isRotated = definition.isRotated;
    this.x = x;
    this.y = y;
    this.knownRects = knownRects;
  }

  shifted(dx: number, dy: number): Body {
    return new Body(this, this.x + dx, this.y + dy, this.knownRects);
  }

  isAt({ x, y }: Body): boolean {
    return this.x === x && this.y === y;
  }

  withColliders(colliders: readonly Collider[], isRotated = this.isRotated): Body {
    const { sceneIndex, id, layer, source } = this;
    return new Body({ sceneIndex, id, layer, source, colliders, isRotated }, this.x, this.y);
  }

  /** What meets things when it moves: its active rects with area, and each filled cell as a rect of its own. */
  movingRects(budget: Budget): readonly Collider[] {
    this.knownRects ??= movingRectsOf(this.colliders, budget);
    budget.charge(this.knownRects.length);
    return this.knownRects;
  }

  /** Whether its position, offsets and edges could be sent in a request. */
  isInRange(): boolean {
    const { x, y } = this;
    for (const { left, top, right, bottom } of this.colliders) {
      if (!(inRange(left) && inRange(x + left) && inRange(x + right))) return false;
      if (!(inRange(top) && inRange(y + top) && inRange(y + bottom))) return false;
    }
    return inRange(x) && inRange(y);
  }
}

/** A box of cells of a bitmap collider, in millionths from its body's position. */
export function boxOfCells(frame: Box, { cellWidth, cellHeight }: Bitmap, cells: Box): Box {
  const scaled = box(
    cells.left * cellWidth,
    cells.top * cellHeight,
    cells.right * cellWidth,
    cells.bottom * cellHeight,
  );
  return shifted(scaled, frame.left, frame.top);
}

/** The box around what the colliders fill, in the scene; undefined if they fill nothing. */
export function extentOf(body: Body, colliders: readonly Collider[], budget: Budget): Box | undefined {
  let extent: Box | undefined;
  for (const collider of colliders) {
    budget.charge(2);
    const { bitmap } = collider;
    const cells = bitmap && filledBox(bitmap, budget);
    if (!bitmap || cells) extent = union(extent, cells ? boxOfCells(collider, bitmap, cells) : collider);
  }
  return extent && shifted(extent, body.x, body.y);
}

function movingRectsOf(colliders: readonly Collider[], budget: Budget): readonly Collider[] {
  if (isOneRect(colliders) && colliders[0].active && hasArea(colliders[0])) return colliders;
  budget.charge(2 * colliders.length);
  const solid = colliders.filter((collider) => collider.active && hasArea(collider));
  const count = solid.reduce((sum, { bitmap }) => sum + (bitmap?.filled ?? 1), 0);
  budget.require('movingRects', count, '/object');
  return solid.some(({ bitmap }) => bitmap) ? solid.flatMap((collider) => cellsOf(collider, budget)) : solid;
}

function cellsOf(frame: Collider, budget: Budget): Collider[] {
  const { bitmap } = frame;
  if (!bitmap) return [frame];
  const traits = makeCollider(frame, { ...frame, bitmap: undefined });
  const rects: Collider[] = [];
  forEachRun(bitmap, budget, (row, start, end) => {
    budget.charge(10 * (end - start));
    for (let column = start; column < end; column++) {
      rects.push(makeCollider(boxOfCells(frame, bitmap, box(column, row, column + 1, row + 1)), traits));
    }
  });
  return rects;
}
