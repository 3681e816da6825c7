import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { seeded } from '../../harness/random.ts';
import type { Item, SuppressRequest } from '../../src/api/engine.ts';
import { interleaved } from '../support/measure.ts';
import { figure } from '../support/report.ts';
import { hitbox, race, type Timed, timed } from './race.ts';

const PYTHON = process.env.PYTHON ?? 'python3';
const HOW_TO_GET_OPENCV =
  'OpenCV is missing. Run `python3 -m venv ~/opencv && ~/opencv/bin/pip install opencv-python-headless`, ' +
  'then `PYTHON=~/opencv/bin/python npm run bench:sets`';

/** What a detector gives: many boxes around each thing. Edges and scores are exact in OpenCV's floats too. */
function detections(count: number, clusters: number): Item[] {
  const random = seeded(clusters);
  const side = 150 * Math.sqrt(clusters);
  const things = Array.from({ length: clusters }, () => [
    side * random(),
    side * random(),
    40 + 60 * random(),
    40 + 60 * random(),
  ]);
  const jitter = (value: number): number => Math.round(64 * (value + 16 * (random() - 0.5))) / 64;
  return Array.from({ length: count }, (_, index) => ({
    bbox: things[index % clusters].map(jitter),
    score: Math.fround(0.01 + 0.99 * random()),
  }));
}

export async function raceSuppress(count: number, clusters: number, rounds: number): Promise<string[]> {
  const work = `\`suppress\`, ${figure(count)} boxes in ${figure(clusters)} clusters`;
  const request: SuppressRequest = { rects: detections(count, clusters), format: 'xywh', above: 0.5 };
  const ours = timed(() => hitbox.suppress(request).kept);

  const version = spawnSync(PYTHON, ['-c', 'import cv2; print(cv2.__version__)'], { encoding: 'utf8' });
  if (version.status !== 0) {
    const alone = await interleaved({ ours: () => ours().milliseconds }, rounds);
    return [work, figure(alone.ours), HOW_TO_GET_OPENCV, '', '', ''];
  }

  const python = spawn(PYTHON, [fileURLToPath(new URL('nms-boxes.py', import.meta.url))], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  python.stdin.write(`${JSON.stringify(request)}\n`);
  const theirs = async (): Promise<Timed> => {
    python.stdin.write('\n');
    return JSON.parse((await lines.next()).value);
  };
  try {
    return await race({
      work,
      ours,
      against: `\`NMSBoxes\` of OpenCV ${version.stdout.trim()}, from Python`,
      theirs,
      rounds,
    });
  } finally {
    python.stdin.end();
  }
}
