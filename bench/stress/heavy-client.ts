// Loops requests of a million rects for as long as its parent wants. It is a process of its own, so that its pauses are
// not taken for the service's.

import { ask, BINARY, bytesOf, JSON_TYPE } from '../../harness/client.ts';
import { rectsOf, toBinary } from '../../harness/rect-layouts.ts';

const [origin, format] = process.argv.slice(2);

function request(): [Buffer, Record<string, string>] {
  // In whole units, since the body limit has no room for a million with decimals.
  const { round } = Math;
  const rects = rectsOf('uniform', 1_000_000).map(({ x, y, width, height }) => ({
    x: round(x),
    y: round(y),
    width: round(width),
    height: round(height),
  }));
  return format === 'JSON' ? [bytesOf({ rects }), JSON_TYPE] : [toBinary(rects), BINARY];
}

const [body, headers] = request();
while (process.connected) {
  await ask(`${origin}/v1/rects/pairs`, body, headers);
  process.send?.('answered');
}
