import { seeded } from '../../harness/random.ts';
import type { MoveRequest } from '../../schemas/moves.ts';
import type { PairsRequest } from '../../schemas/rects.ts';
import { crateField, randomSteps, TILE, TWO_RECTS } from '../support/worlds.ts';

export interface Workload {
  readonly name: string;
  readonly what: string;
  readonly path: string;
  readonly request: unknown;
}

const random = seeded(1);
const upTo = (max: number): number => Math.round(random() * max);

function tick(): MoveRequest {
  const scatter = (type: string, count: number) =>
    Array.from({ length: count }, (_, at) => ({
      id: `${type}-${at}`,
      x: upTo(800),
      y: upTo(800),
      width: TILE,
      height: TILE,
      type,
    }));
  const movers = [...scatter('solid', 50), ...scatter('sensor', 200)];
  return {
    scene: { objects: [...movers, ...scatter('pushable', 30)] },
    moves: movers.map(({ id }) => ({
      action: 'sweep',
      object: id,
      dx: upTo(16) - 8,
      dy: upTo(16) - 8,
      response: 'slide',
    })),
  };
}

const scatteredRects = (count: number): PairsRequest => ({
  rects: Array.from({ length: count }, () => ({ x: upTo(4000), y: upTo(4000), width: upTo(40), height: upTo(40) })),
});

export const WORKLOADS: readonly Workload[] = [
  { name: 'two-rects', what: 'the intersection of two rects', path: '/v1/rects/intersection', request: TWO_RECTS },
  {
    name: 'step',
    what: 'one step among 100 objects',
    path: '/v1/scenes/move',
    request: { scene: { objects: crateField(100) }, moves: randomSteps(1, 100, random) },
  },
  { name: 'tick', what: '250 objects slide beside 30 crates', path: '/v1/scenes/move', request: tick() },
  { name: 'pairs', what: 'all pairs among 10,000 rects', path: '/v1/rects/pairs', request: scatteredRects(10_000) },
];
