// Requests that are made in two sizes or kinds, of which the second must not cost much more than the first.
import { pick, seeded } from '../../harness/random.ts';
import type { Move, MoveRequest } from '../../schemas/moves.ts';
import type { Query, QueryRequest } from '../../schemas/queries.ts';
import type { Command, RunRequest } from '../../schemas/run.ts';
import type { Scene, SceneObject } from '../../schemas/scene.ts';
import { crateField, TILE, tileMap, walledRows } from '../support/worlds.ts';

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const square = (id: SceneObject['id'], x: number, y: number, size = TILE): SceneObject => {
  return { id, x, y, width: size, height: size };
};

const slide = (object: SceneObject['id'], dx: number, dy: number): Move => {
  return { action: 'sweep', object, dx, dy, response: 'slide' };
};

/** A square map whose lower half is filled. */
const groundRows = (side: number): string[] => times(side, (row) => (2 * row < side ? '.' : '#').repeat(side));

export const groundLevel = (side: number): Scene => ({ objects: [tileMap(groundRows(side))] });

/** 1,000 rooms, each on its own layer and with a player, `gap` from one to the next. */
export function rooms(gap: number): MoveRequest {
  const walls = tileMap(walledRows(5, () => false));
  const objects = times(1000, (layer) => [
    { ...walls, id: `room${layer}`, x: layer * gap, layer },
    { ...square(layer, layer * gap + 30, 30, 12), layer },
  ]);
  return { scene: { objects: objects.flat() }, moves: times(8000, (turn) => slide(turn % 1000, 5, 3)), events: false };
}

export function sweptRow(crates: number): MoveRequest {
  const objects = times(crates + 1, (id) => ({ ...square(id, id * TILE, 0), type: 'pushable' }));
  return { scene: { objects }, moves: [{ action: 'sweep', object: 0, dx: 3 * crates * TILE }], events: false };
}

/** 5,000 searches among 20,000 crates and one sensor. */
export function nearestOf(types?: string[]): QueryRequest {
  const random = seeded(1);
  const crates = crateField(20_000);
  const near = ({ x, y }: SceneObject): Query => ({ kind: 'nearest', x: x - 5, y: y - 5, types });
  return {
    scene: { objects: [...crates, { ...square('exit', 0, 0), type: 'sensor' }] },
    queries: times(5000, () => near(pick(random, crates))),
  };
}

/** 1,000 searches from a number of tiles above the ground of a map of 1,000 by 1,000. */
export function nearestGround(height: number): QueryRequest {
  const queries = times(1000, (column): Query => ({ kind: 'nearest', x: column * TILE, y: (500 - height) * TILE }));
  return { scene: groundLevel(1000), queries };
}

/** A bitmap of one-pixel cells, half buried in ground of the same. */
export function buriedSprite(side: number): MoveRequest {
  const ground = { id: 'ground', x: 0, y: 0, colliders: [{ rows: groundRows(500) }] };
  const sprite = {
    id: 'sprite',
    x: 200,
    y: 250 - side / 2,
    colliders: [{ rows: times(side, () => '#'.repeat(side)) }],
  };
  return { scene: { objects: [ground, sprite] }, moves: [{ action: 'separate', object: sprite.id }] };
}

/** Among 1,000 crates, over and over: a bullet is put, flies, is looked for and removed; a crate is set, and steps. */
export function mixedCommands(count: number): RunRequest {
  const random = seeded(2);
  const crates = crateField(1000);
  const round = (turn: number): Command[] => {
    const { id, x, y } = pick(random, crates);
    const bullet = { ...square(`bullet${turn}`, x + 20, y + 20, 4), type: 'sensor' };
    return [
      { action: 'put', objects: [bullet] },
      slide(bullet.id, -12, -9),
      { action: 'query', query: { kind: 'nearest', from: bullet.id, x: 0, y: 0 } },
      { action: 'remove', object: bullet.id },
      { action: 'step', object: id, dx: 4 },
      { action: 'set', object: id, x, y },
    ];
  };
  const commands = times(Math.ceil(count / 6), round).flat();
  return { scene: { objects: crates }, commands: commands.slice(0, count) };
}

/** In a ground level, 10,000 times: a cell anywhere is dug out, and a digger is set into it and slides. */
export function paintsAndSweeps(level: string, side: number): RunRequest {
  const random = seeded(3);
  const round = (): Command[] => {
    const [column, row] = [Math.floor(random() * side), Math.floor(random() * side)];
    const [x, y] = [column * TILE + 2, row * TILE + 2];
    return [
      { action: 'paint', object: 'tiles', column, row, rows: ['.'] },
      { action: 'set', object: 'digger', x, y },
      slide('digger', 6, 9),
    ];
  };
  return {
    scene: { level, objects: [square('digger', 0, 0, 12)] },
    commands: times(10_000, round).flat(),
    changed: false,
  };
}

export function lift(riders: number): MoveRequest {
  const floor = { id: 'lift', x: 0, y: TILE, width: 2 * TILE * riders, height: 4 };
  const crates = times(riders, (id) => ({ ...square(id, 2 * TILE * id, 0), type: 'pushable' }));
  return { scene: { objects: [floor, ...crates] }, moves: [{ action: 'carry', object: floor.id, dx: 3, dy: -2 }] };
}

/** 2,000 slides to and fro in the middle of a ground level, half a pixel deep in it. */
export function sunkenSlides(level: string, side: number): MoveRequest {
  const middle = (side / 2) * TILE;
  const moves = times(2000, (turn) => slide('hero', turn % 2 ? -20 : 20, 2));
  return { scene: { level, objects: [square('hero', middle, middle - 11.5, 12)] }, moves, events: false };
}
