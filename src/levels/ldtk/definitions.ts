import type { ImportContext } from '../context.ts';
import type { Fields } from '../fields.ts';

export interface Tileset {
  readonly name: string;
  /** The side of a tile, in pixels; 0 if it is not given. */
  readonly tileSize: number;
  /** The enum tags of its tiles, by tile id. */
  readonly tags: ReadonlyMap<unknown, readonly string[]>;
}

/** Each is empty where there is none. */
export interface ValueNames {
  readonly name: string;
  readonly group: string;
}

/** What a project says once for all its levels. */
export interface Definitions {
  /** By layer and IntGrid value. */
  readonly valueNames: ReadonlyMap<string, ReadonlyMap<number, ValueNames>>;
  /** By the entity's name. */
  readonly entityTags: ReadonlyMap<string, readonly string[]>;
  /** By uid. */
  readonly tilesets: ReadonlyMap<unknown, Tileset>;
}

/** Also matches every key that the project defines: one may be listed though no level uses it yet. */
export function readDefinitions(definitions: Fields, { selection, budget }: ImportContext): Definitions {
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

  const valueNames = new Map<string, Map<number, ValueNames>>();
  for (const layer of definitions.children('layers', 'layer', 'identifier')) {
    const name = layer.text('identifier');
    const groups = new Map(
      layer
        .children('intGridValuesGroups', 'group', 'identifier')
        .map((group) => [group.raw.uid, group.text('identifier', '')]),
    );
    const values = new Map(
      layer
        .children('intGridValues', 'value', 'value')
        .map((entry) => [
          entry.whole('value', 0),
          { name: entry.text('identifier', ''), group: groups.get(entry.raw.groupUid) ?? '' },
        ]),
    );
    valueNames.set(name, values);
    const names = namesByLayerType.get(layer.text('__type', '')) ?? [
      ...[...values].flatMap(([value, { name }]) => [String(value), name]),
      ...groups.values(),
    ];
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
