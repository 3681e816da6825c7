// What the scene asks about its rectangles, and how each answer is shown.
import type {
  CompareAnswer,
  Comparison,
  GroupAnswer,
  PlaceAnswer,
  Rect,
  RegionAnswer,
  SuppressAnswer,
} from '../../src/api/engine.ts';
import { grown } from '../shared/objects.ts';
import { byId, svg } from '../shell/dom.ts';
import { formatCount } from '../shell/format.ts';
import { call } from '../shell/service.ts';
import { type Editor, type Item, visible } from './editor.ts';

export interface ViewResult {
  readonly facts: Readonly<Record<string, string | number>>;
  /** The class that gives a rectangle its colour. */
  styleOf(item: Item): string | undefined;
  readonly overlay: readonly SVGElement[];
  /** The classes that need explaining. */
  readonly legend: readonly string[];
}

const UNION_PADDING = 5;

const ask = <Answer>(route: string, request: unknown): Promise<Answer> => call(`v1/rects/${route}`, request);
const field = (id: string): HTMLInputElement => byId(id);
const withIds = (items: readonly Item[]): (Rect & { id: string })[] =>
  items.map(({ name, rect }) => ({ id: name, ...rect }));
const outline = (style: string, rect: Rect): SVGElement => svg('rect', { class: style, ...visible(rect) });

/** Every pair, for the colours. The facts are about the two that were touched last. */
async function compare({ items, recent }: Editor): Promise<ViewResult> {
  const pairs = items.flatMap((a, index) => items.slice(index + 1).map((b) => ({ a, b })));
  const chosen = pairs.findIndex(({ a, b }) => recent.indexOf(a) + recent.indexOf(b) === 1);
  const request = { pairs: pairs.map(({ a, b }) => ({ a: a.rect, b: b.rect })), touching: field('touching').checked };
  const { results } = await ask<CompareAnswer>('compare', request);
  const { relation, intersects, iou, distance, separation, union } = results[chosen];
  const { a, b } = pairs[chosen];
  return {
    facts: {
      [`${a.name} and ${b.name}`]: relation,
      intersects: String(intersects),
      ...(relation === 'disjoint' ? { distance } : { IoU: iou.toFixed(3) }),
      [`to free ${a.name}`]: separation.dx || separation.dy ? `move it by ${separation.dx}, ${separation.dy}` : '',
    },
    styleOf(item) {
      const styles = pairs.map(({ a, b }, index) => (a === item || b === item) && styleIn(results[index], a === item));
      return ['contained', 'overlapping', 'touching'].find((style) => styles.includes(style));
    },
    overlay: [
      outline('union', grown(union, UNION_PADDING)),
      ...results.flatMap(({ relation, intersection }) =>
        intersection
          ? outline(['overlapping', 'touching'].includes(relation) ? 'shared' : 'contained', intersection)
          : [],
      ),
    ],
    legend: ['overlapping', 'touching', 'contained', 'shared', 'union'],
  };
}

function styleIn({ relation, intersects, within, contains }: Comparison, isA: boolean): string | undefined {
  if (!intersects) return undefined;
  return (isA ? within : contains) ? 'contained' : relation === 'touching' ? 'touching' : 'overlapping';
}

async function region({ items, recent }: Editor): Promise<ViewResult> {
  const cut = field('subtract').checked ? recent[0] : undefined;
  const request = { rects: items.filter((item) => item !== cut).map(({ rect }) => rect), subtract: cut && [cut.rect] };
  const { rects, area, bounds } = await ask<RegionAnswer>('region', request);
  return {
    facts: {
      area: area.toLocaleString('en'),
      'made of': formatCount(rects.length, 'rect'),
      bounds: bounds ? `${bounds.width} × ${bounds.height}` : 'none',
    },
    styleOf: () => 'faded',
    overlay: rects.map((rect) => outline('covered', rect)),
    legend: ['covered'],
  };
}

/** No scores are sent, so the earlier letter wins. */
async function suppress({ items }: Editor): Promise<ViewResult> {
  const request = { rects: withIds(items), above: field('threshold').valueAsNumber };
  const { kept, dropped } = await ask<SuppressAnswer>('suppress', request);
  return {
    facts: {
      kept: kept.join(', '),
      dropped: dropped.map(({ id, by }) => `${id} by ${by}`).join(', ') || 'none',
    },
    styleOf: ({ name }) => (kept.includes(name) ? 'kept' : 'dropped'),
    overlay: [],
    legend: ['kept', 'dropped'],
  };
}

async function group({ items }: Editor): Promise<ViewResult> {
  const gap = field('group-gap').valueAsNumber;
  const { groups } = await ask<GroupAnswer>('group', { rects: withIds(items), gap: { x: gap, y: gap } });
  const joined = groups.filter(({ ids }) => ids.length > 1);
  return {
    facts: { groups: groups.map(({ ids }) => ids.join(' + ')).join(', ') },
    styleOf: ({ name }) => (joined.some(({ ids }) => ids.includes(name)) ? 'grouped' : 'alone'),
    overlay: joined.map(({ bounds }) => outline('bounds', grown(bounds, UNION_PADDING))),
    legend: ['grouped', 'alone', 'bounds'],
  };
}

/** No scores are sent, so the earlier letter keeps its place. */
async function place({ items, view }: Editor): Promise<ViewResult> {
  const request = { rects: withIds(items), within: view, gap: field('place-gap').valueAsNumber };
  const { placed, unplaced } = await ask<PlaceAnswer>('place', request);
  const moves = placed.flatMap(({ id, x, y }) => {
    const from = request.rects.find((rect) => rect.id === id) as Rect;
    return from.x === x && from.y === y ? [] : { id, from, to: { x, y, width: from.width, height: from.height } };
  });
  return {
    facts: {
      moves: moves.map(({ id, to }) => `${id} to (${to.x}, ${to.y})`).join(', ') || 'none',
      'no room for': unplaced.join(', '),
    },
    styleOf: ({ name }) =>
      unplaced.includes(name) ? 'unplaced' : moves.some(({ id }) => id === name) ? 'faded' : 'kept',
    overlay: moves.flatMap(({ id, from, to }) => {
      const [[x1, y1], [x2, y2]] = [from, to].map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
      const name = svg(
        'g',
        { class: 'tag', transform: `translate(${x2} ${y2})` },
        svg('circle', { r: 11 }),
        svg('text', {}, String(id)),
      );
      return [outline('moved', to), svg('line', { class: 'moved', x1, y1, x2, y2 }), name];
    }),
    legend: ['kept', 'moved', 'unplaced'],
  };
}

export const QUESTIONS = { compare, region, suppress, group, place };
export type View = keyof typeof QUESTIONS;
