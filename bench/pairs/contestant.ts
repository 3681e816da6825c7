// One library in the race for all pairs, in a process of its own so that it can be cut off.
import boxIntersect from 'box-intersect';
import Flatbush from 'flatbush';
import { mix } from '../../harness/random.ts';
import { rectsOf, type SceneName } from '../../harness/rect-layouts.ts';
import type * as Engine from '../../src/api/engine.ts';
import { built } from '../support/built.ts';

const hitbox = await built<typeof Engine>('src/api/engine.js');

export type Order = { scene: SceneName; count: number } | 'run';

export interface Run {
  readonly milliseconds: number;
  /** The count of pairs and a digest of them that ignores their order. */
  readonly found: string;
}

/** Each goes from a list of rects to a list of index pairs. Only Hitbox also checks its input and sorts its answer. */
const CONTESTANTS = {
  hitbox: (rects) => hitbox.pairs({ rects }).pairs,
  flatbush(rects) {
    const index = new Flatbush(rects.length);
    for (const { x, y, width, height } of rects) index.add(x, y, x + width, y + height);
    index.finish();
    const pairs: number[][] = [];
    rects.forEach(({ x, y, width, height }, i) => {
      // A filter that keeps nothing spares it an array of results.
      index.search(x, y, x + width, y + height, (j) => {
        if (j > i) pairs.push([i, j]);
        return false;
      });
    });
    return pairs;
  },
  'box-intersect': (rects) => boxIntersect(rects.map(({ x, y, width, height }) => [x, y, x + width, y + height])),
} satisfies Record<string, (rects: Engine.Rect[]) => number[][]>;

export type ContestantName = keyof typeof CONTESTANTS;

const findPairs = CONTESTANTS[process.argv[2] as ContestantName];
let rects: Engine.Rect[] = [];

function run(): Run {
  const startedAt = performance.now();
  const pairs = findPairs(rects);
  const milliseconds = performance.now() - startedAt;
  let digest = 0;
  for (const [i, j] of pairs) digest = (digest + mix(mix(Math.min(i, j)) + Math.max(i, j))) >>> 0;
  return { milliseconds, found: `${pairs.length} ${digest}` };
}

process.on('message', (order: Order) => {
  if (order !== 'run') rects = rectsOf(order.scene, order.count);
  process.send?.(order === 'run' ? run() : 'ready');
});
process.send?.('ready');
