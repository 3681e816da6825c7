import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NoAnswer } from '../reference/scene.ts';
import { coarse, fine } from '../reference/shapes.ts';
import { frames, places, weighted } from '../support/arbitraries.ts';
import { expectProblem, useService } from '../support/service.ts';
import { rooms } from './rooms.ts';
import { shortestPath } from './visibility-graph.ts';

const service = useService();
const SIDE = 9;
/** Most rooms are quick to judge, and many have no path. */
const numRuns = 5 * fc.readConfigureGlobal().numRuns;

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
