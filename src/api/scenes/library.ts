import type { MoveRequest } from '../../../schemas/moves.ts';
import type { OverlapsAnswer, OverlapsRequest, QueryAnswer, QueryRequest } from '../../../schemas/queries.ts';
import type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
import type { RenderRequest } from '../../../schemas/render.ts';
import type { MoveAnswer } from '../../../schemas/results.ts';
import type { RunAnswer, RunRequest } from '../../../schemas/run.ts';
import { call, type Route } from '../call.ts';
import * as operations from './operations.ts';
import { withOwnChanged } from './own-changed.ts';

export type { Carry, Expectation, Move, MoveRequest, Rotate, Separate, Step, Sweep } from '../../../schemas/moves.ts';
export type {
  Hit,
  Overlap,
  OverlapsAnswer,
  OverlapsRequest,
  Query,
  QueryAnswer,
  QueryRequest,
} from '../../../schemas/queries.ts';
export type { ReachAnswer, ReachRequest } from '../../../schemas/reach.ts';
export type { RenderRequest } from '../../../schemas/render.ts';
export type {
  MoveAnswer,
  MoveContact,
  MoveOverlap,
  MoveResult,
  SceneEvent,
  Stopped,
} from '../../../schemas/results.ts';
export type { Command, CommandResult, RunAnswer, RunRequest } from '../../../schemas/run.ts';
export type { Bounds, Cell, Collider, NamedRules, Scene, SceneObject } from '../../../schemas/scene.ts';

export const move: Route<MoveRequest, MoveAnswer> = (request, options) =>
  withOwnChanged(call(operations.move, request, options));
export const run: Route<RunRequest, RunAnswer> = (request, options) =>
  withOwnChanged(call(operations.run, request, options));
export const overlaps: Route<OverlapsRequest, OverlapsAnswer> = (request, options) =>
  call(operations.overlaps, request, options);
export const query: Route<QueryRequest, QueryAnswer> = (request, options) => call(operations.query, request, options);
export const reach: Route<ReachRequest, ReachAnswer> = (request, options) => call(operations.reach, request, options);
export const render: Route<RenderRequest, string> = (request, options) => call(operations.render, request, options);
