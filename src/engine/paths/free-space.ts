import type { Budget } from '../budget.ts';
import { type Box, overlaps, type Span, union } from '../geometry/box.ts';
import { type Direction, directionOf, opposite } from '../geometry/direction.ts';
import { boxAt } from '../spatial/box-list.ts';
import { joinWithin } from '../spatial/join.ts';
import { type RegionParts, regionOf } from '../spatial/region/region.ts';
import { edgesOf } from './box-set.ts';
import type { Obstacles } from './obstacles.ts';
import { NO_SHIFT } from './shifts.ts';

const NO_LINK = -1;
const ANY_X: Span = { low: -Infinity, high: Infinity };

/** A set of directions is a mask of these bits. */
export const bitOf = ({ rank }: Direction): number => 1 << rank;

/** Some cells of a map. */
export interface CellSet {
  readonly cells: Int32Array;
  /** Undefined if there are none. */
  readonly bounds: Box | undefined;
}

/** The map that reach and path share: the shifts that a mover may have, cut into boxes that know their neighbours. */
export class FreeSpace {
  /** How many cells there are. */
  readonly count: number;
  /** The cell in which the mover stands; undefined if it is stuck. */
  readonly start: number | undefined;
  /** By cell: the directions in which it cannot be passed. Only a gate, the edge of a one-way collider, has any. */
  readonly barred: Uint8Array;
  private readonly edges: Float64Array;
  private readonly budget: Budget;
  // Each cell has a linked list of its neighbours.
  private readonly firstLinks: Int32Array;
  private readonly nextLinks: Int32Array;
  private readonly linkedCells: Int32Array;
  private linkCount = 0;

  constructor(obstacles: Obstacles) {
    const parts = cutIntoCells(obstacles);
    this.budget = obstacles.limit.budget;
    this.count = parts.reduce((sum, { edges }) => sum + edges.length / 4, 0);
    this.edges = new Float64Array(4 * this.count);
    this.barred = new Uint8Array(this.count);
    let first = 0;
    for (const { edges, barred } of parts) {
      this.edges.set(edges, 4 * first);
      this.barred.fill(barred, first);
      first += edges.length / 4;
    }
    // The cells form a planar graph, which has at most three edges for each node. An edge is a link each way.
    this.firstLinks = new Int32Array(this.count).fill(NO_LINK);
    this.nextLinks = new Int32Array(6 * this.count);
    this.linkedCells = new Int32Array(6 * this.count);
    this.linkNeighbours();
    [this.start] = this.cellsWhere((cell) => overlaps(cell, NO_SHIFT));
  }

  boxOf(cell: number): Box {
    return boxAt(this.edges, cell);
  }

  /** The boxes of some cells, as runs of four edges. */
  edgesOf(cells: Int32Array): Float64Array {
    this.budget.charge(cells.length);
    return new Float64Array(4 * cells.length).map((_, at) => this.edges[4 * cells[at >> 2] + (at & 3)]);
  }

  cellsWhere(test: (shifts: Box) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.count; cell++) {
      this.budget.charge(1);
      if (test(this.boxOf(cell))) cells.push(cell);
    }
    return cells;
  }

  /**
   * Visits the cells that share a stretch of a side with this one, each with the direction in which it lies. It leaves out
   * those that lie wholly left or right of `xs`.
   */
  forEachNeighbour(cell: number, visit: (neighbour: number, direction: Direction) => void, xs = ANY_X): void {
    const { edges } = this;
    for (let link = this.firstLinks[cell]; link !== NO_LINK; link = this.nextLinks[link]) {
      const neighbour = this.linkedCells[link];
      this.budget.charge(4);
      if (edges[4 * neighbour] <= xs.high && xs.low <= edges[4 * neighbour + 2])
        visit(neighbour, this.directionBetween(cell, neighbour));
    }
  }

  /** The cells that the mover can get to from this one. */
  reachableFrom(cell: number): CellSet {
    return this.flood([cell], (_, to, direction) => !(this.barred[to] & bitOf(direction)));
  }

  /** The cells from which the mover can get to one of these. */
  leadingTo(cells: readonly number[]): CellSet {
    return this.flood(cells, (from, _, direction) => !(this.barred[from] & bitOf(opposite(direction))));
  }

  private flood(seeds: readonly number[], spreads: (from: number, to: number, way: Direction) => boolean): CellSet {
    const cells = new Int32Array(this.count);
    const isFlooded = new Uint8Array(this.count);
    let count = 0;
    let bounds: Box | undefined;
    const add = (cell: number): void => {
      cells[count++] = cell;
      isFlooded[cell] = 1;
      bounds = union(bounds, this.boxOf(cell));
    };
    seeds.forEach(add);
    for (let next = 0; next < count; next++) {
      const cell = cells[next];
      this.forEachNeighbour(cell, (neighbour, direction) => {
        if (!isFlooded[neighbour] && spreads(cell, neighbour, direction)) add(neighbour);
      });
    }
    return { cells: cells.subarray(0, count), bounds };
  }

  private directionBetween(cell: number, neighbour: number): Direction {
    const { edges } = this;
    if (edges[4 * cell + 3] === edges[4 * neighbour + 1]) return directionOf('y', 1);
    if (edges[4 * cell + 1] === edges[4 * neighbour + 3]) return directionOf('y', -1);
    return directionOf('x', edges[4 * neighbour] - edges[4 * cell]);
  }

  private linkNeighbours(): void {
    const { edges } = this;
    const meetOn = (axis: number, a: number, b: number): boolean =>
      edges[4 * a + axis] === edges[4 * b + axis + 2] || edges[4 * b + axis] === edges[4 * a + axis + 2];
    // With their right and bottom moved out by one, cells that touch overlap.
    const widened = edges.map((edge, at) => edge + ((at >> 1) & 1));
    joinWithin(widened, this.budget, (pairs) => {
      for (let at = 0; at < pairs.length; at += 2) {
        const [a, b] = [pairs[at], pairs[at + 1]];
        const isOnlyAtCorner = meetOn(0, a, b) && meetOn(1, a, b);
        if (isOnlyAtCorner) continue;
        this.link(a, b);
        this.link(b, a);
      }
    });
  }

  private link(cell: number, neighbour: number): void {
    this.linkedCells[this.linkCount] = neighbour;
    this.nextLinks[this.linkCount] = this.firstLinks[cell];
    this.firstLinks[cell] = this.linkCount++;
  }
}

/** Cells that are barred in the same directions, as runs of four edges. */
interface Part {
  readonly edges: Float64Array;
  readonly barred: number;
}

function cutIntoCells({ window, solids, gates, limit }: Obstacles): Part[] {
  const region = (parts: RegionParts): Float64Array => regionOf(parts, limit.budget, () => limit.take(1));
  let parts: Part[] = [{ edges: region({ cover: edgesOf(window), without: solids.edges }), barred: 0 }];
  for (const [direction, { edges: gate }] of [...gates].sort(([a], [b]) => a.rank - b.rank)) {
    parts = parts.flatMap(({ edges, barred }) => {
      limit.take(-edges.length / 4);
      return [
        { edges: region({ cover: edges, without: gate }), barred },
        { edges: region({ cover: edges, within: gate }), barred: barred | bitOf(direction) },
      ];
    });
  }
  return parts;
}
