import type { Rect } from '../schemas/rects.ts';
import { type Random, seeded } from './random.ts';

type Layout = (count: number, random: Random) => (index: number) => Rect;

/** Sixty-fourths are exact both in doubles and in millionths, so that all contestants agree on what touches. */
const snap = (value: number): number => Math.round(64 * value) / 64;
const rect = (x: number, y: number, width: number, height: number): Rect => ({
  x: snap(x),
  y: snap(y),
  width: snap(width),
  height: snap(height),
});

/** The side of a square in which small boxes have about one pair each. */
const sideFor = (count: number): number => 16 * Math.sqrt(count);
const small = (x: number, y: number, random: Random): Rect => rect(x, y, 2 + 18 * random(), 2 + 18 * random());
const bell = (random: Random): number => random() + random() + random() - 1.5;

const uniform: Layout = (count, random) => () => small(sideFor(count) * random(), sideFor(count) * random(), random);

export const SCENES = {
  uniform,
  clustered(count, random) {
    const centres = Array.from({ length: count / 1000 }, () => [
      4 * sideFor(count) * random(),
      4 * sideFor(count) * random(),
    ]);
    return () => {
      const [x, y] = centres[Math.floor(random() * centres.length)];
      return small(x + 200 * bell(random), y + 200 * bell(random), random);
    };
  },
  'touching tiles'(count) {
    const columns = Math.ceil(Math.sqrt(count));
    return (index) => rect(16 * (index % columns), 16 * Math.floor(index / columns), 16, 16);
  },
  'mixed sizes'(count, random) {
    const side = sideFor(count);
    return (index) => {
      const size = index % (count / 10) === 0 ? side / 2 : Math.min(300, 3 / (1 - random()) ** 0.6);
      return rect(side * random(), side * random(), size * (0.5 + random()), size * (0.5 + random()));
    };
  },
  'crossing bars'(count, random) {
    const side = 100 * Math.sqrt(count);
    return (index) => rect(side * random(), side * random(), index % 2 ? 400 : 1, index % 2 ? 1 : 400);
  },
  'long bars in halves'(count, random) {
    const side = 2 * count;
    return (index) => (index % 2 ? rect(0, side * random(), side, 1) : rect(side + 10 + side * random(), 0, 1, side));
  },
  'one column': (count, random) => () => rect(0, 10 * count * random(), 16, 2 + 18 * random()),
  'one far outlier'(count, random) {
    const ordinary = uniform(count, random);
    return (index) => (index === count / 2 ? rect(9e8, 9e8, 10, 10) : ordinary(index));
  },
  'two far clusters'(count, random) {
    const side = sideFor(count / 2);
    return (index) => small((index % 2) * 9e8 + side * random(), (index % 2) * 9e8 + side * random(), random);
  },
} satisfies Record<string, Layout>;

export type SceneName = keyof typeof SCENES;

export function rectsOf(scene: SceneName, count: number): Rect[] {
  const rectAt = SCENES[scene](count, seeded(count));
  return Array.from({ length: count }, (_, index) => rectAt(index));
}

export function toBinary(rects: readonly Rect[]): Buffer {
  const bytes = Buffer.alloc(32 * rects.length);
  rects.forEach(({ x, y, width, height }, index) => {
    for (const [field, value] of [x, y, width, height].entries()) bytes.writeDoubleLE(value, 32 * index + 8 * field);
  });
  return bytes;
}
