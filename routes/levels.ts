import { strictObject, text } from '../schemas/building-blocks.ts';
import * as names from '../schemas/generated/names.ts';
import type { LevelList, NamedLevel } from '../schemas/levels.ts';
import { quote, Refusal } from '../src/errors/refusal.ts';
import { type Resource, type Routes, resource } from './route.ts';

const HOW_TO_LOAD = 'Start the service with --levels DIR, such as --levels examples/levels.';
const LARGEST_EXAMPLE_BYTES = 20_000;

/** The example where no level of the service can be shown. */
const ROOM: NamedLevel = {
  name: 'room',
  hash: 'bd941d89cb650576',
  scene: { objects: [{ id: 'walls', x: 0, y: 0, colliders: [{ rows: ['####', '#..#', '####'] }] }] },
};

const listing = (example: LevelList, note: string): Resource => ({
  url: '/v1/levels',
  name: 'listLevels',
  summary: 'List the named levels',
  description: `They are loaded at start, and any scene can name one as its \`level\`.${note}`,
  answer: names.LevelList,
  example,
});

const NAME_HINT =
  'A name from `GET /v1/levels`, such as `caves/first`, or `name@hash` to insist on one version. ' +
  'In a URL that you write yourself, a slash becomes `%2F`.';

/** Swagger UI prefills `name`, so it is given only if the service has that level. */
const download = (name: string | undefined, example: NamedLevel, note: string, notFound: Refusal): Resource => ({
  url: '/v1/levels/:name',
  name: 'getLevel',
  summary: 'Get a named level',
  description: `The whole scene, as requests that name it see it.${note}`,
  params: strictObject('Which level.', { name: { ...text(NAME_HINT), ...(name && { examples: [name] }) } }),
  answer: names.NamedLevel,
  example,
  refusals: [notFound, new Refusal('overloaded', 'Too many large answers are in flight. Try again in a moment.')],
});

function notFound(wanted: string, { levels }: LevelList): Refusal {
  const other = levels.find(({ name }) => wanted.replace(/@[^@]*$/, '') === name);
  const hint = levels.length > 0 ? 'GET /v1/levels lists the names.' : `None are loaded. ${HOW_TO_LOAD}`;
  const reason = other
    ? `This service has another version of ${quote(wanted)}, with the hash ${other.hash}. Use that, or no hash.`
    : `No level is named ${quote(wanted)}. ${hint}`;
  return new Refusal('not_found', reason);
}

export const levelRoutes: Routes = async (app, { sendJson, levels, needsKey }) => {
  const list = { levels: levels.map(({ name, hash, objects }) => ({ name, hash, objects })) };
  // A name may itself hold an @, so the plain names come last and win.
  const texts = new Map([
    ...levels.map(({ name, hash, json }) => [`${name}@${hash}`, json] as const),
    ...levels.map(({ name, json }) => [name, json] as const),
  ]);

  // The document needs no key, so it must not show what does.
  const smallest = needsKey ? undefined : [...levels].sort((a, b) => a.json.length - b.json.length).at(0);
  const fits = smallest && smallest.json.length <= LARGEST_EXAMPLE_BYTES;
  const example: NamedLevel = fits ? JSON.parse(new TextDecoder().decode(smallest.json)) : ROOM;
  const listed = list.levels.find(({ name }) => name === smallest?.name) ?? {
    name: ROOM.name,
    hash: ROOM.hash,
    objects: 1,
  };
  const note = levels.length > 0 ? '' : ` No named levels were loaded where this document was made. ${HOW_TO_LOAD}`;

  app.route(resource('Levels', listing({ levels: [listed] }, note), async () => list));
  app.route(
    resource('Levels', download(smallest?.name, example, note, notFound('nowhere', list)), (request, reply) => {
      const { name } = request.params as { name: string };
      const json = texts.get(name);
      if (!json) throw notFound(name, list);
      sendJson(reply, json);
    }),
  );
};
