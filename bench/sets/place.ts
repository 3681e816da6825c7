import RBush, { type BBox } from 'rbush';
import { seeded } from '../../harness/random.ts';
import type { Candidate, Command, PlaceAnswer, Rect } from '../../src/api/engine.ts';
import { figure } from '../support/report.ts';
import { hitbox, race, timed } from './race.ts';

interface Label extends Rect {
  readonly score: number;
  readonly candidates: Candidate[];
}

/** Names of towns, each of which may go to any corner of its dot. The map is too full for some. */
function labels(count: number): Label[] {
  const random = seeded(count);
  const below = (limit: number): number => Math.floor(limit * random());
  const side = 45 * Math.sqrt(count);
  return Array.from({ length: count }, () => {
    const [x, y, width, height] = [below(side), below(side), 30 + below(60), 12];
    const candidates = [y - 2 - height, y + 2].flatMap((top) =>
      [x + 2, x - 2 - width].map((left) => ({ x: left, y: top })),
    );
    return { x, y, width, height, score: random(), candidates };
  });
}

export function raceLabels(count: number): Promise<string[]> {
  const rects = labels(count);
  return race({
    work: `\`place\`, ${figure(count)} labels with four candidates each`,
    ours: timed(() => hitbox.place({ rects })),
    against: 'a loop over rbush',
    theirs: timed(() => placeWithRbush(rects)),
    rounds: 41,
    target: 1,
  });
}

function placeWithRbush(rects: readonly Label[]): PlaceAnswer {
  const tree = new RBush<BBox>();
  const answer: PlaceAnswer = { placed: [], unplaced: [] };
  for (const id of [...rects.keys()].sort((a, b) => rects[b].score - rects[a].score)) {
    const { width, height, candidates } = rects[id];
    // To rbush, boxes that touch collide. These have whole edges, so one unit less makes that an overlap.
    const boxAt = ({ x, y }: Candidate): BBox => ({ minX: x, minY: y, maxX: x + width - 1, maxY: y + height - 1 });
    const free = candidates.find((candidate) => !tree.collides(boxAt(candidate)));
    if (free) {
      tree.insert(boxAt(free));
      answer.placed.push({ id, x: free.x, y: free.y });
    } else {
      answer.unplaced.push(id);
    }
  }
  return answer;
}

export function racePile(count: number, sizes: 'one size' | 'many sizes'): Promise<string[]> {
  const random = seeded(count);
  const size = (): number => (sizes === 'one size' ? 16 : 8 + Math.floor(24 * random()));
  const rects = Array.from({ length: count }, (_, id) => ({ id, x: 0, y: 0, width: size(), height: size() }));
  const commands = rects.flatMap((rect): Command[] => [
    { action: 'put', objects: [rect] },
    { action: 'separate', object: rect.id },
  ]);
  const separateEach = () =>
    hitbox.run({ scene: { objects: [] }, commands, events: false }, { limits: { milliseconds: 120_000 } });
  return race({
    work: `\`place\`, ${figure(count)} boxes of ${sizes} that all want one spot`,
    ours: timed(() => hitbox.place({ rects }).placed),
    against: 'a `put` and a `separate` for each',
    theirs: timed(() => separateEach().changed?.map(({ id, x, y }) => ({ id, x, y }))),
    rounds: 3,
    target: 5,
  });
}
