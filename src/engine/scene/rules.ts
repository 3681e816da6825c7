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

/** Rules by name with the names looked up: moving type, passive type, rule. */
type RuleTable = ReadonlyMap<number, ReadonlyMap<number, Rule>>;
/** In a `RuleTable`, the key of the wildcard. */
const ANY = -1;

/** What decides the rule between two types: the first of the tables that says anything, or else the matrix. */
interface RuleSource {
  readonly tables: readonly RuleTable[];
  readonly matrix: readonly (readonly Rule[])[];
}

function lookUp(tables: readonly RuleTable[], moving: number, passive: number): Rule | undefined {
  for (const table of tables) {
    const [own, common] = [table.get(moving), table.get(ANY)];
    const rule = own?.get(passive) ?? own?.get(ANY) ?? common?.get(passive) ?? common?.get(ANY);
    if (rule) return rule;
  }
  return undefined;
}

const NO_WALLS: readonly Wall[] = [];

/** All of a scene but its objects: the types, what each does to each, and the bounds. */
export class Rules implements RuleSource {
  readonly typeNames: readonly string[];
  readonly walls: readonly Wall[];
  readonly tables: RuleSource['tables'];
  readonly matrix: RuleSource['matrix'];
  private readonly wallType: number;
  private readonly rows: (RuleRow | undefined)[] = [];

  constructor(typeNames: readonly string[], walls: readonly Wall[], wallType: number, { tables, matrix }: RuleSource) {
    this.typeNames = typeNames;
    this.walls = walls;
    this.wallType = wallType;
    this.tables = tables;
    this.matrix = matrix;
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
    const table = this.byType(named, pointer, budget, (row, at) => this.byType(row, at, budget, (rule) => rule));
    return new Rules(this.typeNames, this.walls, this.wallType, {
      tables: [table, ...this.tables],
      matrix: this.matrix,
    });
  }

  /** All the tables as one set of rules by name, which has the same effect on the matrix. */
  toNamedRules(nameOf: (type: number) => string): NamedRules {
    const { tables } = this;
    const movingTypes = new Set(tables.flatMap((table) => [...table.keys()]));
    const passiveTypes = new Set(tables.flatMap((table) => [...table.values()].flatMap((row) => [...row.keys()])));
    const keyFor = (type: number): string => (type === ANY ? WILDCARD : nameOf(type));
    const namedRow = (moving: number): Record<string, Rule> =>
      Object.fromEntries(
        [...passiveTypes].flatMap((passive) => {
          const rule = lookUp(tables, moving, passive);
          return rule ? [[keyFor(passive), rule]] : [];
        }),
      );
    return Object.fromEntries([...movingTypes].map((moving) => [keyFor(moving), namedRow(moving)]));
  }

  private makeRow(moving: number): RuleRow {
    const { tables } = this;
    const row = this.matrix[moving] ?? [];
    if (tables.length === 0) return new RuleRow(row, 'overlap');
    const listed: Rule[] = [];
    for (let passive = 0; passive < Math.max(row.length, this.typeNames.length); passive++)
      listed.push(lookUp(tables, moving, passive) ?? row[passive] ?? 'overlap');
    return new RuleRow(listed, lookUp(tables, moving, ANY) ?? 'overlap');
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

const DEFAULT_RULES = new Rules(DEFAULT_TYPE_NAMES, NO_WALLS, 0, { tables: [], matrix: DEFAULT_MATRIX });

/** `inherited` are a level's tables. They come after the `rules` of the fields, and before the matrix. */
export function loadRules(fields: RuleFields, budget: Budget, inherited: Rules['tables'] = []): Rules {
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
  const below = new Rules(names, walls, wallType, { tables: inherited, matrix: colliderTypes ?? DEFAULT_MATRIX });
  return rules ? below.with(rules, '/scene/rules', budget) : below;
}

function requireComplete(names: readonly string[], matrix: WireScene['colliderTypes']): void {
  const short = names.findIndex((_, row) => (matrix?.[row]?.length ?? 0) < names.length);
  if (matrix && short < 0) return;
  const pointer = matrix?.[short] ? `/scene/colliderTypes/${short}` : '/scene/colliderTypes';
  const reason = `With ${names.length} typeNames, colliderTypes needs as many rows of as many rules. Add what is missing, or use "extraTypes" and "rules".`;
  throw new Refusal('incomplete_matrix', reason, { pointer });
}
