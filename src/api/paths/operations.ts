import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
import { reachInScene } from '../../engine/reach/reach.ts';
import { loadScene } from '../../engine/scene/load-scene.ts';
import type { AnyOperation, Operation } from '../operation.ts';

export const reach: Operation<ReachRequest, ReachAnswer> = {
  name: 'reach',
  url: '/v1/scenes/reach',
  summary: 'Where an object can get to: is it stuck, does the level leak, what can it reach',
  description:
    'The object slides along every path on which nothing blocks it, and fits through a gap of exactly its size. There is ' +
    'no gravity, and neither what it could push nor one-way colliders are in its way. In the example the player gets ' +
    'to the key, but not to the gem, which is walled in.',
  request: validators.ReachRequest,
  answer: names.ReachAnswer,
  refusals: ['empty_mover', 'unblockable_mover'],
  compute: (request, budget, levels) => reachInScene(loadScene(request.scene, budget, levels), request),
};

export const ALL: readonly AnyOperation[] = [reach];
