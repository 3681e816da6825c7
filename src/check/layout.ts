import { TYPE_COUNT } from '../../schemas/constants/geometry.ts';
import type { Id, Scene } from '../../schemas/scene.ts';
import { isObject } from '../api/input/shape.ts';
import { type Budget, withoutLimits } from '../engine/budget.ts';
import { hasArea, toRect } from '../engine/geometry/box.ts';
import { extentOf } from '../engine/scene/body.ts';
import { loadScene } from '../engine/scene/load-scene.ts';
import { type Figure, figuresOf } from '../render/figures.ts';
import { namesOf } from './player.ts';
import type { Located } from './verdict.ts';

/** Where the objects of a scene lie, for messages and pictures. The scene has passed its limits before. */
export class Layout {
  readonly budget: Budget = withoutLimits();
  /** The types that block a solid player. A scene's rules may add some of its own. */
  readonly wallTypes: number[];
  /** What the player can meet, each object with only its colliders of that kind. */
  readonly walls: readonly Figure[];
  readonly sensors: readonly Figure[];
  /** How many sensors lie on other layers than the player. */
  readonly sensorsElsewhere: number;
  private readonly figures: ReadonlyMap<Id, Figure>;

  constructor(wire: Scene, player: Id | undefined) {
    const scene = loadScene(wire, this.budget, new Map());
    const { rules } = scene;
    const [solid, sensor] = [rules.typeOf('solid', ''), rules.typeOf('sensor', '')];
    const figures = figuresOf(scene.bodies(), this.budget);
    const own = figures.find(({ body }) => body.id === player);
    const canMeet = (figure: Figure): boolean => !own || (figure !== own && figure.body.layer === own.body.layer);
    const sensors = this.withOnly(figures, [sensor]);
    this.wallTypes = [...Array(TYPE_COUNT).keys()].filter((type) => rules.between(solid, type) === 'block');
    this.walls = this.withOnly(figures.filter(canMeet), this.wallTypes);
    this.sensors = sensors.filter(canMeet);
    this.sensorsElsewhere = sensors.length - this.sensors.length;
    this.figures = new Map(figures.map((figure) => [figure.body.id, figure]));
  }

  /** An object that fills nothing, such as an empty tile layer, has no place and is given 0, 0. */
  locate(id: Id): Located {
    const figure = this.figures.get(id);
    return figure ? locate(figure) : { id, x: 0, y: 0, width: 0, height: 0 };
  }

  hasArea(id: Id): boolean {
    return this.figures.get(id)?.colliders.some(hasArea) ?? false;
  }

  private withOnly(figures: readonly Figure[], types: readonly number[]): Figure[] {
    return figures.flatMap(({ body, colliders: all }) => {
      const colliders = all.filter(({ type }) => types.includes(type));
      const extent = extentOf(body, colliders, this.budget);
      return extent ? [{ body, colliders, extent }] : [];
    });
  }
}

export function locate({ body: { id, source }, extent }: Figure): Located {
  const { data } = source;
  const level = isObject(data) && typeof data.level === 'string' ? data.level : undefined;
  return { id, name: namesOf(source)[0], level, ...toRect(extent) };
}
