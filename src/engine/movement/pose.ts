import type { Body } from '../scene/body.ts';
import { type Criterion, type Obstacle, overlappedRects, overlappingPairs, wallsCrossedBy } from './collider-pairs.ts';
import type { MoveContext } from './context.ts';
import { Outcome } from './outcome.ts';

/** With no direction of travel there is nothing to push, and no side of a one-way collider to meet. */
export const IN_THE_WAY: Criterion = {
  types: 'obstacleTypes',
  wants: (rule, { sides }) => rule !== 'overlap' && !sides,
};

/** What keeps a pose from being free, in the order of its events. */
export function obstaclesTo(context: MoveContext, pose: Body, criterion: Criterion): Obstacle[] {
  return [...overlappingPairs(context, pose, criterion), ...wallsCrossedBy(context, pose)];
}

/** The outcome for a mover that stays as it is, because this pose is not free. */
export function blockedPose(context: MoveContext, mover: Body, pose: Body, criterion: Criterion): Outcome {
  const outcome = new Outcome(context, mover);
  outcome.block(obstaclesTo(context, pose, criterion), undefined, (pair) => overlappedRects(context, pair, criterion));
  return outcome;
}
