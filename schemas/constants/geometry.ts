/** How far from zero a coordinate, size, distance or edge may lie. */
export const RANGE = 1e9;

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;

/** How many collider types a scene can have. */
export const TYPE_COUNT = 256;

export const MAX_ID_LENGTH = 256;
