/**
 * Non-maximum suppression as it is usually written: by falling score, each box
 * that is still there strikes out the later ones that overlap it too much. `corners` are runs of x1, y1, x2, y2.
 */
export function greedyLoop(corners: Float64Array, scores: Float64Array, above: number): number[] {
  const order = Uint32Array.from(scores.keys()).sort((a, b) => scores[b] - scores[a] || a - b);
  const boxes = new Float64Array(corners.length);
  order.forEach((box, rank) => {
    for (let edge = 0; edge < 4; edge++) boxes[4 * rank + edge] = corners[4 * box + edge];
  });
  const isDropped = new Uint8Array(order.length);
  const kept: number[] = [];
  for (let best = 0; best < order.length; best++) {
    if (isDropped[best]) continue;
    kept.push(order[best]);
    strikeOut(boxes, best, above, isDropped);
  }
  return kept;
}

function strikeOut(boxes: Float64Array, best: number, above: number, isDropped: Uint8Array): void {
  const [left, top, right, bottom] = boxes.subarray(4 * best, 4 * best + 4);
  const area = (right - left) * (bottom - top);
  for (let other = best + 1; other < isDropped.length; other++) {
    const at = 4 * other;
    // One test that nearly always fails is several times as quick as separate ones that the processor cannot predict.
    if (isDropped[other] | +(boxes[at] >= right) | +(boxes[at + 2] <= left)) continue;
    const width = Math.min(right, boxes[at + 2]) - Math.max(left, boxes[at]);
    const shared = width * (Math.min(bottom, boxes[at + 3]) - Math.max(top, boxes[at + 1]));
    const otherArea = (boxes[at + 2] - boxes[at]) * (boxes[at + 3] - boxes[at + 1]);
    if (shared > above * (area + otherArea - shared)) isDropped[other] = 1;
  }
}
