import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../harness/random.ts';
import { path } from '../../src/api/engine.ts';
import { NoAnswer } from '../reference/scene.ts';
import { coarse, fine } from '../reference/shapes.ts';
import { frames, places, weighted } from '../support/arbitraries.ts';
import { bitmap, expectProblem, object, useService } from '../support/service.ts';
import { rooms } from './rooms.ts';
import { shortestPath } from './visibility-graph.ts';

const service = useService();
const SIDE = 9;
/** Most rooms are quick to judge, and many have no path. */
const numRuns = 3 * fc.readConfigureGlobal().numRuns;

const requests = frames.chain((frame) => {
  const place = fc.noBias(places(frame, SIDE + 1));
  const goal = weighted(
    [2, fc.record({ x: place, y: place })],
    [1, fc.record({ to: fc.constantFrom(0, 0, 'point', 'room') })],
  );
  return fc.tuple(rooms(frame, SIDE), goal).map(([request, end]) => ({ ...request, ...end }));
});

/** Sweeps from waypoint to waypoint, and checks all that is promised of the legs and of the end. */
async function walk({ scene, object, exclude, rules, to, x, y }, { waypoints, length }) {
  const mover = scene.objects.find(({ id }) => id === object);
  const legs = waypoints.map((end, index) => {
    const start = waypoints[index - 1] ?? mover;
    return [fine(end.x) - fine(start.x), fine(end.y) - fine(start.y)];
  });
  const sweeps = legs.map(([dx, dy]) => ({ action: 'sweep', object, exclude, rules, dx: coarse(dx), dy: coarse(dy) }));
  const { results } = await service.move(scene, ...sweeps);
  expect(results.filter(({ moved, blocked, pushed }) => !moved || blocked || pushed.length > 0)).toEqual([]);
  expect(coarse(legs.reduce((sum, leg) => sum + Math.hypot(...leg), 0))).toBeCloseTo(length, 5);
  const isStraightOn = ([dx, dy], [nextX, nextY]) => BigInt(dx) * BigInt(nextY) === BigInt(dy) * BigInt(nextX);
  expect(legs.slice(1).filter((leg, index) => isStraightOn(legs[index], leg))).toEqual([]);

  const end = { ...mover, ...waypoints.at(-1) };
  if (to === undefined) return expect(end).toMatchObject({ x, y });
  const there = { ...scene, objects: scene.objects.map((each) => (each === mover ? end : each)) };
  expect(shortestPath({ scene: there, object, exclude, rules, to }).length).toBe(0);
}

test('it is as short as a visibility graph says, and sweeps can follow it', async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(requests, async (request) => {
      const response = await service.post('/v1/scenes/path', request);
      try {
        const { found, stuck, length } = shortestPath(request);
        expect(response.json).toMatchObject({ found, stuck, length: found ? expect.closeTo(length, 5) : null });
        if (found) await walk(request, response.json);
        outcomes.add(stuck ? 'stuck' : !found ? 'none' : response.json.waypoints.length > 2 ? 'winding' : 'plain');
      } catch (error) {
        if (!(error instanceof NoAnswer)) throw error;
        expectProblem(response, error.code);
      }
    }),
    { numRuns },
  );
  expect(outcomes).toEqual(new Set(['stuck', 'none', 'winding', 'plain']));
});

// The map of free space is cut into rows, so a level on its side is searched in quite other cells and windows.
test('in a level too large for the reference, it is as long as in the same level mirrored along its diagonal', () => {
  const MIRRORED = { top: 'left', left: 'top', bottom: 'right', right: 'bottom' };
  let longest = 0;
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(0.05, 0.2, 0.35),
    fc.constantFrom(1, 2),
    (seed, share, size) => {
      const random = seeded(seed);
      const upTo = (count) => Math.floor(random() * count);
      const times = (length, make) => Array.from({ length }, (_, index) => make(index));
      const grid = times(30, () => times(30, () => (random() < share ? '#' : '.')));
      const [x, y, toX, toY] = times(4, () => upTo(30));
      grid[y][x] = grid[toY][toX] = '.';
      const ledges = times(upTo(30), () => [
        upTo(60),
        upTo(60),
        1 + upTo(9),
        1 + upTo(9),
        Object.keys(MIRRORED)[upTo(4)],
      ]);
      const lengthIn = (rows, ledges, x, y, toX, toY) => {
        const objects = [
          object('p', 2 * x, 2 * y, size, size),
          bitmap(
            'map',
            0,
            0,
            rows.map((cells) => cells.join('')),
            { cellWidth: 2, cellHeight: 2 },
          ),
          ...ledges.map(([x, y, width, height, side], id) => object(id, x, y, width, height, { sides: [side] })),
        ];
        return path({ scene: { objects }, object: 'p', x: 2 * toX, y: 2 * toY }).length ?? -1;
      };
      const length = lengthIn(grid, ledges, x, y, toX, toY);
      const columns = times(30, (column) => grid.map((cells) => cells[column]));
      const mirrored = ledges.map(([x, y, width, height, side]) => [y, x, height, width, MIRRORED[side]]);
      expect(lengthIn(columns, mirrored, y, x, toY, toX)).toBeCloseTo(length, 5);
      longest = Math.max(longest, length);
    },
  );
  fc.assert(property);
  expect(longest).toBeGreaterThan(60);
});
