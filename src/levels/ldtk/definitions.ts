import type { Fields } from '../fields.ts';
import type { Import } from '../level-builder.ts';

export interface Tileset {
  readonly name: string;
  /** The side of a tile, in pixels; 0 if it is not given. */
  readonly tileSize: number;
  /** The enum tags of its tiles, by tile id. */
  readonly tags: ReadonlyMap<unknown, readonly string[]>;
}

/** What a project says once for all its levels. */
export interface Definitions {
  /** By layer and IntGrid value; empty for a value without a name. */
  readonly valueNames: ReadonlyMap<string, ReadonlyMap<number, string>>;
  /** By the entity's name. */
  readonly entityTags: ReadonlyMap<string, readonly string[]>;
  /** By uid. */
  readonly tilesets: ReadonlyMap<unknown, Tileset>;
}

/** Also matches every key that the project defines: one may be listed though no level uses it yet. */
export function readDefinitions(definitions: Fields, { selection, budget }: Import): Definitions {
  const entityTags = new Map(
    definitions
      .children('entities', 'entity', 'identifier')
      .map((entity) => [entity.text('identifier'), entity.texts('tags')]),
  );
  const tilesets = new Map(
    definitions.children('tilesets', 'tileset', 'identifier').map((tileset) => [tileset.raw.uid, readTileset(tileset)]),
  );
  const namesByLayerType = new Map([
    ['Entities', [...entityTags].flat(2)],
    ['Tiles', [...new Set([...tilesets.values()].flatMap(({ tags }) => [...tags.values()].flat()))]],
  ]);

  const valueNames = new Map<string, Map<number, string>>();
  for (const layer of definitions.children('layers', 'layer', 'identifier')) {
    const name = layer.text('identifier');
    const values = new Map(
      layer
        .children('intGridValues', 'value', 'value')
        .map((entry) => [entry.whole('value', 0), entry.text('identifier', '')]),
    );
    valueNames.set(name, values);
    const names = namesByLayerType.get(layer.text('__type', '')) ?? [...values].flat().map(String);
    budget.charge(100 + 5 * names.length);
    selection.layer(name, name, { names });
  }
  return { valueNames, entityTags, tilesets };
}

function readTileset(tileset: Fields): Tileset {
  const tags = new Map<unknown, string[]>();
  for (const tag of tileset.children('enumTags', 'enum tag', 'enumValueId')) {
    const name = tag.text('enumValueId', '');
    for (const id of tag.list('tileIds', [])) {
      if (!tags.get(id)?.push(name)) tags.set(id, [name]);
    }
  }
  return { name: tileset.text('identifier', ''), tileSize: tileset.number('tileGridSize', 0), tags };
}
