/** Leads a search that wants the nearest things first, in whatever sense of near. */
export interface SearchMetric {
  /** No more than the rank of anything inside the box whose left, top, right and bottom start at `edges[at]`. */
  rank(edges: Float64Array, at: number): number;
  /** What ranks above this is no longer wanted. A visitor lowers it as it finds things. */
  readonly horizon: number;
}
