// A set of collider types as 32 bits, by which the index skips what a search has no use for. The types from 31 on share
// the last bit, so a mask may let through more than was asked for, and never less.

export const ALL_TYPES = -1;
export const NO_TYPES = 0;

export const maskOf = (type: number): number => 1 << Math.min(type, 31);
