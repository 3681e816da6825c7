// What `reach` says about the chosen object, in words and as marks on the picture.
import { type NamedRules, type ReachAnswer, Refusal, reach } from '../../src/api/engine.ts';
import { type Mark, MOST_MARKED } from '../shared/marks.ts';
import type { Id } from '../shared/objects.ts';
import { formatList } from '../shell/format.ts';
import { call } from '../shell/service.ts';
import { type FindFigure, figureOf, styleOfType, typeNamesOf } from './figures.ts';
import type { WholeScene } from './replay.ts';

interface ReachReport {
  readonly facts: Readonly<Record<string, string | undefined>>;
  readonly marks: readonly Mark[];
}

/** An imported player is a sensor, which nothing blocks. Whoever moves one expects walls to stop it all the same. */
export function assumedRules(scene: WholeScene, object: Id): NamedRules | undefined {
  if (!typeNamesOf(scene).includes('solid')) return undefined;
  try {
    // Its types decide this, so it is asked on its own.
    reach({ scene: { ...scene, objects: scene.objects.filter(({ id }) => String(id) === String(object)) }, object });
  } catch (error) {
    if (error instanceof Refusal && error.code === 'unblockable_mover') return { '*': { solid: 'block' } };
  }
  return undefined;
}

/** A refusal is about this one object, not about the scene, so it is reported like an answer. */
export async function reportReach(
  scene: WholeScene,
  object: Id,
  find: FindFigure,
  signal: AbortSignal,
): Promise<ReachReport> {
  const request = { scene, object, types: typesToReach(scene), rules: assumedRules(scene, object) };
  try {
    const answer = await call<ReachAnswer>('v1/scenes/reach', request, { tab: 'behind', signal });
    const assuming = request.rules && 'that solids block it';
    return { facts: { assuming, ...factsOf(answer, find) }, marks: marksOf(answer, find) };
  } catch (error) {
    return { facts: { reach: (error as Error).message }, marks: [] };
  }
}

/** That it never gets inside the walls is no news. */
function typesToReach(scene: WholeScene): (string | number)[] {
  const types = new Set(scene.objects.flatMap((object) => figureOf(object).shapes.map(({ type }) => type)));
  return [...types].filter((type) => styleOfType(type, scene).name !== 'solid');
}

function factsOf({ stuck, enclosed, reached, unreached }: ReachAnswer, find: FindFigure): ReachReport['facts'] {
  const names = (ids: readonly Id[]): string => {
    const counts = new Map<string, number>();
    for (const name of ids.map((id) => find(id)?.name ?? String(id))) counts.set(name, (counts.get(name) ?? 0) + 1);
    return formatList([...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)));
  };
  const whenFree = enclosed ? 'enclosed, within the green box' : 'not enclosed: it can get away';
  return {
    reach: stuck ? 'stuck inside something' : whenFree,
    'gets to': names(reached),
    'never to': names(unreached),
  };
}

function marksOf({ extent, unreached }: ReachAnswer, find: FindFigure): Mark[] {
  const missed = unreached.slice(0, MOST_MARKED).flatMap((id) => find(id)?.box ?? []);
  const marks = missed.map((rect): Mark => ({ rect, colour: 'bad', room: 2 }));
  return extent ? [{ rect: extent, colour: 'good', isDashed: true }, ...marks] : marks;
}
