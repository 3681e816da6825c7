import type { MoveOverlap } from '../../../schemas/results.ts';
import { type Box, shifted } from '../geometry/box.ts';
import type { Body } from '../scene/body.ts';
import type { Collider } from '../scene/collider.ts';
import { cellsField, rectsIn, requireRoomForRects } from '../scene/collider-rects.ts';
import { ALL_TYPES } from '../scene/type-mask.ts';
import { type ColliderPair, comparePairs } from './collider-pairs.ts';
import type { SceneView } from './scene-view.ts';
import { forEachPassage, type Leg } from './sweep/crossings.ts';

interface Entry extends Omit<ColliderPair, 'rule'> {
  /** Of a bitmap: the cells, where they lay when `other` was in this pose. */
  readonly rects: Box[];
}

/** All that a mover overlaps at some moment of a move, under any rule. */
export class OverlapLog {
  private readonly view: SceneView;
  private readonly mover: Body;
  private readonly entries = new Map<string, Entry>();
  private cellCount = 0;

  constructor(view: SceneView, mover: Body) {
    this.view = view;
    this.mover = mover;
  }

  addPose(pose: Body): void {
    const { view } = this;
    for (const rect of pose.movingRects(view.budget)) {
      const moving = shifted(rect, pose.x, pose.y);
      for (const { body: other, collider } of view.near(pose, moving, ALL_TYPES)) {
        if (!view.ruleFor(rect, other, collider)) continue;
        for (const passive of rectsIn(other, collider, moving, view.budget)) this.add(rect, other, collider, passive);
      }
    }
  }

  /** The legs of a platform's riders are passed over. */
  addLeg(leg: Leg): void {
    if (leg.body.sceneIndex !== this.mover.sceneIndex) return;
    forEachPassage(this.view, leg, true, (rect, other, collider, passive) => this.add(rect, other, collider, passive));
  }

  list(): MoveOverlap[] {
    const { budget } = this.view;
    budget.addResults(this.entries.size);
    return [...this.entries.values()].sort(comparePairs).map(({ collider, other, otherCollider, rects }) => ({
      collider,
      other: other.id,
      otherCollider,
      ...cellsField(other, other.collider(otherCollider), rects, budget),
    }));
  }

  private add(rect: Collider, other: Body, collider: Collider, passive: Box): void {
    const key = `${rect.index} ${other.sceneIndex} ${collider.index}`;
    const entry = this.entries.get(key) ?? {
      body: this.mover,
      collider: rect.index,
      other,
      otherCollider: collider.index,
      rects: [],
    };
    this.view.budget.charge(30);
    this.entries.set(key, entry);
    if (!collider.bitmap) return;
    requireRoomForRects(++this.cellCount, this.view.budget);
    entry.rects.push(shifted(passive, entry.other.x - other.x, entry.other.y - other.y));
  }
}
