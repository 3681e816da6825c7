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

const listing = ({ name, hash, scene }: NamedLevel, note: string): Resource => ({
  url: '/v1/levels',
  name: 'listLevels',
  summary: 'List the named levels',
  description: `They are loaded at start, and any scene can name one as its \`level\`.${note}`,
  answer: names.LevelList,
  example: { levels: [{ name, hash, objects: scene.objects?.length ?? 0 }] } satisfies LevelList,
});

const NAME_HINT = 'As listed, such as `caves/first`. In a URL that you write yourself, a slash becomes `%2F`.';

const download = (example: NamedLevel, note: string, notFound: Refusal): Resource => ({
  url: '/v1/levels/:name',
  name: 'getLevel',
  summary: 'Get a named level',
  description: `The whole scene, as requests that name it see it.${note}`,
  params: strictObject('Which level.', { name: { ...text(NAME_HINT), examples: [example.name] } }),
  answer: names.NamedLevel,
  example,
  refusals: [notFound, new Refusal('overloaded', 'Too many large answers are in flight. Try again in a moment.')],
});

export const levelRoutes: Routes = async (app, { sendJson, library, needsKey }) => {
  const levels = library.map(({ name, level }) => ({ name, hash: level.hash, objects: level.objects }));
  const texts = new Map(library.map(({ name, json }) => [name, json]));
  const hasLevels = library.length > 0;
  const note = hasLevels ? '' : ` No named levels were loaded where this document was made. ${HOW_TO_LOAD}`;
  const hint = hasLevels ? 'GET /v1/levels lists the names.' : `None are loaded. ${HOW_TO_LOAD}`;
  const notFound = (name: string): Refusal => new Refusal('not_found', `No level is named ${quote(name)}. ${hint}`);
  // The document needs no key, so it must not show what does.
  const shown = needsKey ? undefined : library.find(({ json }) => json.length <= LARGEST_EXAMPLE_BYTES);
  const example: NamedLevel = shown ? JSON.parse(new TextDecoder().decode(shown.json)) : ROOM;

  app.route(resource('Levels', listing(example, note), async () => ({ levels })));
  app.route(
    resource('Levels', download(example, note, notFound('nowhere')), (request, reply) => {
      const { name } = request.params as { name: string };
      const json = texts.get(name);
      if (!json) throw notFound(name);
      sendJson(reply, json);
    }),
  );
};
