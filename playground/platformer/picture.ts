import type { Recording } from '../../examples/platformer/game.ts';
import { kindOf, MAP, TILE } from '../../examples/platformer/level.ts';
import type { Rect, SceneObject } from '../../src/api/engine.ts';
import { drawMarks, MARK_COLOURS, type Mark } from '../shared/marks.ts';
import type { Surface } from '../shared/surface.ts';
import { drawBursts } from './bursts.ts';
import { ROCK, SPRITES } from './sprites.ts';

const WIDTH = TILE * MAP[0].length;
const HEIGHT = TILE * MAP.length;
/** Rather than draw the level smaller than this, the picture follows the hero. */
const MIN_SCALE = 1.5;

/** One frame of a game, to be drawn. */
export interface FrameView {
  readonly objects: readonly SceneObject[];
  /** The frames up to this one. */
  readonly recording: Recording;
  /** Whether to show the hero's trail through them, which the service has accepted. */
  readonly showsTrail?: boolean;
  readonly marks?: readonly Mark[];
}

export const rectOf = ({ x, y, width = 0, height = 0 }: SceneObject): Rect => ({ x, y, width, height });

export const heroOf = (objects: readonly SceneObject[]): SceneObject =>
  objects.find(({ id }) => id === 'hero') as SceneObject;

export function drawFrame(surface: Surface, { objects, recording, showsTrail, marks = [] }: FrameView): void {
  const context = surface.begin();
  const hero = heroOf(objects);
  const scale = Math.max(MIN_SCALE, Math.min(surface.width / WIDTH, surface.height / HEIGHT));
  const left = offsetOf(surface.width, WIDTH * scale, hero.x * scale);
  const top = offsetOf(surface.height, HEIGHT * scale, hero.y * scale);
  const { input } = recording.findLast(({ input }) => input.left || input.right) ?? {};
  const pose = { frame: recording.length, facing: input?.left ? -1 : 1 };

  context.fillStyle = ROCK;
  context.fillRect(0, 0, surface.width, surface.height);
  context.save();
  context.translate(left, top);
  context.scale(scale, scale);
  drawCave(context);
  if (showsTrail) drawTrail(context, recording, rectOf(hero));
  for (const object of [...objects.filter((other) => other !== hero), hero]) {
    context.save();
    context.translate(object.x, object.y);
    SPRITES[kindOf(object.id)](context, rectOf(object), pose);
    context.restore();
  }
  if (!showsTrail) drawBursts(context, recording);
  context.restore();
  drawMarks(context, marks, ({ x, y, width, height }) => ({
    x: left + x * scale,
    y: top + y * scale,
    width: width * scale,
    height: height * scale,
  }));
}

/** Along one axis: the level in the middle if it fits, and otherwise the hero, as far as the level's ends allow. */
function offsetOf(screen: number, level: number, hero: number): number {
  const spare = screen - level;
  return spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, screen / 2 - hero));
}

function drawCave(context: CanvasRenderingContext2D): void {
  const air = context.createLinearGradient(0, 0, 0, HEIGHT);
  air.addColorStop(0, '#0b1020');
  air.addColorStop(1, '#141b30');
  context.fillStyle = air;
  context.fillRect(1, 1, WIDTH - 2, HEIGHT - 2);
  context.fillStyle = '#ffffff12';
  for (let x = TILE; x < WIDTH; x += TILE)
    for (let y = TILE; y < HEIGHT; y += TILE) context.fillRect(x - 0.5, y - 0.5, 1, 1);
}

function drawTrail(context: CanvasRenderingContext2D, recording: Recording, { width, height }: Rect): void {
  context.fillStyle = MARK_COLOURS.good;
  context.beginPath();
  for (const { hero } of recording.filter((_, frame) => frame % 2 === 0).map(({ outcome }) => outcome))
    context.rect(hero.x + width / 2 - 0.6, hero.y + height / 2 - 0.6, 1.2, 1.2);
  context.fill();
}
