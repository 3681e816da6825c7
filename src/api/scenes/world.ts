import type { Validator } from '../../../schemas/compiled.ts';
import * as validators from '../../../schemas/generated/validators.ts';
import type { Move } from '../../../schemas/moves.ts';
import type { PathAnswer } from '../../../schemas/path.ts';
import type { Hit, OverlapsAnswer, Query } from '../../../schemas/queries.ts';
import type { ReachAnswer } from '../../../schemas/reach.ts';
import type { MoveResult } from '../../../schemas/results.ts';
import type { Id, SceneObject, Scene as WireScene } from '../../../schemas/scene.ts';
import type { OverlapsFields, PaintFields, PathFields, ReachFields, SetFields } from '../../../schemas/world.ts';
import { Budget, withoutLimits } from '../../engine/budget.ts';
import { itemsOf, makeMove } from '../../engine/commands/make-move.ts';
import { paint } from '../../engine/commands/paint.ts';
import { setFields } from '../../engine/commands/set.ts';
import { EventLog } from '../../engine/movement/event-log.ts';
import { pathInScene } from '../../engine/paths/path.ts';
import { reachInScene } from '../../engine/paths/reach.ts';
import { hitsOf } from '../../engine/queries/hits.ts';
import { overlapsInScene } from '../../engine/queries/overlaps.ts';
import { loadLastingScene, ruleFieldsOf } from '../../engine/scene/load-scene.ts';
import { putObjects } from '../../engine/scene/put-objects.ts';
import type { RuleFields } from '../../engine/scene/rules.ts';
import type { Scene } from '../../engine/scene/scene.ts';
import { writeBody } from '../../engine/scene/write-body.ts';
import { Refusal } from '../../errors/refusal.ts';
import { withValid } from '../input/validate.ts';
import { withAdvice } from '../operation.ts';
import { type Options, readOptions } from '../options.ts';
import { copyJson, copyObject, unshare } from './copies.ts';
import { Snapshot } from './snapshot.ts';

export interface WorldOptions extends Options {
  /** With `false`, the results of moves have no `events`, which is quicker. */
  readonly events?: boolean;
}

const OR_RAISE = 'or raise the limit in options.limits';
const REMOVE_SOME = `Remove the objects that are no longer needed, ${OR_RAISE}`;
const ASK_FOR_LESS = `Ask for less in one call, ${OR_RAISE}`;

/** The limits' general advice is about requests. */
const ADVICE = {
  objects: REMOVE_SOME,
  colliders: REMOVE_SOME,
  cells: REMOVE_SOME,
  values: `Put fewer objects in one call, ${OR_RAISE}`,
  results: ASK_FOR_LESS,
  milliseconds: ASK_FOR_LESS,
};

/**
 * A scene that lives on from call to call. Any sequence of calls gives what `run` gives for the same commands.
 *
 * A call that is refused throws a `Refusal` and leaves the world as it was. The world copies what it is given and what it
 * returns, so the caller may keep or change either.
 */
export class World {
  readonly #scene: Scene;
  readonly #ruleFields: RuleFields;
  readonly #listsEvents: boolean;
  /** Marks this world's snapshots, without their keeping it alive. */
  readonly #token = Symbol();

  constructor(scene: WireScene, options?: WorldOptions) {
    const { limits, levels } = readOptions(options);
    const budget = new Budget(limits);
    [this.#scene, this.#ruleFields, this.#listsEvents] = withValid(
      validators.NewWorld,
      { scene, events: options?.events },
      budget,
      ({ scene: { objects, ...rest }, events = true }) => {
        const own = { ...copyJson(rest), objects: objects?.map(copyObject) };
        return [loadLastingScene(own, budget, levels), ruleFieldsOf(own, budget, levels), events] as const;
      },
    );
  }

