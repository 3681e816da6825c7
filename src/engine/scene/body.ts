import type { Id, SceneObject, Side } from '../../../schemas/scene.ts';
import type { Budget } from '../budget.ts';
import { type Box, hasArea, shifted, union } from '../geometry/box.ts';
import { inRange } from '../geometry/millionths.ts';
import { type Bitmap, filledBox } from './bitmap.ts';

/** Its edges are those of its rect or frame, from its body's position. */
export interface Collider extends Readonly<Box> {
  readonly index: number;
  readonly type: number;
  /** Given for a one-way collider only. */
  readonly sides: readonly Side[] | undefined;
  readonly active: boolean;
  readonly bitmap: Bitmap | undefined;
}

export type Traits = Omit<Collider, keyof Box>;

/** The one place that makes colliders, so that all have one hidden class. */
export function collider({ left, top, right, bottom }: Box, { index, type, sides, active, bitmap }: Traits): Collider {
  return { left, top, right, bottom, index, type, sides, active, bitmap };
}

export const isOneRect = (parts: readonly Collider[]): boolean => parts.length === 1 && !parts[0].bitmap;

/** An id or a layer in the form by which it is looked up: 7 and "7" have one key. */
export type Key = string | number;

export function keyOf(id: Id): Key {
  if (typeof id === 'number' || id.charCodeAt(0) > LAST_DIGIT) return id;
  const number = Number(id);
  return Number.isSafeInteger(number) && String(number) === id ? number : id;
}

const LAST_DIGIT = '9'.charCodeAt(0);

/** An object in one pose. It never changes: a move makes a new body with the same `order`. */
export class Body {
  /** Its place in the scene, which is its identity. */
  readonly order: number;
  readonly source: SceneObject;
  readonly layer: Key;
  readonly x: number;
  readonly y: number;
  readonly colliders: readonly Collider[];
  /** Clockwise, from 0 to 3, since its source; undefined if it was never rotated. */
  readonly quarterTurns: number | undefined;
  private knownRects: readonly Collider[] | undefined;

  constructor(
    order: number,
    source: SceneObject,
    layer: Key,
    x: number,
    y: number,
    colliders: readonly Collider[],
    quarterTurns?: number,
  ) {
    this.order = order;
    this.source = source;
    this.layer = layer;
    this.x = x;
    this.y = y;
    this.colliders = colliders;
    this.quarterTurns = quarterTurns;
    this.knownRects = undefined;
  }

  get id(): Id {
    return this.source.id;
  }

  shifted(dx: number, dy: number): Body {
    const body = new Body(
      this.order,
      this.source,
      this.layer,
      this.x + dx,
      this.y + dy,
      this.colliders,
      this.quarterTurns,
    );
    body.knownRects = this.knownRects;
    return body;
  }

  turned(colliders: readonly Collider[], quarters: number): Body {
    const quarterTurns = ((this.quarterTurns ?? 0) + quarters) % 4;
    return new Body(this.order, this.source, this.layer, this.x, this.y, colliders, quarterTurns);
  }

  /** What meets things when it moves: its active rects with area, and each filled cell as a rect of its own. */
  movingRects(budget: Budget): readonly Collider[] {
    this.knownRects ??= rectsOf(this.colliders, budget);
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

/** The box around what the colliders fill, in the scene; undefined if they fill nothing. */
export function extentOf(body: Body, colliders: readonly Collider[], budget: Budget): Box | undefined {
  let extent: Box | undefined;
  for (const part of colliders) {
    budget.charge(2);
    if (!part.bitmap) extent = union(extent, part);
    else if (part.bitmap.filled > 0)
      extent = union(extent, shifted(filledBox(part.bitmap, budget), part.left, part.top));
  }
  return extent && shifted(extent, body.x, body.y);
}

function rectsOf(colliders: readonly Collider[], budget: Budget): readonly Collider[] {
  budget.charge(colliders.length);
  if (colliders.length === 1 && colliders[0].active && !colliders[0].bitmap && hasArea(colliders[0])) return colliders;
  const solid = colliders.filter((part) => part.active && hasArea(part));
  const count = solid.reduce((sum, part) => sum + (part.bitmap?.filled ?? 1), 0);
  budget.require('movingRects', count, '/object');
  return solid.some((part) => part.bitmap) ? solid.flatMap((part) => cellsOf(part, budget)) : solid;
}

function cellsOf(frame: Collider, budget: Budget): Collider[] {
  if (!frame.bitmap) return [frame];
  const { cells, columns, cellWidth, cellHeight, filled } = frame.bitmap;
  budget.charge(cells.length / 8 + 8 * filled);
  const traits = { ...frame, bitmap: undefined };
  const rects: Collider[] = [];
  for (let cell = cells.indexOf(1); cell >= 0; cell = cells.indexOf(1, cell + 1)) {
    const left = frame.left + (cell % columns) * cellWidth;
    const top = frame.top + Math.floor(cell / columns) * cellHeight;
    rects.push(collider({ left, top, right: left + cellWidth, bottom: top + cellHeight }, traits));
  }
  return rects;
}
