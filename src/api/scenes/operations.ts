import * as names from '../../../schemas/generated/names.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type { MoveRequest } from '../../../schemas/moves.ts';
import type { OverlapsAnswer, OverlapsRequest, QueryAnswer, QueryRequest } from '../../../schemas/queries.ts';
import type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
import type { RenderRequest } from '../../../schemas/render.ts';
import type { MoveAnswer } from '../../../schemas/results.ts';
import type { RunAnswer, RunRequest } from '../../../schemas/run.ts';
import { moveInScene } from '../../engine/commands/move.ts';
import { queryScene } from '../../engine/commands/query.ts';
import { runInScene } from '../../engine/commands/run.ts';
import { overlapsInScene } from '../../engine/queries/overlaps.ts';
import { reachInScene } from '../../engine/reach/reach.ts';
import { loadScene } from '../../engine/scene/load-scene.ts';
import { renderScene } from '../../render/render.ts';
import type { Operation } from '../operation.ts';

export const move: Operation<MoveRequest, MoveAnswer> = {
  name: 'move',
  request: validators.MoveRequest,
  answer: names.MoveAnswer,
  compute: (request, budget, levels) => moveInScene(loadScene(request.scene, budget, levels), request),
};

export const run: Operation<RunRequest, RunAnswer> = {
  name: 'run',
  request: validators.RunRequest,
  answer: names.RunAnswer,
  compute: (request, budget, levels) => runInScene(loadScene(request.scene, budget, levels), request),
};

export const overlaps: Operation<OverlapsRequest, OverlapsAnswer> = {
  name: 'overlaps',
  request: validators.OverlapsRequest,
  answer: names.OverlapsAnswer,
  compute: (request, budget, levels) => overlapsInScene(loadScene(request.scene, budget, levels), request),
};

export const query: Operation<QueryRequest, QueryAnswer> = {
  name: 'query',
  request: validators.QueryRequest,
  answer: names.QueryAnswer,
  compute: (request, budget, levels) => queryScene(loadScene(request.scene, budget, levels), request),
};

export const reach: Operation<ReachRequest, ReachAnswer> = {
  name: 'reach',
  request: validators.ReachRequest,
  answer: names.ReachAnswer,
  compute: (request, budget, levels) => reachInScene(loadScene(request.scene, budget, levels), request),
};

export const render: Operation<RenderRequest, string> = {
  name: 'render',
  request: validators.RenderRequest,
  answer: { mediaType: 'image/svg+xml', description: 'The picture, with a legend.' },
  compute: (request, budget, levels) => renderScene(loadScene(request.scene, budget, levels), request),
};
