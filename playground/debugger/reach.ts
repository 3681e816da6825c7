// What `reach` says about the chosen object, in words and as marks on the picture.
import type { ReachAnswer, ReachRequest, Scene } from '../../src/api/engine.ts';
import type { Mark } from '../shared/marks.ts';
import type { Id } from '../shared/objects.ts';
import { formatList } from '../shell/format.ts';
import { call, ServiceError } from '../shell/service.ts';
import type { FindFigure } from './figures.ts';

/** Nothing blocks a sensor, such as an imported spawn point, so it would reach everything. */
const AS_IF_BLOCKED: ReachRequest['rules'] = { '*': { solid: 'block' } };

export interface ReachReport {
  readonly facts: Readonly<Record<string, string | undefined>>;
  readonly marks: readonly Mark[];
}

/** A refusal is about this one object, not about the scene, so it is reported like an answer. */
export async function reportReach(
  scene: Scene,
  object: Id,
  find: FindFigure,
  signal: AbortSignal,
): Promise<ReachReport> {
  const ask = (rules?: ReachRequest['rules']): Promise<ReachAnswer> =>
    call('v1/scenes/reach', { scene, object, rules }, { tab: 'behind', signal });
  try {
    return await ask().then(
      (answer) => describe(answer, find),
      async (error: unknown) => {
        if (!(error instanceof ServiceError) || error.problem?.code !== 'unblockable_mover') throw error;
        return describe(await ask(AS_IF_BLOCKED), find, 'that solids block it, though as it is nothing does');
      },
    );
  } catch (error) {
    return { facts: { reach: (error as Error).message }, marks: [] };
  }
}

function describe(
  { stuck, enclosed, extent, reached, unreached }: ReachAnswer,
  find: FindFigure,
  assuming?: string,
): ReachReport {
  const names = (ids: readonly Id[]): string => {
    const counts = new Map<string, number>();
    for (const name of ids.map((id) => find(id)?.name ?? String(id))) counts.set(name, (counts.get(name) ?? 0) + 1);
    return formatList([...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)));
  };
  const reach = stuck
    ? 'stuck inside something'
    : enclosed
      ? 'enclosed, with no leak'
      : 'not enclosed: it can get away';
  return {
    facts: { reach, assuming, 'gets to': names(reached), 'never to': names(unreached) },
    marks: extent ? [{ rect: extent, colour: 'good', isDashed: true }] : [],
  };
}
