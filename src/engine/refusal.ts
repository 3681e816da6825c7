export * from '../errors/refusal.ts';
export { mapWithPointer as mapUnder, withPointer as under } from '../errors/refusal.ts';
