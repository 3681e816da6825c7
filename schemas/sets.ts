export * from './sets/group.ts';
export * from './sets/items.ts';
export * from './sets/match.ts';
export * from './sets/place.ts';
export * from './sets/region.ts';
export * from './sets/suppress.ts';
