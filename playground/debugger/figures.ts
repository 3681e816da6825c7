// What the debugger knows about an object for drawing and naming it.
import type { Rect, Scene, SceneObject } from '../../src/api/engine.ts';
import { namesOf } from '../../src/check/player.ts';
import { boxAround, type Id, type Shape, shapesOf } from '../shared/objects.ts';

const DEFAULT_TYPE_NAMES = ['solid', 'pushable', 'sensor'];
const TYPE_COLOURS = ['#8394b5', '#e0a254', '#3dd6e8', '#b48cf2', '#f27fc0', '#b5d94c', '#ff7a45', '#6f7dff'];

export interface Figure {
  readonly id: Id;
  readonly name: string;
  /** What to count it under in a list: its name, or else the editor's layer that it came from. */
  readonly group: string;
  readonly object: SceneObject;
  readonly shapes: readonly Shape[];
  readonly box: Rect;
}

/** An object that a step leaves alone stays the same object, so a large level is taken apart once. */
const figures = new WeakMap<SceneObject, Figure>();

export function figureOf(object: SceneObject): Figure {
  const known = figures.get(object);
  if (known) return known;
  const { id, x, y } = object;
  const shapes = shapesOf(object);
  const figure = {
    id,
    ...labelsOf(object),
    object,
    shapes,
    box: boxAround(shapes) ?? { x, y, width: 0, height: 0 },
  };
  figures.set(object, figure);
  return figure;
}

/** An editor's objects have numbers or UUIDs for ids, and their names in `data`. */
function labelsOf(object: SceneObject): Pick<Figure, 'name' | 'group'> {
  const { id, data } = object;
  const { layer } = (data ?? {}) as Record<string, unknown>;
  const unnamed = typeof id === 'number' && typeof layer === 'string' ? `unnamed in ${layer}` : String(id);
  const [given] = namesOf(object);
  return { name: given ?? String(id), group: given ?? unnamed };
}

export type FindFigure = (id: Id) => Figure | undefined;

export function figureFinder(objects: readonly SceneObject[]): FindFigure {
  const byKey = new Map(objects.map((object) => [String(object.id), object]));
  return (id) => {
    const object = byKey.get(String(id));
    return object && figureOf(object);
  };
}

export const typeNamesOf = ({ typeNames = DEFAULT_TYPE_NAMES, extraTypes = [] }: Scene): string[] => [
  ...new Set([...typeNames, ...extraTypes]),
];

/** As the service reads it: the exact name, else the name in another letter case, else an index written as text. */
function indexOfType(type: string, names: readonly string[]): number {
  if (names.includes(type)) return names.indexOf(type);
  const index = names.findIndex((name) => name.toLowerCase() === type.toLowerCase());
  return index >= 0 ? index : Number(type);
}

/** The name and colour of a type, which a collider may give by its index or by its name. */
export function styleOfType(type: Shape['type'], scene: Scene): { name: string; colour: string } {
  const names = typeNamesOf(scene);
  const index = typeof type === 'number' ? type : indexOfType(type, names);
  // Steps of the golden angle keep any number of further hues apart.
  return { name: names[index] ?? `type ${index}`, colour: TYPE_COLOURS[index] ?? `hsl(${index * 137.5} 70% 65%)` };
}
