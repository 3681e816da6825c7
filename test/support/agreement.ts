// Compares answers with the reference's, allowing only for what the docs leave open.
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { MOMENT } from '../reference/moves/journey.ts';
import { collidersOf, filledRects, traitsOf } from '../reference/objects.ts';
import { perform } from '../reference/run.ts';
import { Scene } from '../reference/scene.ts';
import { groupBy } from '../reference/shapes.ts';
import { asJson } from './arbitraries.ts';

/** An object as what it fills, since a turned one can be spelt in several ways. */
export function outline(object) {
  const { id, x, y, layer, data } = object;
  const colliders = collidersOf(object).map((collider) => {
    const { sides, ...traits } = traitsOf(object, collider);
    return { ...traits, sides: sides?.toSorted(), rects: filledRects(collider) };
  });
  return asJson({ id, x, y, layer, data, hasColliders: 'colliders' in object, colliders });
}

/** Sorts the events that the reference has at one moment. */
function inMoments(events, model) {
  const spelt = (event) => JSON.stringify(Object.entries(asJson(event)).sort());
  const rest = [...events];
  const moments = groupBy(model, (event) => event[MOMENT]).map(({ length }) => rest.splice(0, length));
  return [...moments, rest].map((moment) => moment.sort((a, b) => spelt(a).localeCompare(spelt(b))));
}

/** A result in a form that is the same for all right answers. `model` is the reference's result. */
function comparable(result, model) {
  const copy = { ...result };
  if (result.blockedSides) {
    for (const list of ['pushed', 'jammed', 'blockedBy']) copy[list] = result[list].toSorted();
    copy.events &&= inMoments(result.events, model.events ?? []);
  }
  copy.hits &&= result.hits.map((hit, index) => {
    const { distance } = model.hits?.[index] ?? {};
    return Math.abs(hit.distance - distance) <= 1e-6 ? { ...hit, distance } : hit;
  });
  return asJson(copy);
}

/** The request for one command alone, in the scene as the earlier ones left it. */
function alone(sent, commands, index) {
  const scene = new Scene(sent);
  for (const command of commands.slice(0, index)) perform(scene, command);
  return JSON.stringify({ scene: { ...sent, objects: scene.objects }, commands: [commands[index]] });
}

export function expectAgreement(answer, model, { scene, commands }) {
  for (const [place, wanted] of model.results.entries()) {
    const [got, want] = [answer.results[place] ?? {}, wanted].map((result) => comparable(result, wanted));
    const index = wanted.index ?? place;
    if (!isDeepStrictEqual(got, want)) expect(got, `command ${index}: ${alone(scene, commands, index)}`).toEqual(want);
  }
  const rest = ({ results, changed, ...others }) => ({
    ...others,
    count: results.length,
    changed: changed?.map(outline),
  });
  expect(rest(answer)).toEqual(rest(model));
}
