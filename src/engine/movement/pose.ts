import type { Body } from '../scene/body.ts';
import type { Scene } from '../scene/scene.ts';
import { type Criterion, meetingsOf, NOBODY, type Obstacle, wallsCrossedBy } from './meeting.ts';

/** With no direction of travel there is nothing to push, and no side of a one-way collider to meet. */
export const IN_THE_WAY: Criterion = { wants: (rule, part) => rule !== 'overlap' && !part.sides };

/** What keeps a pose from being free, in the order of its events. */
export function obstaclesTo(scene: Scene, pose: Body): Obstacle[] {
  return [...meetingsOf(scene, pose, NOBODY, IN_THE_WAY), ...wallsCrossedBy(scene, pose)];
}
