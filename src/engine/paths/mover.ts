import type { ReachRequest } from '../../../schemas/reach.ts';
import type { Rule } from '../../../schemas/scene.ts';
import { quote, Refusal } from '../../errors/refusal.ts';
import { type Box, hasArea, shifted, union } from '../geometry/box.ts';
import type { Body } from '../scene/body.ts';
import { type Collider, makeCollider } from '../scene/collider.ts';
import { mergedMovingRects } from '../scene/collider-rects.ts';
import type { Rules } from '../scene/rules.ts';
import type { Scene } from '../scene/scene.ts';

/** The object that a request asks about, and the rules for what is in its way. */
export class Mover {
  readonly scene: Scene;
  readonly body: Body;
  readonly rules: Rules;
  /** Its moving rects where they stand in the scene, with each cell of a bitmap as a rect of its own. */
  readonly cells: readonly Collider[];
  /** The same shape in fewer rects, for where the seams between cells make no difference. */
  readonly merged: readonly Collider[];
  readonly bounds: Box;
  private readonly excluded: ReadonlySet<number>;
  private readonly stoppingRules: readonly Rule[];

  /** `stoppingRules` are those under which something is in its way. */
  constructor(
    scene: Scene,
    request: Pick<ReachRequest, 'object' | 'rules' | 'exclude'>,
    stoppingRules: readonly Rule[],
  ) {
    const { budget } = scene;
    const body = scene.get(request.object, '/object');
    const inScene = (rect: Collider): Collider => makeCollider(shifted(rect, body.x, body.y), rect);
    this.scene = scene;
    this.body = body;
    this.rules = request.rules ? scene.rules.with(request.rules, '/rules', budget) : scene.rules;
    this.excluded = scene.excluding(request.exclude ?? []);
    this.stoppingRules = stoppingRules;
    this.cells = body.movingRects(budget).map(inScene);
    this.merged = mergedMovingRects(body, budget).map(inScene);
    this.requireStoppable();
    this.bounds = this.merged.reduce<Box>(union, this.merged[0]);
  }

  /** Whether another object takes part. */
  meets({ layer, sceneIndex }: Body): boolean {
    return layer === this.body.layer && sceneIndex !== this.body.sceneIndex && !this.excluded.has(sceneIndex);
  }

  /** Whether an active collider of an object that takes part is in the way of one of the mover's rects. */
  isStoppedBy(rect: Collider, collider: Collider): boolean {
    return hasArea(collider) && this.stoppingRules.includes(this.rules.between(rect.type, collider.type));
  }

  private requireStoppable(): void {
    const { body, merged, rules, stoppingRules } = this;
    if (merged.length === 0) {
      const reason = `${quote(body.id)} has no active rect with an area. Give it the size of what you want to move.`;
      throw new Refusal('empty_mover', reason, { pointer: '/object' });
    }
    const canBeStopped = ({ type }: Collider): boolean => {
      const { listed, rest } = rules.rowOf(type);
      return stoppingRules.some((rule) => rest === rule || listed.includes(rule)) || rules.wallsFor(type).length > 0;
    };
    if (merged.some(canBeStopped)) return;
    const [own, wall] = [rules.typeNames[merged[0].type], rules.typeNames[0]].map((name) => quote(name ?? '*'));
    const reason =
      `No type can block ${quote(body.id)}, so it would get everywhere. ` +
      `Say what does, as in "rules": {${own}: {${wall}: "block"}}.`;
    throw new Refusal('unblockable_mover', reason, { pointer: '/object' });
  }
}
