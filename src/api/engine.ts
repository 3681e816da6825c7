// `hitbox-server/engine`: the geometry routes as plain functions. All that is exported here is a promise to keep.
// The functions are marked as pure so that a bundler can drop those that a program does not import.
import type * as Moves from '../../schemas/moves.ts';
import type * as Path from '../../schemas/path.ts';
import type * as Queries from '../../schemas/queries.ts';
import type * as Reach from '../../schemas/reach.ts';
import type * as Rects from '../../schemas/rects.ts';
import type * as Render from '../../schemas/render.ts';
import type * as Results from '../../schemas/results.ts';
import type * as Run from '../../schemas/run.ts';
import type * as Sets from '../../schemas/sets.ts';
import { asFunction, type Route } from './call.ts';
import * as paths from './paths/operations.ts';
import * as rects from './rects/operations.ts';
import * as scenes from './scenes/operations.ts';
import * as sets from './sets/operations.ts';

export type { NamedLevel } from '../../schemas/levels.ts';
export type { Limits } from '../../schemas/limits.ts';
export type { Carry, Expectation, Move, MoveRequest, Rotate, Separate, Step, Sweep } from '../../schemas/moves.ts';
export type { PathAnswer, PathRequest, Waypoint } from '../../schemas/path.ts';
export type { Problem } from '../../schemas/problem.ts';
export type {
  Hit,
  Overlap,
  OverlapsAnswer,
  OverlapsRequest,
  Query,
  QueryAnswer,
  QueryRequest,
} from '../../schemas/queries.ts';
export type { ReachAnswer, ReachRequest } from '../../schemas/reach.ts';
export type {
  CompareAnswer,
  CompareRequest,
  Comparison,
  ContainsAnswer,
  IntersectionAnswer,
  IntersectRequest,
  IntersectsAnswer,
  PairsAnswer,
  PairsRequest,
  Rect,
  RectPair,
  UnionAnswer,
} from '../../schemas/rects.ts';
export type { RenderRequest } from '../../schemas/render.ts';
export type {
  MoveAnswer,
  MoveContact,
  MoveOverlap,
  MoveResult,
  SceneEvent,
  Stopped,
} from '../../schemas/results.ts';
export type { Command, CommandResult, RunAnswer, RunRequest } from '../../schemas/run.ts';
export type { Bounds, Cell, Collider, NamedRules, Scene, SceneObject } from '../../schemas/scene.ts';
export type {
  Candidate,
  Group,
  GroupAnswer,
  GroupRequest,
  Item,
  Match,
  MatchAnswer,
  MatchRequest,
  PlaceAnswer,
  PlaceItem,
  Placement,
  PlaceRequest,
  RegionAnswer,
  RegionRequest,
  SuppressAnswer,
  SuppressRequest,
} from '../../schemas/sets.ts';
export type { OverlapsFields, PaintFields, PathFields, ReachFields, SetFields } from '../../schemas/world.ts';
export { Refusal } from '../errors/refusal.ts';
export type { Route } from './call.ts';
export type { LibraryLevel, Options } from './options.ts';
export type { Snapshot } from './scenes/snapshot.ts';
export { World, type WorldOptions } from './scenes/world.ts';

export const intersects: Route<Rects.IntersectRequest, Rects.IntersectsAnswer> = /* @__PURE__ */ asFunction(
  rects.intersects,
);
export const intersection: Route<Rects.IntersectRequest, Rects.IntersectionAnswer> = /* @__PURE__ */ asFunction(
  rects.intersection,
);
export const union: Route<Rects.RectPair, Rects.UnionAnswer> = /* @__PURE__ */ asFunction(rects.union);
export const contains: Route<Rects.RectPair, Rects.ContainsAnswer> = /* @__PURE__ */ asFunction(rects.contains);
export const compare: Route<Rects.CompareRequest, Rects.CompareAnswer> = /* @__PURE__ */ asFunction(rects.compare);
export const pairs: Route<Rects.PairsRequest, Rects.PairsAnswer> = /* @__PURE__ */ asFunction(rects.pairs);

export const match: Route<Sets.MatchRequest, Sets.MatchAnswer> = /* @__PURE__ */ asFunction(sets.match);
export const suppress: Route<Sets.SuppressRequest, Sets.SuppressAnswer> = /* @__PURE__ */ asFunction(sets.suppress);
export const group: Route<Sets.GroupRequest, Sets.GroupAnswer> = /* @__PURE__ */ asFunction(sets.group);
export const place: Route<Sets.PlaceRequest, Sets.PlaceAnswer> = /* @__PURE__ */ asFunction(sets.place);
export const region: Route<Sets.RegionRequest, Sets.RegionAnswer> = /* @__PURE__ */ asFunction(sets.region);

export const move: Route<Moves.MoveRequest, Results.MoveAnswer> = /* @__PURE__ */ asFunction(scenes.move);
export const run: Route<Run.RunRequest, Run.RunAnswer> = /* @__PURE__ */ asFunction(scenes.run);
export const overlaps: Route<Queries.OverlapsRequest, Queries.OverlapsAnswer> = /* @__PURE__ */ asFunction(
  scenes.overlaps,
);
export const query: Route<Queries.QueryRequest, Queries.QueryAnswer> = /* @__PURE__ */ asFunction(scenes.query);
export const reach: Route<Reach.ReachRequest, Reach.ReachAnswer> = /* @__PURE__ */ asFunction(paths.reach);
export const path: Route<Path.PathRequest, Path.PathAnswer> = /* @__PURE__ */ asFunction(paths.path);
export const render: Route<Render.RenderRequest, string> = /* @__PURE__ */ asFunction(scenes.render);
