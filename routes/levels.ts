import { LevelList, LevelPath, NamedLevel } from '../schemas/levels.ts';
import { MEDIA_TYPES } from '../src/api/exchange.ts';
import { quote, Refusal } from '../src/errors/refusal.ts';
import { importLevels } from '../src/levels/import.ts';
import { type Computation, computation, type Description, type Routes, route } from './route.ts';

const IMPORT: Computation = {
  url: '/v1/levels/import',
  operation: importLevels,
  summary: 'Turn a Tiled map or an LDtk project into scenes',
  description:
    'A tile layer becomes one object with bitmap colliders. Nothing is stored, and no file is read from disk.',
};

const LIST: Description = {
  url: '/v1/levels',
  operationId: 'listLevels',
  tag: 'Levels',
  summary: 'List the named levels',
  description: 'They are loaded at start with `--levels DIR`. Any scene can name one as its `level`.',
  answer: LevelList,
};

const GET: Description = {
  url: '/v1/levels/:name',
  operationId: 'getLevel',
  tag: 'Levels',
  summary: 'Get a named level',
  description: 'The whole scene, as requests that name it see it.',
  params: LevelPath,
  answer: NamedLevel,
};

export const levelRoutes: Routes = async (app, { serve, levelList, findLevel }) => {
  app.route(computation('Levels', IMPORT, serve));
  app.route(route(LIST, async () => levelList));
  app.route(
    route(GET, (request, reply) => {
      const { name } = request.params as LevelPath;
      const json = findLevel(name);
      if (!json && name === 'import') {
        reply.header('allow', 'POST');
        throw new Refusal('method_not_allowed', `${quote(IMPORT.url)} does not take ${request.method}. Use POST.`);
      }
      if (!json) throw new Refusal('not_found', `No level is named ${quote(name)}. GET /v1/levels lists the names.`);
      reply.type(MEDIA_TYPES.json).send(json);
    }),
  );
};