  /** Makes a step, sweep, carry, rotation or separation, and returns what came of it. */
  move(move: Move): MoveResult {
    return this.#change(validators.Move, move, (scene, valid) => {
      if (valid.expect) {
        const reason = 'A world has no run to stop. Remove "expect", and compare the result yourself.';
        throw new Refusal('invalid_request', reason, { pointer: '/expect' });
      }
      const { budget } = scene;
      const result = makeMove(scene, valid, this.#listsEvents ? new EventLog(budget, true, undefined) : undefined);
      budget.addResults(itemsOf(result));
      return result;
    });
  }

  /** What lies in a rect, under a point, along a ray or cast, or nearby. */
  query(query: Query): Hit[] {
    return this.#read(validators.Query, query, hitsOf);
  }

  /** Every two objects that intersect. */
  overlaps(request: OverlapsFields = {}): OverlapsAnswer {
    return this.#read(validators.OverlapsFields, request, overlapsInScene);
  }

  /** Where an object can get to, and what it can touch. */
  reach(request: ReachFields): ReachAnswer {
    return this.#read(validators.ReachFields, request, reachInScene);
  }

  /** The shortest way for an object to a place or to another object. It moves nothing. */
  path(request: PathFields): PathAnswer {
    return this.#read(validators.PathFields, request, pathInScene);
  }

  /** Adds objects after the others, or replaces those with their ids in place. It checks for no collision. */
  put(...objects: SceneObject[]): void {
    this.#change(validators.PutFields, { objects }, (scene, valid) =>
      putObjects(scene, valid.objects.map(copyObject), '/objects'),
    );
    this.#scene.closeGaps();
  }

  /** Gives fields to an object, or with `collider` to one of its colliders. It checks for no collision. */
  set(id: Id, fields: SetFields): void {
    const object = this.#validId(id);
    this.#change(validators.SetFields, fields, (scene, valid) => setFields(scene, object, unshare({ ...valid })));
  }

  /** Writes characters over those of an object's bitmap. */
  paint(id: Id, fields: PaintFields): void {
    const object = this.#validId(id);
    this.#change(validators.PaintFields, fields, (scene, valid) => paint(scene, object, valid));
  }

  remove(id: Id): void {
    const object = this.#validId(id);
    this.#scene.remove(this.#scene.get(object, '/object'));
  }

  /** The object as it now stands, or undefined if none has this id. */
  get(id: Id): SceneObject | undefined {
    const body = this.#scene.find(this.#validId(id));
    return body && unshare(writeBody(body, withoutLimits()));
  }

  /** The whole scene as it now stands, with a level's objects and rules written out: ready to store or to send. */
  scene(): WireScene {
    const budget = withoutLimits();
    const objects = this.#scene.bodies(budget).map((body) => unshare(writeBody(body, budget)));
    return { ...copyJson(this.#ruleFields), objects };
  }

  /** Remembers the present state. The cost does not grow with the world. */
  snapshot(): Snapshot {
    return new Snapshot(this.#token, this.#scene.snapshot());
  }

  /** Goes back, or forward, to any snapshot of this world. It costs what differs, and every snapshot stays good. */
  restore(snapshot: Snapshot): void {
    this.#scene.restore(Snapshot.open(snapshot, this.#token));
  }

  #validId(id: Id): Id {
    return this.#read(validators.ObjectField, { object: id }, (_, { object }) => object);
  }

  /** Each call has a whole budget of its own. */
  #read<Argument, Result>(
    validator: Validator<Argument>,
    argument: Argument,
    use: (scene: Scene, valid: Argument) => Result,
  ): Result {
    const scene = this.#scene;
    scene.budget.restart();
    try {
      return withValid(validator, argument, scene.budget, (valid) => use(scene, valid));
    } catch (error) {
      throw withAdvice({ advice: ADVICE }, scene.budget.limits, error);
    }
  }

  #change<Argument, Result>(
    validator: Validator<Argument>,
    argument: Argument,
    use: (scene: Scene, valid: Argument) => Result,
  ): Result {
    const before = this.#scene.snapshot();
    try {
      return this.#read(validator, argument, use);
    } catch (error) {
      this.#scene.restore(before);
      throw error;
    }
  }
}
