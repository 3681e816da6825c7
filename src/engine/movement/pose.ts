import type { Body } from '../scene/body.ts';
import { type Criterion, type Obstacle, overlappedRects, overlappingPairs, wallsCrossedBy } from './collider-pairs.ts';
import type { MoveContext } from './context.ts';
import { MoveOutcome } from './outcome.ts';
import type { SceneView } from './scene-view.ts';

/** With no direction of travel there is nothing to push, and no side of a one-way collider to meet. */
export const IN_THE_WAY: Criterion = {
  types: 'obstacleTypes',
  wants: (rule, { sides }) => rule !== 'overlap' && !sides,
};

/** What keeps a pose from being free, in the order of its events. */
export function obstaclesTo(view: SceneView, pose: Body, criterion: Criterion): Obstacle[] {
  return [...overlappingPairs(view, pose, criterion), ...wallsCrossedBy(view, pose)];
}

/** The outcome for a mover that stays as it is, because this pose is not free. */
export function blockedPose(context: MoveContext, mover: Body, pose: Body, criterion: Criterion): MoveOutcome {
  const { view } = context;
  const outcome = new MoveOutcome(context, mover);
  outcome.block(obstaclesTo(view, pose, criterion), undefined, (pair) => overlappedRects(view, pair, criterion));
  return outcome;
}
