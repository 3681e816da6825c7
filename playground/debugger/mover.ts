// The chosen object, whose reach and paths are shown, and the fields with which it is chosen and given a size.
import { type Command, type NamedRules, Refusal, reach, run, type SceneObject } from '../../src/api/engine.ts';
import { findSpawn, objectsCalled, type Size, startsOn } from '../../src/check/player.ts';
import { withChanges } from '../shared/objects.ts';
import { byId } from '../shell/dom.ts';
import { type Figure, figureOf, typeNamesOf } from './figures.ts';
import type { Replay, WholeScene } from './replay.ts';

const MAX_SUGGESTIONS = 500;
const MAX_SIZE = 1_000_000;

export interface Mover {
  readonly figure: Figure;
  /** The scene, in which the mover has any size that it was given. */
  readonly scene: WholeScene;
  readonly isResized: boolean;
  /** How many objects have the name that was typed. The mover is the first. */
  readonly matchCount: number;
}

export class MoverFields {
  private readonly name = byId<HTMLInputElement>('mover');
  private readonly sizes = ['mover-width', 'mover-height'].map((id) => byId<HTMLInputElement>(id));

  constructor(onChange: () => void) {
    for (const field of [this.name, ...this.sizes]) field.addEventListener('input', onChange);
  }

  get typed(): string {
    return this.name.value;
  }

  /** Chooses what the request is about, or else the player. A scene that has neither gets no guess. */
  reset(replay: Replay): void {
    const { commands, exploration } = replay.run;
    const { scene } = replay.at(replay.length);
    const moves = commands.filter(({ action }) => ['step', 'sweep', 'rotate', 'separate', 'carry'].includes(action));
    const ids = new Set((exploration ? [exploration] : moves).map((move) => 'object' in move && String(move.object)));
    const moved = scene.objects.filter(({ id }) => ids.has(String(id)));
    const chosen = findSpawn(moved) ?? moved[0] ?? findSpawn(scene.objects);
    this.choose(chosen && figureOf(chosen), scene);
    const names = new Set(scene.objects.slice(0, MAX_SUGGESTIONS).map((object) => figureOf(object).name));
    byId('movers').replaceChildren(...[...names].map((name) => new Option(name)));
  }

  /** Shows the name that the picture shows, unless that would find another object. */
  choose(figure: Figure | undefined, scene: WholeScene): void {
    const isFoundByName = figure && find(scene, figure.name)[0] === figure.object;
    this.name.value = isFoundByName ? figure.name : String(figure?.id ?? '');
    for (const field of this.sizes) field.value = '';
  }

  /** Also shows its own size in the fields, for as long as they are empty. */
  read(scene: WholeScene): Mover | undefined {
    const found = this.typed === '' ? [] : find(scene, this.typed);
    const own = found.length > 0 ? figureOf(found[0]) : undefined;
    // A box's sides are differences of doubles, such as 11.999999999999998.
    const ownSizes = own ? [own.box.width, own.box.height].map((size) => Number(size.toFixed(6))) : [];
    for (const [axis, field] of this.sizes.entries()) field.placeholder = String(ownSizes[axis] ?? '');
    if (!own) return undefined;
    if (this.sizes.some(({ valueAsNumber }) => valueAsNumber > MAX_SIZE))
      throw new Error(`That size is too large. Enter at most ${MAX_SIZE.toLocaleString('en')}.`);
    const [width, height] = this.sizes.map(({ value, placeholder }) => Math.max(0, Number(value || placeholder)));
    const isResized = width !== ownSizes[0] || height !== ownSizes[1];
    const object = isResized ? resized(own, { width, height }, scene) : own.object;
    const objects = isResized ? withChanges(scene.objects, [object]) : scene.objects;
    return { figure: figureOf(object), scene: { ...scene, objects }, isResized, matchCount: found.length };
  }
}

/** An id names one object, so it comes before any name or class. */
function find({ objects }: WholeScene, text: string): WholeScene['objects'] {
  const withId = objects.filter(({ id }) => String(id) === text);
  return withId.length > 0 ? withId : objectsCalled(objects, text.trim());
}

/** It starts where the `check` command would put it: in the likeliest place that is not in a wall. */
function resized({ id, object, box }: Figure, size: Size, scene: WholeScene): SceneObject {
  const { colliders, ...fields } = object;
  const starts = startsOn(box, size).map((rect) => ({ type: colliders?.[0]?.type, ...fields, ...rect }));
  const rules = assumedRules(starts[0], scene);
  const commands = starts.flatMap((start): Command[] => [
    { action: 'put', objects: [start] },
    { action: 'separate', object: id, maxDistance: 0, rules },
  ]);
  const trials = run({ scene, commands }).results.filter((result) => 'blocked' in result);
  return starts.find((_, index) => !trials[index].blocked) ?? starts[0];
}

/** An imported player is a sensor, which nothing blocks. Whoever moves one expects walls to stop it all the same. */
export function assumedRules(object: SceneObject, scene: WholeScene): NamedRules | undefined {
  if (!typeNamesOf(scene).includes('solid')) return undefined;
  try {
    // Its types decide this, so it is asked on its own.
    reach({ scene: { ...scene, objects: [object] }, object: object.id });
  } catch (error) {
    if (error instanceof Refusal && error.code === 'unblockable_mover') return { '*': { solid: 'block' } };
  }
  return undefined;
}
