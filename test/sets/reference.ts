// The three routes by brute force, in BigInt, for items that are rects without ids.

const millionths = (value) => BigInt(Math.sign(value) * Math.round(Math.abs(value) * 1e6));
const units = (value) => Number(value) / 1e6;
const min = (a, b) => (a - b < 0n ? a : b);
const max = (a, b) => a + b - min(a, b);
const areaOf = ([left, top, right, bottom]) => max(0n, right - left) * max(0n, bottom - top);
const edgesOf = ({ x, y, width, height }) => [x, y, x + width, y + height].map(millionths);
const load = (items) =>
  items.map((item, id) => ({
    id,
    edges: edgesOf(item),
    layer: String(item.layer ?? 'default'),
    score: item.score ?? 0,
  }));
const inTurns = (items) => items.toSorted((a, b) => (a.score === b.score ? 0 : a.score > b.score ? -1 : 1));
const compareFractions = ([a, b], [c, d]) => Number(a * d - c * b);

/** How good a pair is, as a fraction that is larger for the better pair. */
function goodness(measure, { edges: a }, { edges: b }) {
  const common = [max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])];
  if (measure === 'distance')
    return [-(max(0n, common[0] - common[2]) ** 2n + max(0n, common[1] - common[3]) ** 2n), 1n];
  const shared = areaOf(common);
  if (measure === 'iou') return shared ? [shared, areaOf(a) + areaOf(b) - shared] : [0n, 1n];
  const whole = measure === 'shareOfA' ? a : b;
  return areaOf(whole) ? [shared, areaOf(whole)] : [BigInt(whole.every((edge, at) => edge === common[at])), 1n];
}

function passes({ measure = 'iou', above = 0, atLeast, atMost = 0 }, a, b) {
  if (a.layer !== b.layer || a === b) return false;
  const threshold =
    measure === 'distance' ? [-(millionths(atMost) ** 2n), 1n] : [millionths(atLeast ?? above), 1_000_000n];
  const excess = compareFractions(goodness(measure, a, b), threshold);
  return measure === 'distance' || atLeast !== undefined ? excess >= 0 : excess > 0;
}

export function match(request) {
  const { pick = 'all', measure = 'iou' } = request;
  const as = load(request.rects);
  const bs = request.others ? load(request.others) : as;
  const isOncePerPair = pick === 'all' && !request.others && !measure.startsWith('share');
  const pairs = [];
  const taken = new Set();
  for (const a of pick === 'unique' ? inTurns(as) : as) {
    const passing = bs.filter((b) => !taken.has(b) && !(isOncePerPair && b.id < a.id) && passes(request, a, b));
    const tie = (b, c) => (pick === 'unique' ? c.id - b.id : Number(areaOf(b.edges) - areaOf(c.edges)));
    const better = (b, c) => compareFractions(goodness(measure, a, c), goodness(measure, a, b)) || tie(b, c);
    const chosen = pick === 'all' ? passing : passing.sort(better).slice(0, 1);
    for (const b of chosen) pairs.push([a, b]);
    if (pick === 'unique') taken.add(chosen[0]);
  }
  const matched = new Set(pairs.flatMap(([a, b]) => (request.others || pick === 'all' ? [a, b] : [a])));
  const rest = (items) => items.filter((item) => !matched.has(item)).map(({ id }) => id);
  const measureOf = ([part, whole]) =>
    measure === 'distance' ? Math.sqrt(Number(-part)) / 1e6 : Number(part) / Number(whole);
  return {
    matches: pairs
      .sort(([a], [b]) => a.id - b.id)
      .map(([a, b]) => ({ a: a.id, b: b.id, value: measureOf(goodness(measure, a, b)) })),
    unmatched: rest(as),
    unmatchedOthers: request.others ? rest(bs) : [],
  };
}

export function suppress(request) {
  const kept = [];
  const dropped = [];
  for (const a of inTurns(load(request.rects))) {
    const by = kept.find((b) => passes(request, a, b));
    if (by) dropped.push({ id: a.id, by: by.id });
    else kept.push(a);
  }
  return { kept: kept.map(({ id }) => id), dropped };
}

/** Paints the cells of the grid that all edges cut, and reads the runs off its rows. */
export function region({ rects, intersect, subtract = [] }) {
  const lists = [rects, intersect ?? rects, subtract].map((list) => list.map(edgesOf));
  const cuts = (axis) =>
    [...new Set(lists.flat().flatMap((edges) => [edges[axis], edges[axis + 2]]))].sort((a, b) => Number(a - b));
  const [xs, ys] = [cuts(0), cuts(1)];
  const [columnAt, rowAt] = [xs, ys].map((values) => new Map(values.map((value, index) => [value, index])));
  const rows = ys.map(() => new Uint8Array(xs.length));
  lists.forEach((list, part) => {
    for (const [left, top, right, bottom] of list) {
      for (const row of rows.slice(rowAt.get(top), rowAt.get(bottom))) {
        for (let column = columnAt.get(left); column < columnAt.get(right); column++) row[column] |= 1 << part;
      }
    }
  });
  const boxes = [];
  let above = new Map();
  rows.forEach((row, index) => {
    const runs = new Map();
    for (const { 0: run, index: start } of row.join('').matchAll(/3+/g)) {
      const key = `${start} ${run.length}`;
      runs.set(key, above.get(key) ?? boxes[boxes.push([xs[start], ys[index], xs[start + run.length], 0n]) - 1]);
      runs.get(key)[3] = ys[index + 1];
    }
    above = runs;
  });
  const toRect = ([left, top, right, bottom]) => ({
    x: units(left),
    y: units(top),
    width: units(right - left),
    height: units(bottom - top),
  });
  const outer = (edge) => boxes.map((edges) => edges[edge]).reduce(edge < 2 ? min : max);
  return {
    rects: boxes.map(toRect),
    area: Number(boxes.reduce((sum, edges) => sum + areaOf(edges), 0n)) / 1e12,
    bounds: boxes.length > 0 ? toRect([0, 1, 2, 3].map(outer)) : null,
  };
}
