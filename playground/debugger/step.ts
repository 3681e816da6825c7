// What one command did, in words and as marks on the picture.
import type { Command, Hit, MoveResult, Query, Rect, SceneEvent } from '../../src/api/engine.ts';
import { type Mark, MOST_MARKED } from '../shared/marks.ts';
import type { Id } from '../shared/objects.ts';
import { formatCount, formatList } from '../shell/format.ts';
import { type Figure, type FindFigure, figureFinder, figureOf } from './figures.ts';
import type { Moment } from './replay.ts';

const LONGEST_COMMAND = 200;

interface StepReport {
  readonly title: string;
  readonly facts: Readonly<Record<string, string | undefined>>;
  readonly marks: readonly Mark[];
  /** Only a move has any. */
  readonly events?: readonly SceneEvent[];
}

export function reportStep({ scene, last }: Moment, find: FindFigure): StepReport {
  if (!last) return { title: 'At the start', facts: { scene: formatCount(scene.objects.length, 'object') }, marks: [] };
  const { command, before, answer } = last;
  const { changed = [], removed = [], stopped, results } = answer;
  const result = results.at(-1) as Partial<MoveResult> & { hits?: Hit[] };
  const findBefore = figureFinder(before.objects);
  const names = (ids: readonly Id[] = []): string =>
    formatList(ids.map((id) => (find(id) ?? findBefore(id))?.name ?? id));
  const hitIds = result.hits?.map(({ object }) => object);
  const expected: Record<string, unknown> = ('expect' in command && command.expect) || {};

  const facts = {
    asks: describe(command),
    'stops the run':
      stopped &&
      `it expected ${stopped.differs.map((field) => `${field} ${JSON.stringify(expected[field])}`).join(', ')}`,
    'ends at': result.x === undefined ? undefined : `${result.x}, ${result.y}`,
    blocked: result.blocked
      ? [result.blockedSides?.join(', '), names(result.blockedBy) || 'the bounds'].filter(Boolean).join(' by ')
      : '',
    pushed: names(result.pushed),
    jammed: names(result.jammed),
    carried: names(result.carried),
    contacts: formatList(
      result.contacts?.map(({ side, other }) => `${side}: ${other === undefined ? 'the bounds' : names([other])}`) ??
        [],
    ),
    overlaps: names(result.overlaps?.map(({ other }) => other)),
    hits: hitIds && (names(hitIds) || 'nothing'),
  };

  const outlines = (ids: readonly Id[], style: Omit<Mark, 'rect'>, where = find): Mark[] =>
    ids
      .slice(0, MOST_MARKED)
      .flatMap((id) => where(id)?.box ?? [])
      .map((rect) => ({ rect, ...style }));
  const ways = changed.slice(0, MOST_MARKED).flatMap((object): Mark[] => {
    const { box } = figureOf(object);
    const rect = findBefore(object.id)?.box ?? box;
    return [
      { rect, colour: 'moved', isDashed: true },
      { rect, to: box, colour: 'moved' },
    ];
  });
  const marks = [
    ...ways,
    ...('dryRun' in command && command.dryRun ? dryRunMarks(find(command.object), result) : []),
    ...outlines(removed, { colour: 'bad', isDashed: true }, findBefore),
    ...(command.action === 'query' ? queryMarks(command.query, result.hits ?? [], find) : []),
  ];
  const subject = command.action === 'query' ? command.query.kind : 'object' in command ? names([command.object]) : '';
  return { title: `${command.action} ${subject}`, facts, marks, events: result.events };
}

/** The command's own fields, without the two that the title shows. */
function describe(command: Command): string {
  const fields = Object.entries(command.action === 'query' ? command.query : command)
    .filter(([name]) => !['action', 'object', 'kind'].includes(name))
    .map(([name, value]) => `${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ');
  return fields.length > LONGEST_COMMAND ? `${fields.slice(0, LONGEST_COMMAND)}…` : fields;
}

/** Where it would have ended. */
function dryRunMarks(mover: Figure | undefined, { x = 0, y = 0 }: Partial<MoveResult>): Mark[] {
  if (!mover) return [];
  const { box, position } = mover;
  const end = { ...box, x: box.x + x - position.x, y: box.y + y - position.y };
  return [
    { rect: end, colour: 'moved', isDashed: true },
    { rect: box, to: end, colour: 'moved' },
  ];
}

function queryMarks(query: Query, hits: readonly Hit[], find: FindFigure): Mark[] {
  const {
    x,
    y,
    width = 0,
    height = 0,
    dx = 0,
    dy = 0,
    from,
    to,
  } = query as Partial<Rect> & Partial<Extract<Query, { kind: 'ray' }>>;
  const origin = from === undefined ? undefined : find(from)?.position;
  const rect = { x: (origin?.x ?? 0) + (x ?? 0), y: (origin?.y ?? 0) + (y ?? 0), width, height };
  const end = (to === undefined ? undefined : find(to)?.box) ?? { ...rect, x: rect.x + dx, y: rect.y + dy };
  const found = hits.slice(0, MOST_MARKED).flatMap((hit): Mark[] => {
    const place = hit.x === undefined || hit.y === undefined ? find(hit.object)?.box : { ...rect, x: hit.x, y: hit.y };
    return place ? [{ rect: place, colour: 'good', room: 3 }] : [];
  });
  return [{ rect, colour: 'moved', room: width + height > 0 ? 0 : 2 }, { rect, to: end, colour: 'moved' }, ...found];
}
