// What `reach` says about the chosen object, in words and as marks on the picture.
import type { ReachAnswer, ReachRequest } from '../../src/api/engine.ts';
import { MAX_MARKS, type Mark } from '../shared/marks.ts';
import type { Id } from '../shared/objects.ts';
import { formatList } from '../shell/format.ts';
import { call } from '../shell/service.ts';
import { type Figure, figureOf, styleOfType } from './figures.ts';
import type { WholeScene } from './replay.ts';
import type { Report } from './report.ts';

const MAX_NAMES = 500;
/** The smallest margin there is. With it, what the object can touch counts as reached. */
const TOUCH = 0.000001;

/** An object never gets inside what blocks it, so a second request asks what it can touch. */
export async function reportReach(request: ReachRequest & { scene: WholeScene }, signal: AbortSignal): Promise<Report> {
  const { scene, object, types, margin } = request;
  const others = scene.objects.map(figureOf).filter(({ id }) => id !== object);
  const allTypes = [...new Set(others.flatMap(({ shapes }) => shapes.map(({ type }) => type)))];
  const typesOtherThan = (name: string): typeof allTypes =>
    allTypes.filter((type) => styleOfType(type, scene).name !== name);
  const ask = (label: string, fields: Partial<ReachRequest>): Promise<ReachAnswer> =>
    call('v1/scenes/reach', { ...request, ...fields }, { label, tab: 'behind', signal });
  const inside = await ask('reach', { types: types ?? typesOtherThan('solid') });
  // A pasted request that names its types is answered as it stands.
  const touch = types ? inside : await ask('touch', { types: typesOtherThan('sensor'), margin: margin || TOUCH });

  // Each object goes into the first list that it belongs to.
  const unlisted = new Map(others.map((figure) => [figure.id, figure]));
  const take = (ids: readonly Id[]): Figure[] => {
    const figures = ids.flatMap((id) => unlisted.get(id) ?? []);
    for (const id of ids) unlisted.delete(id);
    return figures;
  };
  const [reached, touched, missed, untouched] = [inside.reached, touch.reached, inside.unreached, touch.unreached].map(
    take,
  );

  const whenFree = inside.enclosed ? 'enclosed, within the green box' : 'not enclosed: it can leave the scene';
  const extent: Mark[] = inside.extent ? [{ rect: inside.extent, colour: 'good', isDashed: true }] : [];
  const rings = missed.slice(0, MAX_MARKS).map(({ box }): Mark => ({ rect: box, colour: 'bad', padding: 2 }));
  return {
    facts: {
      reach: inside.stuck ? 'stuck inside something solid' : whenFree,
      'gets to': namesOf(reached),
      'never to': namesOf(missed),
      touches: namesOf(touched),
      'never touches': namesOf(untouched),
      'left out': leftOut([...unlisted.values()]),
    },
    marks: [...extent, ...rings],
  };
}

const leftOut = (figures: readonly Figure[]): string =>
  figures.length > 0 ? `${namesOf(figures)} (on another layer, inactive, excluded or not asked for)` : '';

/** Those of one name are counted, and so are those without a name in one layer of the editor. */
function namesOf(figures: readonly Figure[]): string {
  const counts = new Map<string, number>();
  for (const { group } of figures) counts.set(group, (counts.get(group) ?? 0) + 1);
  return formatList(
    [...counts].map(([group, count]) => (count > 1 ? `${group} ×${count}` : group)),
    MAX_NAMES,
  );
}
