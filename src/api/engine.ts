// `hitbox-server/engine`: the geometry routes as plain functions. All that is exported here is a promise to keep.
export type { NamedLevel } from '../../schemas/levels.ts';
export type { Limits } from '../../schemas/limits.ts';
export type { Problem } from '../../schemas/problem.ts';
export { Refusal } from '../errors/refusal.ts';
export type { Options, Route } from './call.ts';
export * from './rects/library.ts';
export * from './scenes/library.ts';
export * from './sets/library.ts';
