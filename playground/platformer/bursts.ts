// Sparks where something has just vanished. They follow from the recording alone, so they need no state.
import type { Recording } from '../../examples/platformer/game.ts';
import { kindOf, OBJECTS } from '../../examples/platformer/level.ts';
import { consequences, START } from '../../examples/platformer/rules.ts';

const FRAMES = 20;
const SPARKS = 10;
const RADIUS = 16;
const COLOURS: Readonly<Record<string, string | undefined>> = { coin: '#ffc53d', brick: '#e2704a', hero: '#f0554f' };

export function drawBursts(context: CanvasRenderingContext2D, recording: Recording): void {
  for (const [age, { input, outcome }] of recording.slice(-FRAMES).reverse().entries()) {
    const edited = consequences(START, input, outcome).edits.map(({ object }) => object);
    for (const object of OBJECTS.filter(({ id }) => edited.includes(id))) {
      const colour = COLOURS[kindOf(object.id)];
      const { x, y, width = 0, height = 0 } = object.id === 'hero' ? { ...object, ...outcome.hero } : object;
      if (colour) drawBurst(context, colour, x + width / 2, y + height / 2, age / FRAMES);
    }
  }
}

function drawBurst(context: CanvasRenderingContext2D, colour: string, x: number, y: number, progress: number): void {
  const [distance, size] = [RADIUS * Math.sqrt(progress), 3 * (1 - progress)];
  context.fillStyle = colour;
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (2 * Math.PI * spark) / SPARKS;
    context.fillRect(x + distance * Math.cos(angle) - size / 2, y + distance * Math.sin(angle) - size / 2, size, size);
  }
}
