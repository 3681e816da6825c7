import assert from 'node:assert/strict';
import PathFinding from 'pathfinding';
import { seeded } from '../harness/random.ts';
import type { SceneObject } from '../schemas/scene.ts';
import type * as Engine from '../src/api/engine.ts';
import { mazeRows, roomRows } from './paths/maps.ts';
import { built } from './support/built.ts';
import { GROWTH_HEAD } from './support/growth.ts';
import { interleaved, progress } from './support/measure.ts';
import { atMost, figure, publish, table } from './support/report.ts';
import { TILE, tileMap } from './support/worlds.ts';

const { path, reach, World } = await built<typeof Engine>('src/api/engine.js');

type Tile = readonly [column: number, row: number];
type Trip = readonly [from: Tile, to: Tile];

const placeOf = ([column, row]: Tile) => ({ x: column * TILE, y: row * TILE });
/** It fills a tile, so that it has no shortcut past a corner that a search on the grid lacks. */
const walkerAt = (tile: Tile): SceneObject => ({ id: 'walker', ...placeOf(tile), width: TILE, height: TILE });
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const lengthOf = (tiles: readonly number[][]): number =>
  sum(tiles.slice(1).map(([x, y], before) => Math.hypot(x - tiles[before][0], y - tiles[before][1])));

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Trips between random free tiles within the first `side` columns and rows. */
function randomTrips(rows: readonly string[], side: number, count: number, isWanted = (_: Trip) => true): Trip[] {
  const random = seeded(side);
  const anyTile = (): Tile => [Math.floor(random() * side), Math.floor(random() * side)];
  const trips: Trip[] = [];
  while (trips.length < count) {
    const trip: Trip = [anyTile(), anyTile()];
    if (trip.every(([column, row]) => rows[row][column] === '.') && isWanted(trip)) trips.push(trip);
  }
  return trips;
}

async function besideGridSearch(): Promise<string> {
  progress('Paths among rooms, beside PathFinding.js');
  const rows = roomRows(256);
  const trips = randomTrips(rows, 256, 100);
  const world = new World({ objects: [tileMap(rows), walkerAt(trips[0][0])] });
  const withHitbox = ([from, to]: Trip): number => {
    world.set('walker', placeOf(from));
    return (world.path({ object: 'walker', ...placeOf(to) }).length ?? Infinity) / TILE;
  };
  const grid = new PathFinding.Grid(rows.map((row) => [...row].map((cell) => Number(cell === '#'))));
  const finder = new PathFinding.AStarFinder({ diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles });
  // A search leaves its marks in the grid, so each needs a copy.
  const onGrid = ([from, to]: Trip, copy = grid.clone()): number => lengthOf(finder.findPath(...from, ...to, copy));

  const [lengths, gridLengths] = [withHitbox, onGrid].map((find) => trips.map((trip) => find(trip)));
  // A length is rounded to a millionth, which could make one of two equal paths the longer.
  const longest = Math.max(...lengths.map((length, trip) => (length - 1e-6) / gridLengths[trip]));
  const mean = (measure: (trip: Trip) => number): number => sum(trips.map(measure)) / trips.length;
  const searchAlone = (trip: Trip, copy = grid.clone()): number => timed(() => onGrid(trip, copy));
  const { hitbox, peer, search } = await interleaved(
    {
      hitbox: () => mean((trip) => timed(() => withHitbox(trip))),
      peer: () => mean((trip) => timed(() => onGrid(trip))),
      search: () => mean((trip) => searchAlone(trip)),
    },
    7,
  );
  const [length, gridLength] = [lengths, gridLengths].map((all) => sum(all) / trips.length);
  return table(
    ['A path among 256 by 256 tiles of rooms', 'Hitbox', 'PathFinding.js', 'Ratio', 'Target'],
    [
      ['Milliseconds', figure(hitbox), figure(peer), ...atMost(hitbox / peer, 1)],
      ["Milliseconds, without copying the peer's grid", figure(hitbox), figure(search), figure(hitbox / search), ''],
      ['Length in tiles', figure(length), figure(gridLength), figure(length / gridLength), ''],
      ['Length of the path that compares worst', '', '', ...atMost(longest, 1)],
    ],
  );
}

/** A row of a table: how many times as long some work takes at a larger size as at a smaller one. */
async function growth(what: string, sides: [number, number], max: number, prepare: (side: number) => () => number) {
  progress(what);
  const [smaller, larger] = sides.map(prepare);
  const times = await interleaved({ smaller, larger }, 9, 2);
  const [small, large] = sides.map((side) => `${side.toLocaleString('en-US')} by ${side.toLocaleString('en-US')}`);
  return [
    `${what} of ${large} tiles, ${figure(times.larger)} ms`,
    `${small}, ${figure(times.smaller)} ms`,
    ...atMost(times.larger / times.smaller, max),
  ];
}

function shortPaths(side: number): () => number {
  const rows = roomRows(side);
  const options = { levels: [{ name: 'rooms', scene: { objects: [tileMap(rows)] } }] };
  const isTenTiles = ([from, to]: Trip): boolean => Math.round(Math.hypot(to[0] - from[0], to[1] - from[1])) === 10;
  const requests = randomTrips(rows, 96, 500, isTenTiles).map(([from, to]) => ({
    scene: { level: 'rooms', objects: [walkerAt(from)] },
    object: 'walker',
    ...placeOf(to),
  }));
  return () => timed(() => assert(requests.every((request) => path(request, options).found))) / requests.length;
}

/** The walker in one corner of a maze, and a key in the opposite one. */
function mazeScene(side: number): Engine.Scene {
  const key: SceneObject = { ...walkerAt([side - 3, side - 3]), id: 'key', type: 'sensor' };
  return { objects: [tileMap(mazeRows(side)), walkerAt([1, 1]), key] };
}

function pathInMaze(side: number): () => number {
  const scene = mazeScene(side);
  return () => timed(() => assert(path({ scene, object: 'walker', to: 'key' }).found));
}

function reachInMaze(side: number): () => number {
  const scene = mazeScene(side);
  return () => timed(() => assert.deepEqual(reach({ scene, object: 'walker' }).reached, ['key']));
}

const besidePeer = await besideGridSearch();
const rows = [
  await growth('`path` to a place ten tiles away, in a named level', [100, 2000], 3, shortPaths),
  await growth('`path` across a maze', [316, 1000], 15, pathInMaze),
  await growth('`reach` in a maze', [316, 1000], 15, reachInMaze),
];
publish('paths', besidePeer, table(GROWTH_HEAD, rows));
