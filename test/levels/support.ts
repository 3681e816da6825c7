import { piecesOf } from '../reference/objects.ts';
import { asRect } from '../reference/shapes.ts';
import { expectProblem, useService } from '../support/service.ts';

/** Imports the first of the files. Files that are not text are sent as JSON. */
export function useImporter() {
  const service = useService();
  const send = (files, layers?, extraTypes?) => {
    const texts = Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? content : JSON.stringify(content),
    ]);
    return service.post('/v1/levels/import', {
      file: texts[0][0],
      files: Object.fromEntries(texts),
      layers,
      extraTypes,
    });
  };
  async function levels(files, layers?, extraTypes?) {
    const { json } = await send(files, layers, extraTypes);
    if (!json.levels) throw new Error(json.detail);
    for (const { scene } of json.levels) {
      await service.ask('/v1/scenes/overlaps', { scene });
      await service.ask('/v1/scenes/query', { scene, queries: [{ kind: 'point', x: 0, y: 0 }] });
      await service.move(scene, ...scene.objects.map(({ id }) => ({ action: 'step', object: id })));
    }
    return json.levels.map(({ name, scene, layers, warnings }) => ({
      name,
      objects: scene.objects,
      layers,
      warnings: warnings.map(({ message }) => message),
    }));
  }
  return {
    service,
    send,
    levels,
    level: async (files, layers?, extraTypes?) => (await levels(files, layers, extraTypes))[0],
    fault: async (files, layers?, extraTypes?) => expectProblem(await send(files, layers, extraTypes), 'invalid_level'),
  };
}

/** Each rect and filled cell of some objects as [x, y, width, height]. */
export const boxesOf = ({ objects }) => objects.flatMap(piecesOf).map((piece) => Object.values(asRect(piece)));
