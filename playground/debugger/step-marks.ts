// What one command did, as marks on the picture. Only a move gets an arrow: an edit passes through nothing.
import type { Hit, Query, Rect, SceneObject } from '../../src/api/engine.ts';
import { MAX_MARKS, type Mark } from '../shared/marks.ts';
import { type FindFigure, figureFinder, figureOf } from './figures.ts';
import type { Step } from './replay.ts';

type Paint = Extract<Step['command'], { action: 'paint' }>;

export function marksOfStep(step: Step, find: FindFigure): Mark[] {
  const { command, before, answer } = step;
  const findBefore = figureFinder(before.objects);
  const changed = answer.changed?.slice(0, MAX_MARKS) ?? [];
  switch (command.action) {
    case 'query':
      return queryMarks(command.query, (answer.results.at(-1) as { hits: Hit[] }).hits, find);
    case 'remove':
      return outline(findBefore(command.object)?.box, { colour: 'edited', isDashed: true });
    case 'paint':
      return outline(paintedCells(command, find(command.object)?.object as SceneObject), { colour: 'edited' });
    case 'put':
    case 'set':
      return changed.flatMap((object) => [
        ...outline(findBefore(object.id)?.box, { colour: 'edited', isDashed: true, padding: 3 }),
        ...outline(figureOf(object).box, { colour: 'edited', padding: 3 }),
      ]);
    default:
      return moveMarks(step, findBefore);
  }
}

const outline = (rect: Rect | undefined, style: Omit<Mark, 'rect'>): Mark[] => (rect ? [{ rect, ...style }] : []);

/** By the trails and not by what changed, since a ball may bounce back to where it began. */
function moveMarks({ command, answer, trails }: Step, findBefore: FindFigure): Mark[] {
  const findChanged = figureFinder(answer.changed ?? []);
  const isDryRun = 'dryRun' in command && command.dryRun;
  return [...trails].slice(0, MAX_MARKS).flatMap(([id, trail]): Mark[] => {
    const start = findBefore(id)?.box as Rect;
    const end = findChanged(id)?.box ?? start;
    const ghost: Mark = { rect: isDryRun ? end : start, colour: 'moved', isDashed: true };
    if (command.action === 'rotate') return [ghost];
    // A bitmap's frame, which the trail follows, may be larger than the box around its cells.
    const last = trail[trail.length - 1];
    const via = trail.slice(0, -1).map(({ x, y }) => ({ ...end, x: end.x + x - last.x, y: end.y + y - last.y }));
    return [ghost, { rect: start, via, to: end, colour: 'moved' }];
  });
}

function paintedCells({ collider = 0, column = 0, row = 0, rows }: Paint, object: SceneObject): Rect {
  const { x = 0, y = 0, cellWidth = 1, cellHeight = 1 } = object.colliders?.[collider] ?? {};
  return {
    x: object.x + x + column * cellWidth,
    y: object.y + y + row * cellHeight,
    width: rows.reduce((max, cells) => Math.max(max, [...cells].length), 0) * cellWidth,
    height: rows.length * cellHeight,
  };
}

function queryMarks(query: Query, hits: readonly Hit[], find: FindFigure): Mark[] {
  const fields = query as Partial<Rect> & Partial<Extract<Query, { kind: 'ray' }>>;
  const { x = 0, y = 0, width = 0, height = 0, dx = 0, dy = 0, from, to } = fields;
  const origin = from === undefined ? undefined : find(from)?.object;
  const rect = { x: (origin?.x ?? 0) + x, y: (origin?.y ?? 0) + y, width, height };
  const end = (to === undefined ? undefined : find(to)?.box) ?? { ...rect, x: rect.x + dx, y: rect.y + dy };
  const found = hits.slice(0, MAX_MARKS).flatMap((hit) => {
    const place = hit.x === undefined || hit.y === undefined ? find(hit.object)?.box : { ...rect, x: hit.x, y: hit.y };
    return outline(place, { colour: 'query', isDashed: true, padding: 3 });
  });
  return [{ rect, colour: 'query', padding: width + height > 0 ? 0 : 2 }, { rect, to: end, colour: 'query' }, ...found];
}
