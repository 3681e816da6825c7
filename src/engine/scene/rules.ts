import { TYPE_COUNT } from '../../../schemas/constants/geometry.ts';
import type { ColliderType, NamedRules, Rule, Scene as WireScene } from '../../../schemas/scene.ts';
import { pointerTo, quote, Refusal } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { DIRECTIONS, type Direction } from '../geometry/direction.ts';
import { toMillionths } from '../geometry/millionths.ts';
import { maskOf } from './type-mask.ts';
import { DEFAULT_TYPE_NAMES, findType, typeIndex, unknownType, WILDCARD, withExtraTypes } from './type-names.ts';

const DEFAULT_MATRIX: readonly (readonly Rule[])[] = [
  ['block', 'push', 'overlap'],
  ['block', 'push', 'overlap'],
  ['overlap', 'overlap', 'overlap'],
];

/** A side of the bounds. It stops what goes in its `direction`, at the coordinate `at`. */
export interface Wall {
  readonly direction: Direction;
  readonly at: number;
}

/** What one moving type does to each passive one. */
export class RuleRow {
  readonly listed: readonly Rule[];
  /** For the types beyond those listed. */
  readonly rest: Rule;
  /** Masks of the types under `block` or `push`, and of those under `overlap`. */
  readonly obstacleTypes: number = 0;
  readonly overlapTypes: number = 0;

  constructor(listed: readonly Rule[], rest: Rule) {
    this.listed = listed;
    this.rest = rest;
    for (let type = 0; type <= Math.min(listed.length, TYPE_COUNT - 1); type++) {
      // The rest takes its own bit and all above it.
      const mask = type < listed.length ? maskOf(type) : -maskOf(type) | 0;
      if (this.against(type) === 'overlap') this.overlapTypes |= mask;
      else this.obstacleTypes |= mask;
    }
  }

  against(passive: number): Rule {
    return passive < this.listed.length ? this.listed[passive] : this.rest;
  }
}

/** In rules by name, the key of the wildcard. */
const ANY = -1;
const NO_WALLS: readonly Wall[] = [];

/** All of a scene but its objects: the types, what each does to each, and the bounds. */
export class Rules {
  readonly typeNames: readonly string[];
  readonly walls: readonly Wall[];
  private readonly wallType: number;
  private readonly makeRow: (moving: number) => RuleRow;
  private readonly rows: (RuleRow | undefined)[] = [];

  constructor(
    typeNames: readonly string[],
    walls: readonly Wall[],
    wallType: number,
    makeRow: (moving: number) => RuleRow,
  ) {
    this.typeNames = typeNames;
    this.walls = walls;
    this.wallType = wallType;
    this.makeRow = makeRow;
  }

  rowOf(moving: number): RuleRow {
    this.rows[moving] ??= this.makeRow(moving);
    return this.rows[moving];
  }

  between(moving: number, passive: number): Rule {
    return this.rowOf(moving).against(passive);
  }

  wallsFor(moving: number): readonly Wall[] {
    return this.between(moving, this.wallType) === 'overlap' ? NO_WALLS : this.walls;
  }

  typeOf(type: ColliderType, pointer: string): number {
    return typeIndex(type, this.typeNames, pointer);
  }

  /** These rules with others by name laid over them. */
  with(named: NamedRules, pointer: string, budget: Budget): Rules {
    const byMoving = this.byType(named, pointer, budget, (row, at) => this.byType(row, at, budget, (rule) => rule));
    return new Rules(this.typeNames, this.walls, this.wallType, (moving) => {
      const [own, common, below] = [byMoving.get(moving), byMoving.get(ANY), this.rowOf(moving)];
      const given = (passive: number): Rule | undefined =>
        own?.get(passive) ?? own?.get(ANY) ?? common?.get(passive) ?? common?.get(ANY);
      const length = Math.max(below.listed.length, this.typeNames.length);
      const listed = Array.from({ length }, (_, passive) => given(passive) ?? below.against(passive));
      return new RuleRow(listed, given(ANY) ?? below.rest);
    });
  }

  private byType<Given, Value>(
    named: Readonly<Record<string, Given>>,
    pointer: string,
    budget: Budget,
    read: (given: Given, pointer: string) => Value,
  ): Map<number, Value> {
    const values = new Map<number, Value>();
    for (const name of Object.keys(named)) {
      budget.charge(30 + 4 * this.typeNames.length);
      const at = pointer + pointerTo(name);
      const type = name === WILDCARD ? ANY : findType(name, this.typeNames);
      if (type < 0 && name !== WILDCARD) throw unknownType(name, this.typeNames, quote(WILDCARD), at);
      if (values.has(type)) {
        const reason = `${quote(this.typeNames[type])} is given twice, in different letter cases. Keep one.`;
        throw new Refusal('invalid_request', reason, { pointer: at });
      }
      values.set(type, read(named[name], at));
    }
    return values;
  }
}

export type RuleFields = Pick<WireScene, 'typeNames' | 'extraTypes' | 'colliderTypes' | 'rules' | 'bounds'>;

export const hasRuleFields = ({ typeNames, extraTypes, colliderTypes, rules, bounds }: RuleFields): boolean =>
  (typeNames ?? extraTypes ?? colliderTypes ?? rules ?? bounds) !== undefined;

const rowsOf = (matrix: readonly (readonly Rule[])[]) => (moving: number) =>
  new RuleRow(matrix[moving] ?? [], 'overlap');

const DEFAULT_RULES = new Rules(DEFAULT_TYPE_NAMES, NO_WALLS, 0, rowsOf(DEFAULT_MATRIX));

export function loadRules(fields: RuleFields, budget: Budget): Rules {
  if (!hasRuleFields(fields)) return DEFAULT_RULES;
  const { typeNames, extraTypes, colliderTypes, rules, bounds } = fields;
  if (typeNames) requireComplete(typeNames, colliderTypes);
  const ownNames = typeNames ?? DEFAULT_TYPE_NAMES;
  const names = extraTypes ? withExtraTypes(ownNames, extraTypes, '/scene/extraTypes') : ownNames;
  const walls = DIRECTIONS.flatMap((direction) => {
    const at = bounds?.[direction.front];
    return at === undefined ? [] : [{ direction, at: toMillionths(at) }];
  });
  const wallType = typeIndex(bounds?.type ?? 0, names, '/scene/bounds/type');
  const byMatrix = new Rules(names, walls, wallType, rowsOf(colliderTypes ?? DEFAULT_MATRIX));
  return rules ? byMatrix.with(rules, '/scene/rules', budget) : byMatrix;
}

function requireComplete(names: readonly string[], matrix: WireScene['colliderTypes']): void {
  const short = names.findIndex((_, row) => (matrix?.[row]?.length ?? 0) < names.length);
  if (matrix && short < 0) return;
  const pointer = matrix?.[short] ? `/scene/colliderTypes/${short}` : '/scene/colliderTypes';
  const reason = `With ${names.length} typeNames, colliderTypes needs as many rows of as many rules. Add what is missing, or use "extraTypes" and "rules".`;
  throw new Refusal('incomplete_matrix', reason, { pointer });
}
