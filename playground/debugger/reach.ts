// What `reach` says about the chosen object, in words and as marks on the picture.
import type { ReachAnswer, ReachRequest } from '../../src/api/engine.ts';
import { MAX_MARKS, type Mark } from '../shared/marks.ts';
import type { Id } from '../shared/objects.ts';
import { formatList } from '../shell/format.ts';
import { call } from '../shell/service.ts';
import { type Figure, figureFinder, figureOf, styleOfType } from './figures.ts';
import type { WholeScene } from './replay.ts';
import type { Report } from './report.ts';

const MAX_NAMES = 500;
/** The smallest margin there is. With it, what the object can touch counts as reached. */
const TOUCH = 0.000001;

/** Nothing gets inside a solid object, so a second request asks which of those it can touch. */
export async function reportReach(request: ReachRequest & { scene: WholeScene }, signal: AbortSignal): Promise<Report> {
  const { scene, object, types, margin = 0 } = request;
  const figures = scene.objects.map(figureOf).filter(({ id }) => id !== object);
  const allTypes = [...new Set(figures.flatMap(({ shapes }) => shapes.map(({ type }) => type)))];
  const solidTypes = types ? [] : allTypes.filter((type) => styleOfType(type, scene).name === 'solid');
  const ask = (label: string, fields: Partial<ReachRequest>): Promise<ReachAnswer> =>
    call('v1/scenes/reach', { ...request, ...fields }, { label, tab: 'behind', signal });
  const inside = await ask('reach', { types: types ?? allTypes.filter((type) => !solidTypes.includes(type)) });
  const touched =
    solidTypes.length > 0 ? await ask('touch', { types: solidTypes, margin: margin || TOUCH }) : undefined;

  const find = figureFinder(scene.objects);
  const figuresOf = (ids: readonly Id[] = []): Figure[] => ids.flatMap((id) => find(id) ?? []);
  const listed = new Set(
    [inside, touched].flatMap((answer) => (answer ? [...answer.reached, ...answer.unreached] : [])),
  );
  const whenFree = inside.enclosed ? 'enclosed, within the green box' : 'not enclosed: it can leave the scene';
  const missed = figuresOf(inside.unreached).slice(0, MAX_MARKS);
  const extent: Mark[] = inside.extent ? [{ rect: inside.extent, colour: 'good', isDashed: true }] : [];
  return {
    facts: {
      reach: inside.stuck ? 'stuck inside something solid' : whenFree,
      'gets to': namesOf(figuresOf(inside.reached)),
      'never to': namesOf(figuresOf(inside.unreached)),
      touches: namesOf(figuresOf(touched?.reached)),
      'never touches': namesOf(figuresOf(touched?.unreached)),
      'left out': leftOut(figures.filter(({ id }) => !listed.has(id))),
    },
    marks: [...extent, ...missed.map(({ box }): Mark => ({ rect: box, colour: 'bad', room: 2 }))],
  };
}

const leftOut = (figures: readonly Figure[]): string =>
  figures.length > 0 ? `${namesOf(figures)} (on another layer, inactive, or not asked for)` : '';

/** Those of one name are counted, and so are those without a name in one layer of the editor. */
function namesOf(figures: readonly Figure[]): string {
  const counts = new Map<string, number>();
  for (const { group } of figures) counts.set(group, (counts.get(group) ?? 0) + 1);
  return formatList(
    [...counts].map(([group, count]) => (count > 1 ? `${group} ×${count}` : group)),
    MAX_NAMES,
  );
}
