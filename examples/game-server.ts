// The core of an authoritative game server: players, bullets, rollback for input that comes late, and shots that are
// checked in the past, where the shooter saw the target. Run: npx tsx examples/game-server.ts
import { type Scene, type SceneObject, type Snapshot, World } from '../src/api/engine.ts';

type Id = SceneObject['id'];
type Heading = { dx: number; dy: number };

/** What a player does in one tick. Each heading has parts from -1 to 1. */
interface Input {
  walk?: Heading;
  fire?: Heading;
  /** A shot that hits at once, aimed at the world as it was `lag` ticks earlier. */
  laser?: Heading & { lag: number };
}

const MAX_LAG = 12;
const [WALK_SPEED, BULLET_SPEED, LASER_RANGE] = [4, 40, 400];
const FIELD = { x: 0, y: 0, width: 320, height: 160 };

const ARENA: Scene = {
  extraTypes: ['player', 'bullet'],
  rules: { player: { solid: 'block', player: 'block' }, bullet: { solid: 'block', player: 'block' } },
  bounds: { left: 0, top: 0, right: FIELD.width, bottom: FIELD.height },
  objects: [
    { id: 'pillar', x: 150, y: 100, width: 20, height: 60 },
    { id: 'ann', x: 20, y: 40, width: 12, height: 12, type: 'player', data: { health: 3 } },
    { id: 'bob', x: 240, y: 40, width: 12, height: 12, type: 'player', data: { health: 3 } },
  ],
};

/** Never trust a client's numbers: this limits each part to the speed. */
const scaled = ({ dx, dy }: Heading, speed: number): Heading => ({
  dx: speed * Math.max(-1, Math.min(1, dx)),
  dy: speed * Math.max(-1, Math.min(1, dy)),
});

/** Health and the bullets' speeds are kept in the objects' `data`, so a snapshot holds the whole game. */
class GameServer {
  readonly world = new World(ARENA, { events: false });
  tick = 0;
  private readonly inputs = new Map<number, Map<Id, Input>>();
  /** The world as each recent tick began. */
  private readonly history = new Map<number, Snapshot>();

  /** Input for a tick that is over rolls the world back, and the ticks since are played again. */
  receive(tick: number, player: Id, input: Input): void {
    if (Math.abs(tick - this.tick) > MAX_LAG) return;
    this.inputs.set(tick, (this.inputs.get(tick) ?? new Map()).set(player, input));
    const before = this.history.get(tick);
    if (!before) return;
    this.world.restore(before);
    for (let again = tick; again < this.tick; again++) this.play(again);
  }

  advance(ticks = 1): void {
    for (const end = this.tick + ticks; this.tick < end; this.tick++) {
      this.play(this.tick);
      // A tick that is played again may have a laser that looks back as far once more.
      this.history.delete(this.tick - 2 * MAX_LAG);
      this.inputs.delete(this.tick - MAX_LAG);
    }
  }

  healthOf(id: Id): number | undefined {
    return (this.world.get(id)?.data as { health?: number } | undefined)?.health;
  }

  private play(tick: number): void {
    const { world } = this;
    this.history.set(tick, world.snapshot());
    for (const [player, { walk, fire, laser }] of this.inputs.get(tick) ?? []) {
      if (walk) world.move({ action: 'sweep', object: player, ...scaled(walk, WALK_SPEED), response: 'slide' });
      if (fire) this.fire(`${player}'s bullet ${tick}`, player, fire);
      if (laser) this.hurt(this.hitInThePast(player, laser, tick - Math.max(0, Math.min(laser.lag, MAX_LAG))));
    }
    for (const { object } of world.query({ kind: 'rect', ...FIELD, types: ['bullet'] })) this.fly(object);
  }

  private fire(id: Id, owner: Id, heading: Heading): void {
    const { x, y } = this.world.get(owner) as SceneObject;
    const data = { owner, ...scaled(heading, BULLET_SPEED) };
    this.world.put({ id, x: x + 5, y: y + 5, width: 2, height: 2, type: 'bullet', data });
  }

  /** A sweep cannot jump over anything, however fast the bullet is. */
  private fly(bullet: Id): void {
    const { owner, dx, dy } = (this.world.get(bullet) as SceneObject).data as Heading & { owner: Id };
    const { blocked, blockedBy } = this.world.move({ action: 'sweep', object: bullet, dx, dy, exclude: [owner] });
    if (blocked) this.world.remove(bullet);
    this.hurt(blockedBy[0]);
  }

  /** Rewinds, shoots from where the shooter is now, and comes back. */
  private hitInThePast(shooter: Id, heading: Heading, tick: number): Id | undefined {
    const { world } = this;
    const { x, y } = world.get(shooter) as SceneObject;
    const now = world.snapshot();
    world.restore(this.history.get(tick) ?? now);
    const ray = { kind: 'ray', x: x + 6, y: y + 6, ...scaled(heading, LASER_RANGE), limit: 1 } as const;
    const [hit] = world.query({ ...ray, types: ['solid', 'player'], exclude: [shooter] });
    world.restore(now);
    return hit?.object;
  }

  private hurt(id: Id | undefined): void {
    const health = id === undefined ? undefined : this.healthOf(id);
    if (id !== undefined && health) this.world.set(id, { data: { health: health - 1 } });
  }
}

const server = new GameServer();
const report = (what: string): void => console.log(`${what}: bob's health is ${server.healthOf('bob')}.`);
const [RIGHT, UP, DOWN] = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: -1 },
  { dx: 0, dy: 1 },
];

server.receive(0, 'ann', { fire: RIGHT });
server.advance(8);
report('Ann fires a bullet');

for (const tick of [2, 3]) server.receive(tick, 'bob', { walk: UP });
report('Word comes late that bob had stepped aside');

for (const tick of [8, 9, 10, 11, 12]) server.receive(tick, 'bob', { walk: DOWN });
server.advance(5);
server.receive(13, 'ann', { laser: { ...RIGHT, lag: 0 } });
server.advance();
report('Bob has crossed her sights, and her laser misses him where he is');

server.receive(14, 'ann', { laser: { ...RIGHT, lag: 4 } });
server.advance();
report('With 4 ticks of lag, it hits him where she saw him');
