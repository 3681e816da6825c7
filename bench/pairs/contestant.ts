// One contestant of the kernel benchmark, in a process of its own so that it can be cut off.
import boxIntersect from 'box-intersect';
import Flatbush from 'flatbush';
import { mix } from '../../harness/random.ts';
import { rectsOf, type SceneName } from '../../harness/rect-layouts.ts';
import { DEFAULT_LIMITS } from '../../schemas/constants/limits.ts';
import type { Rect } from '../../schemas/rects.ts';
import { built } from '../support/built.ts';

const { Budget } = await built<typeof import('../../src/engine/budget.ts')>('src/engine/budget.js');
const { joinWithin } = await built<typeof import('../../src/engine/spatial/join.ts')>('src/engine/spatial/join.js');
const { growFarEdges } = await built<typeof import('../../src/engine/spatial/sorted-pairs.ts')>(
  'src/engine/spatial/sorted-pairs.js',
);

export type Order = { scene: SceneName; count: number } | 'run';

export interface Run {
  readonly milliseconds: number;
  /** The count of pairs and a digest of them that ignores their order. */
  readonly found: string;
}

// Every contestant writes its pairs here while the clock runs.
const pairs = new Uint32Array(20_000_000);
let length = 0;

function keep(i: number, j: number): void {
  pairs[length++] = i;
  pairs[length++] = j;
}

const edgesOf = ({ x, y, width, height }: Rect): number[] => [x, y, x + width, y + height];

/** Each puts the rects into its own input format, off the clock, and returns its run: index build and join. */
const CONTESTANTS = {
  hitbox(rects: Rect[]) {
    const edges = Float64Array.from(rects.flatMap(edgesOf), (edge) => edge * 1e6);
    growFarEdges(edges);
    return () =>
      joinWithin(edges, new Budget(DEFAULT_LIMITS), (batch) => {
        pairs.set(batch, length);
        length += batch.length;
      });
  },
  flatbush(rects: Rect[]) {
    const edges = Float64Array.from(rects.flatMap(edgesOf));
    let i = 0;
    // A filter that keeps nothing spares it an array of results.
    const visit = (j: number): boolean => {
      if (j > i) keep(i, j);
      return false;
    };
    return () => {
      const index = new Flatbush(rects.length);
      for (let at = 0; at < edges.length; at += 4) index.add(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
      index.finish();
      for (i = 0; i < rects.length; i++)
        index.search(edges[4 * i], edges[4 * i + 1], edges[4 * i + 2], edges[4 * i + 3], visit);
    };
  },
  'box-intersect'(rects: Rect[]) {
    const boxes = rects.map(edgesOf);
    return () => boxIntersect(boxes, keep);
  },
};

export type ContestantName = keyof typeof CONTESTANTS;

let join: () => void;

function run(): Run {
  length = 0;
  const startedAt = performance.now();
  join();
  const milliseconds = performance.now() - startedAt;
  let digest = 0;
  for (let at = 0; at < length; at += 2) {
    digest = (digest + mix(mix(Math.min(pairs[at], pairs[at + 1])) + Math.max(pairs[at], pairs[at + 1]))) >>> 0;
  }
  return { milliseconds, found: `${length / 2} ${digest}` };
}

process.on('message', (order: Order) => {
  if (order !== 'run') join = CONTESTANTS[process.argv[2] as ContestantName](rectsOf(order.scene, order.count));
  process.send?.(order === 'run' ? run() : 'ready');
});
process.send?.('ready');
