import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type { PathAnswer, PathRequest } from '../../../schemas/path.ts';
import type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
import { pathInScene } from '../../engine/paths/path.ts';
import { reachInScene } from '../../engine/paths/reach.ts';
import { loadScene } from '../../engine/scene/load-scene.ts';
import type { AnyOperation, Operation } from '../operation.ts';

const IN_STAGES = 'Find the path to a nearer place first, and go on from there';

export const path: Operation<PathRequest, PathAnswer> = {
  name: 'path',
  url: '/v1/scenes/path',
  summary: 'The shortest path for an object, to a position or to another object',
  description:
    'The path runs at any angle, and sweeping the object from waypoint to waypoint is never blocked and pushes nothing. ' +
    'It passes a gap of exactly its size. There is no gravity. In the example the guard goes round a wall and through ' +
    'a door, which is excluded, until it overlaps the key.',
  request: validators.PathRequest,
  answer: names.PathAnswer,
  refusals: ['empty_mover', 'unblockable_mover'],
  advice: { results: IN_STAGES, milliseconds: `${IN_STAGES}, or give the object a simpler shape` },
  compute: (request, budget, levels) => pathInScene(loadScene(request.scene, budget, levels), request),
};

export const reach: Operation<ReachRequest, ReachAnswer> = {
  name: 'reach',
  url: '/v1/scenes/reach',
  summary: 'Where an object can get to: is it stuck, does the level leak, what can it reach',
  description:
    'The object slides along every path on which nothing blocks it, and fits through a gap of exactly its size. There is ' +
    'no gravity, and what it could push is not in its way. A one-way collider stops it on its listed sides. In the ' +
    'example the player gets to the key, but not to the gem, which is walled in.',
  request: validators.ReachRequest,
  answer: names.ReachAnswer,
  refusals: ['empty_mover', 'unblockable_mover'],
  advice: {
    results: 'List only the objects of some "types"',
    milliseconds: 'Give the object a simpler shape, or use a scene with only a part of the level',
  },
  compute: (request, budget, levels) => reachInScene(loadScene(request.scene, budget, levels), request),
};

export const ALL: readonly AnyOperation[] = [path, reach];
