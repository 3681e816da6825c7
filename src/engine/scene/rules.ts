import { type ColliderType, type Rule, TYPE_COUNT, type Scene as WireScene } from '../../../schemas/scene.ts';
import { DIRECTIONS, type Direction } from '../geometry/direction.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { quote, Refusal } from '../refusal.ts';

export const USUAL_TYPE_NAMES: readonly string[] = ['solid', 'pushable', 'sensor'];

const USUAL_MATRIX: readonly (readonly Rule[])[] = [
  ['block', 'push', 'overlap'],
  ['block', 'push', 'overlap'],
  ['overlap', 'overlap', 'overlap'],
];

/** A side of the bounds. It stops what goes in its `direction`, at the coordinate `at`. */
export interface Wall {
  readonly direction: Direction;
  readonly at: number;
}

const NO_WALLS: readonly Wall[] = [];

/** All of a scene but its objects: the types, what each does to each, and the bounds. */
export class Rules {
  private readonly typeNames: readonly string[];
  private readonly matrix: readonly (readonly Rule[])[];
  private readonly wallType: number;
  readonly walls: readonly Wall[];

  constructor({ typeNames, colliderTypes, bounds }: WireScene) {
    if (typeNames) requireComplete(typeNames, colliderTypes);
    this.typeNames = typeNames ?? USUAL_TYPE_NAMES;
    this.matrix = colliderTypes ?? USUAL_MATRIX;
    this.wallType = this.typeOf(bounds?.type ?? 0, '/scene/bounds/type');
    this.walls = bounds
      ? DIRECTIONS.flatMap((direction) => {
          const at = bounds[direction.front];
          return at === undefined ? [] : [{ direction, at: toMillionths(at) }];
        })
      : NO_WALLS;
  }

  between(moving: number, passive: number): Rule {
    const { matrix } = this;
    return moving < matrix.length && passive < matrix[moving].length ? matrix[moving][passive] : 'overlap';
  }

  wallsFor(moving: number): readonly Wall[] {
    return this.between(moving, this.wallType) === 'overlap' ? NO_WALLS : this.walls;
  }

  typeOf(type: ColliderType, pointer: string): number {
    return typeIndex(type, this.typeNames, pointer);
  }
}

export function typeIndex(type: ColliderType, names: readonly string[], pointer: string): number {
  if (typeof type === 'number') return type;
  const index = names.indexOf(type);
  if (index >= 0) return index;
  if (/^\d+$/.test(type) && Number(type) < TYPE_COUNT) return Number(type);
  const known = names.length > 0 ? ` or one of ${names.slice(0, 20).map(quote).join(', ')}` : '';
  throw new Refusal('unknown_type', `No type is named ${quote(type)}. Use an index${known}.`, { pointer });
}

function requireComplete(names: readonly string[], matrix: WireScene['colliderTypes']): void {
  const short = names.findIndex((_, row) => (matrix?.[row]?.length ?? 0) < names.length);
  if (matrix && short < 0) return;
  const pointer = matrix?.[short] ? `/scene/colliderTypes/${short}` : '/scene/colliderTypes';
  const reason = `With ${names.length} typeNames, colliderTypes needs as many rows of as many rules. Add what is missing.`;
  throw new Refusal('incomplete_matrix', reason, { pointer });
}
