import { EDITS } from './edits.ts';
import { ACTIONS, makeMove } from './moves/move.ts';
import { rounded } from './objects.ts';
import { hitsOf } from './queries.ts';
import { Scene } from './scene.ts';
import { fine, unique } from './shapes.ts';

const asSet = (list = []) => JSON.stringify(unique(list.map(String)).sort());

/** For each field of `expect`, in their order, the form in which it is compared. */
const EXPECTED = {
  ...{ x: fine, y: fine, moved: Boolean, blocked: Boolean },
  ...{ blockedSides: asSet, blockedBy: asSet, jammed: asSet, overlaps: asSet, hits: asSet },
};

/** A result in the terms of `expect`. */
export const claimOf = (result) => ({
  ...result,
  overlaps: result.overlaps?.map(({ other }) => other),
  hits: result.hits?.map(({ object }) => object),
});

const differences = (result, expect = {}) =>
  Object.keys(EXPECTED).filter(
    (name) => name in expect && EXPECTED[name](expect[name]) !== EXPECTED[name](claimOf(result)[name]),
  );

export function perform(scene, command) {
  if (command.action === 'query') return { hits: hitsOf(scene, command.query) };
  if (command.action in ACTIONS) return makeMove(scene, command);
  EDITS[command.action](scene, command);
  return {};
}

/** What `only` leaves of a whole answer. */
export function narrowed(answer, commands, { events: types, objects }) {
  const isKept = ({ type, object }) =>
    (types?.includes(type) ?? true) && (objects?.map(String).includes(String(object)) ?? true);
  const results = answer.results
    .map((result) => (result.events ? { ...result, events: result.events.filter(isKept) } : result))
    .filter(({ index, events }) => {
      const { action, contacts, overlaps } = commands[index];
      return action === 'query' || index === answer.stopped?.index || contacts || overlaps || events?.length > 0;
    });
  return { ...answer, results };
}

export const withoutEvents = (answer) => ({ ...answer, results: answer.results.map(({ events: _, ...rest }) => rest) });

function wholeRun(sent, commands) {
  const scene = new Scene(sent);
  const before = new Map(scene.byId);
  const answer = { results: [] };
  for (const [index, command] of commands.entries()) {
    const result = perform(scene, command);
    answer.results.push({ index, action: command.action, ...result });
    const differs = differences(result, command.expect);
    if (differs.length === 0) continue;
    answer.stopped = { index, differs };
    break;
  }
  const hasChanged = ({ id, x, y }) => {
    const old = before.get(String(id));
    return scene.edited.has(String(id)) || fine(x) !== fine(old.x) || fine(y) !== fine(old.y);
  };
  return {
    ...answer,
    changed: scene.objects.filter(hasChanged).map(rounded),
    removed: sent.objects.map(({ id }) => id).filter((id) => scene.gone.has(String(id))),
  };
}

/** The answer of /v1/scenes/run. */
export function run({ scene, commands, events = true, only, changed = true }) {
  let answer = wholeRun(scene, commands);
  if (only) answer = narrowed(answer, commands, only);
  if (!events) answer = withoutEvents(answer);
  if (!changed) delete answer.changed;
  return answer;
}

/** The answer of /v1/scenes/move. */
export function move({ scene, moves, events }) {
  const { results, removed: _, ...rest } = run({ scene, commands: moves, events });
  return { results: results.map(({ index: _index, action: _action, ...result }) => result), ...rest };
}
