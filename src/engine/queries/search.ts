import type { Query, RayQuery } from '../../../schemas/queries.ts';
import type { ColliderType } from '../../../schemas/scene.ts';
import { mapWithPointer } from '../../errors/refusal.ts';
import type { Budget } from '../budget.ts';
import { type Box, edgeOutOfRange, fromRect, shifted } from '../geometry/box.ts';
import { inRange } from '../geometry/millionths.ts';
import type { SearchMetric } from '../geometry/search-metric.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { type Candidate, type LayerIndex, NOBODY } from '../scene/index/layer-index.ts';
import { keyOf } from '../scene/key.ts';
import type { Scene } from '../scene/scene.ts';
import { ALL_TYPES, maskOf } from '../scene/type-mask.ts';

export function typeSet(scene: Scene, types: readonly ColliderType[] | undefined): Set<number> | undefined {
  if (!types) return undefined;
  scene.budget.charge((20 + scene.rules.typeNames.length) * types.length);
  return new Set(mapWithPointer('/types', types, (type) => scene.rules.typeOf(type, '')));
}

/** What all kinds of query have in common: where they are measured from, and which colliders count. */
export class Search {
  readonly scene: Scene;
  readonly budget: Budget;
  /** Where a ray or cast is aimed. It is looked up here so that an unknown one is refused even with a `limit` of 0. */
  readonly target: Body | undefined;
  private readonly from: Body | undefined;
  private readonly index: LayerIndex;
  private readonly types: ReadonlySet<number> | undefined;
  private readonly mask: number;
  private readonly excluded: ReadonlySet<number> | undefined;

  constructor(scene: Scene, { from, to, layer, types, exclude }: Query & Pick<RayQuery, 'to'>) {
    this.scene = scene;
    this.budget = scene.budget;
    this.from = from === undefined ? undefined : scene.get(from, '/from');
    this.target = to === undefined ? undefined : scene.get(to, '/to');
    this.index = scene.indexOf(layer === undefined ? this.from?.layer : keyOf(layer));
    this.types = typeSet(scene, types);
    this.mask = this.types ? [...this.types].reduce((mask, type) => mask | maskOf(type), 0) : ALL_TYPES;
    this.excluded = exclude && scene.excluding(exclude);
  }

  /** A rect of the query, in the scene. */
  place(x: number, y: number, width = 0, height = 0): Box {
    const edges = fromRect({ x, y, width, height });
    if (!this.from) return edges;
    const placed = shifted(edges, this.from.x, this.from.y);
    if (!Object.values(placed).every(inRange)) throw edgeOutOfRange('');
    return placed;
  }

  /** The colliders that count and whose rect or frame overlaps an area. */
  collect(area: Box): Candidate[] {
    return this.index
      .collect(area, this.mask, this.from?.sceneIndex ?? NOBODY)
      .filter(({ body, collider }) => this.counts(body, collider));
  }

  nearestFirst(metric: SearchMetric, visit: (body: Body, collider: Collider) => void): void {
    this.index.nearestFirst(metric, this.mask, (body, collider) => {
      this.budget.charge(20);
      if (this.counts(body, collider)) visit(body, collider);
    });
  }

  private counts({ sceneIndex }: Body, { type }: Collider): boolean {
    return sceneIndex !== this.from?.sceneIndex && (this.types?.has(type) ?? true) && !this.excluded?.has(sceneIndex);
  }
}
