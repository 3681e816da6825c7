import type { RenderRequest } from '../../schemas/render.ts';
import type { Stopped } from '../../schemas/results.ts';
import { runInScene } from '../engine/commands/run.ts';
import { type Box, box, contains, grown, union } from '../engine/geometry/box.ts';
import { type BodyOverlap, findOverlaps } from '../engine/queries/overlaps.ts';
import type { Body } from '../engine/scene/body.ts';
import { type Collider, isOneRect } from '../engine/scene/collider.ts';
import type { Wall } from '../engine/scene/rules.ts';
import type { Scene } from '../engine/scene/scene.ts';
import { Refusal } from '../errors/refusal.ts';
import { drawFigure, type Figure, figuresOf } from './figures.ts';
import { historyOf } from './history.ts';
import { drawLabels } from './labels.ts';
import { drawLegend, drawNotice, LEGEND_HEIGHT, NOTICE_HEIGHT, STYLES, type Style } from './legend.ts';
import { element, picture, rectangle } from './svg.ts';
import { drawTrail, recordTrails } from './trails.ts';
import { View, WIDTH } from './view.ts';

/** In pixels. It keeps a union's outline clear of the outlines inside it. */
const UNION_ROOM = 3;
/** Its intersection and its union. */
const SHAPES_PER_PAIR = 2;

export function renderScene(scene: Scene, request: RenderRequest): string {
  const { budget, rules } = scene;
  const { touching } = request;
  const trails = recordTrails(scene);
  const { history, result: stopped } = historyOf(scene, () => play(scene, request));
  const now = figuresOf(scene.bodies(), budget);
  const then = figuresOf(
    history.flatMap(({ original, body }) => (original && !looksAlike(original, body) ? [original] : [])),
    budget,
  );
  const removed = figuresOf(
    history.flatMap(({ body, isRemoved }) => (isRemoved ? [body] : [])),
    budget,
  );
  const byIndex = new Map([...now, ...removed].map((figure) => [figure.body.sceneIndex, figure]));
  const figureOf = ({ sceneIndex }: Body): Figure => byIndex.get(sceneIndex) as Figure;
  const pairs = findOverlaps(scene, { touching }, (pair) => pair, SHAPES_PER_PAIR);
  budget.charge(300 * pairs.length);
  const styles = stylesOf(pairs, figureOf);

  const view = new View(regionOf([...now, ...then, ...removed], rules.walls));
  const group = (style: Style, shapes: string[]): string =>
    element('g', { class: style, ...STYLES[style] }, shapes.join(''));
  const draw = (figure: Figure): string => drawFigure(figure, view, budget);
  const figures = (style: Style): string =>
    group(style, now.filter((figure) => (styles.get(figure) ?? 'clear') === style).map(draw));
  const drawWay = (original: Body | undefined, body: Body): string => {
    const [way = [], figure] = [trails.get(body.sceneIndex), byIndex.get(body.sceneIndex)];
    if (!figure || way.length === 0 || (original && looksAlike(original, body))) return '';
    return drawTrail(original ? [original, ...way] : way, figure.extent, view);
  };
  const legend: Style[] = ['clear', 'intersects', 'contained', 'intersection', 'union'];
  if (then.length > 0) legend.push('before');
  if (removed.length > 0) legend.push('removed');
  if (rules.walls.length > 0) legend.push('bounds');

  const legendBottom = view.height + LEGEND_HEIGHT;
  return picture(WIDTH, legendBottom + (stopped ? NOTICE_HEIGHT : 0), [
    group(
      'bounds',
      rules.walls.map((wall) => drawWall(wall, view)),
    ),
    group('before', then.map(draw)),
    figures('clear'),
    figures('intersects'),
    group(
      'intersection',
      pairs.map(({ intersection }) => rectangle(view.box(intersection))),
    ),
    // Over the white, which would hide all of it.
    figures('contained'),
    group(
      'union',
      pairs.map((pair) => rectangle(grown(view.box(pair.union), UNION_ROOM), { fill: 'none' })),
    ),
    ...(removed.length > 0 ? [group('removed', removed.map(draw))] : []),
    history.map(({ original, body }) => drawWay(original, body)).join(''),
    drawLabels([...now, ...removed].map(({ body, extent }) => ({ id: body.id, place: view.box(extent) }))),
    drawLegend(legend, view.height),
    ...(stopped ? [drawNotice(whyStopped(stopped, request), legendBottom)] : []),
  ]);
}

function whyStopped({ index, differs }: Stopped, { moves }: RenderRequest): string {
  return `Stopped at /${moves ? 'moves' : 'commands'}/${index}. Not as expected: ${differs.join(', ')}.`;
}

function play(scene: Scene, { moves, commands }: RenderRequest): Stopped | undefined {
  if (moves && commands) {
    throw new Refusal('invalid_request', 'Give "moves" or "commands", not both. Moves are commands too.', {
      pointer: '/commands',
    });
  }
  return runInScene(
    scene,
    { commands: moves ?? commands ?? [], only: { events: [] }, changed: false },
    moves ? 'moves' : 'commands',
  ).stopped;
}

/** A `set` gives an object new colliders even where it leaves their shapes as they were. */
function looksAlike(a: Body, b: Body): boolean {
  const isAlike = (collider: Collider, other: Collider): boolean =>
    contains(collider, other) &&
    contains(other, collider) &&
    collider.bitmap === other.bitmap &&
    collider.active === other.active;
  const hasSameShape =
    a.colliders.length === b.colliders.length &&
    a.colliders.every((collider, index) => isAlike(collider, b.colliders[index]));
  return a.isAt(b) && a.isRotated === b.isRotated && hasSameShape;
}

function stylesOf(pairs: readonly BodyOverlap[], figureOf: (body: Body) => Figure): Map<Figure, Style> {
  const styles = new Map<Figure, Style>();
  const judge = (figure: Figure, { colliders, extent }: Figure): void => {
    if (isOneRect(colliders) && contains(extent, figure.extent)) styles.set(figure, 'contained');
    else if (!styles.has(figure)) styles.set(figure, 'intersects');
  };
  for (const { a, b } of pairs) {
    judge(figureOf(a), figureOf(b));
    judge(figureOf(b), figureOf(a));
  }
  return styles;
}

function regionOf(figures: readonly Figure[], walls: readonly Wall[]): Box {
  let region = figures.reduce<Box | undefined>((all, { extent }) => union(all, extent), undefined) ?? box(0, 0, 0, 0);
  for (const { direction, at } of walls) {
    const { left, top } = region;
    region = union(region, direction.axis === 'x' ? box(at, top, at, top) : box(left, at, left, at));
  }
  return region;
}

/** A band on the far side of the wall, from edge to edge of the picture. */
function drawWall({ direction, at }: Wall, view: View): string {
  const band = box(-2, -2, WIDTH + 2, view.height);
  band[direction.back] = view[direction.axis](at);
  band[direction.front] = band[direction.back] + 10 * direction.sign;
  return rectangle(band);
}
