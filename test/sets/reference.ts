// The routes on sets by brute force, in BigInt, for items that are rects without ids.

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
    candidates: item.candidates,
    score: item.score ?? 0,
  }));
const toRect = ([left, top, right, bottom]) => ({
  x: units(left),
  y: units(top),
  width: units(right - left),
  height: units(bottom - top),
});
const around = (boxes) =>
  boxes.length > 0
    ? toRect([min, min, max, max].map((pick, edge) => boxes.map((edges) => edges[edge]).reduce(pick)))
    : null;
const byScore = (items) => items.toSorted((a, b) => (a.score === b.score ? 0 : a.score > b.score ? -1 : 1));
const compareFractions = ([a, b], [c, d]) => Number(a * d - c * b);

/** How good a pair is, as a fraction that is larger for the better pair. */
function goodness(measure, { edges: a }, { edges: b }) {
  const common = [max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])];
  if (measure === 'distance')
    return [-(max(0n, common[0] - common[2]) ** 2n + max(0n, common[1] - common[3]) ** 2n), 1n];
  const shared = areaOf(common);
  if (measure === 'iou') return shared ? [shared, areaOf(a) + areaOf(b) - shared] : [0n, 1n];
  const shareOf = (whole) =>
    areaOf(whole) ? [shared, areaOf(whole)] : [BigInt(whole.every((edge, at) => edge === common[at])), 1n];
  if (measure !== 'coverage') return shareOf(measure === 'shareOfA' ? a : b);
  return compareFractions(shareOf(a), shareOf(b)) > 0 ? shareOf(a) : shareOf(b);
}

/** The double nearest to a fraction, by way of its decimal digits. */
const nearest = ([part, whole]) => Number(`${(part * 10n ** 120n) / whole}e-120`);

function passes({ measure = 'iou', above = 0, atLeast, atMost = 0 }, a, b) {
  if (a.layer !== b.layer || a === b) return false;
  const fraction = goodness(measure, a, b);
  if (measure === 'distance') return -fraction[0] <= millionths(atMost) ** 2n;
  return fraction[0] > 0n && (atLeast === undefined ? nearest(fraction) > above : nearest(fraction) >= atLeast);
}

export function match(request) {
  const { pick = 'all', measure = 'iou' } = request;
  const as = load(request.rects);
  const bs = request.others ? load(request.others) : as;
  const isOncePerPair = pick === 'all' && !request.others && !measure.startsWith('share');
  const pairs = [];
  const taken = new Set();
  for (const a of pick === 'unique' ? byScore(as) : as) {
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
    measure === 'distance' ? Math.sqrt(Number(-part)) / 1e6 : nearest([part, whole]);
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
  for (const a of byScore(load(request.rects))) {
    const by = kept.find((b) => passes(request, a, b));
    if (by) dropped.push({ id: a.id, by: by.id });
    else kept.push(a);
  }
  return { kept: kept.map(({ id }) => id), dropped };
}

export function group(request) {
  const { gap } = request;
  const isNear = ({ edges: a }, { edges: b }, axis, maxGap = 0) =>
    max(a[axis], b[axis]) - min(a[axis + 2], b[axis + 2]) <= millionths(maxGap);
  const isLinked = (a, b) =>
    gap
      ? a.layer === b.layer && isNear(a, b, 0, gap.x) && isNear(a, b, 1, gap.y)
      : passes(request, a, b) || passes(request, b, a);
  const left = new Set(load(request.rects));
  const groups = [];
  for (const first of left) {
    left.delete(first);
    const members = [first];
    for (const member of members) {
      for (const other of left) if (isLinked(member, other) && left.delete(other)) members.push(other);
    }
    groups.push({
      ids: members.map(({ id }) => id).sort((a, b) => a - b),
      bounds: around(members.map(({ edges }) => edges)),
    });
  }
  return { groups };
}

/** On each axis, the nearest free position is where the item is, or flush with something. It tries them all. */
export function place({ rects, others = [], within, gap = 0, maxDistance }) {
  const taken = load(others);
  const room = within && edgesOf(within);
  const margin = millionths(gap);
  const answer = { placed: [], unplaced: [] };
  for (const { id, edges, layer, candidates } of byScore(load(rects))) {
    const obstacles = taken
      .filter((other) => other.layer === layer)
      .map((other) => other.edges.map((edge, at) => (at < 2 ? edge - margin : edge + margin)));
    const moved = ([dx, dy]) => edges.map((edge, at) => edge + (at % 2 ? dy : dx));
    const isFree = (a) =>
      (!room || (room[0] <= a[0] && room[1] <= a[1] && a[2] <= room[2] && a[3] <= room[3])) &&
      !obstacles.some((b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]);
    const stops = (axis) => [
      ...new Set([
        0n,
        ...obstacles.flatMap((b) => [b[axis] - edges[axis + 2], b[axis + 2] - edges[axis]]),
        ...(room ? [room[axis] - edges[axis], room[axis + 2] - edges[axis + 2]] : []),
      ]),
    ];
    const ys = stops(1);
    const shifts =
      candidates?.map(({ x, y }) => [millionths(x) - edges[0], millionths(y) - edges[1]]) ??
      stops(0)
        .flatMap((dx) => ys.map((dy) => [dx, dy, dx * dx + dy * dy]))
        .filter(([, , square]) => maxDistance === undefined || square <= millionths(maxDistance) ** 2n)
        .sort((a, b) => Number(a[2] - b[2] || a[1] - b[1] || a[0] - b[0]));
    const shift = shifts.find((each) => isFree(moved(each)));
    if (shift) {
      taken.push({ layer, edges: moved(shift) });
      answer.placed.push({ id, x: units(edges[0] + shift[0]), y: units(edges[1] + shift[1]) });
    } else answer.unplaced.push(id);
  }
  return answer;
}

export function region({ rects, intersect, subtract }) {
  const givesLayer = (list) => list?.some((item) => item.layer !== undefined);
  const nameOf = (item) => String(item.layer ?? 'default');
  const layers = [...new Set(rects.map(nameOf))].map((name) => {
    const own = (list) => (givesLayer(list) ? list.filter((item) => nameOf(item) === name) : list);
    return { layer: own(rects)[0].layer ?? 'default', boxes: boxesOfRegion(own(rects), own(intersect), own(subtract)) };
  });
  const extentOf = (boxes) => ({
    area: nearest([boxes.reduce((sum, edges) => sum + areaOf(edges), 0n), 10n ** 12n]),
    bounds: around(boxes),
  });
  const isLayered = [rects, intersect, subtract].some(givesLayer);
  return {
    rects: layers.flatMap(({ layer, boxes }) =>
      boxes.map((edges) => ({ ...toRect(edges), ...(isLayered && { layer }) })),
    ),
    ...extentOf(layers.flatMap(({ boxes }) => boxes)),
    ...(isLayered && { layers: layers.map(({ layer, boxes }) => ({ layer, ...extentOf(boxes) })) }),
  };
}

/** Paints the cells of the grid that all edges cut, and reads the runs off its rows. */
function boxesOfRegion(rects, intersect, subtract = []) {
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
  return boxes;
}
