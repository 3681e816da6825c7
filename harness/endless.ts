export interface Call {
  readonly path: string;
  readonly body: string;
}

/**
 * Work that grows with the square of `size`, for a small answer: every object is equally near to every query, so each must
 * be looked at. The default takes minutes, and 10,000 has a body of 0.8 MB.
 */
export function endlessRequest(size = 100_000): Call {
  const objects = Array.from({ length: size }, (_, id) => ({ id, x: 0, y: 0, width: 1, height: 1 }));
  const queries = new Array(size).fill({ kind: 'nearest', x: 5, y: 5 });
  return { path: '/v1/scenes/query', body: JSON.stringify({ scene: { objects }, queries }) };
}
