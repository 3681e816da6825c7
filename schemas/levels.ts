import { type Static, Type } from 'typebox';
import {
  component,
  described,
  dictionary,
  either,
  flag,
  index,
  list,
  number,
  object,
  strictObject,
  text,
} from './building-blocks.ts';
import { MAX_ID_LENGTH, TYPE_COUNT } from './constants/geometry.ts';
import { ColliderType, Scene, Side } from './scene.ts';

const room = `<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="stone" tilewidth="16" tileheight="16"/>
  <layer name="Walls" width="4" height="3"><data encoding="csv">1,1,1,1, 1,0,0,1, 1,1,1,1</data></layer>
  <objectgroup name="Things"><object id="1" name="coin" x="20" y="20" width="8" height="8"/></objectgroup>
</map>`;

export const TypeWithSides = component(
  'TypeWithSides',
  strictObject('A type with `sides`, for one-way platforms.', {
    type: described(ColliderType, 'The type.'),
    sides: Type.Optional(list('Only these sides stop what moves against it.', Side)),
  }),
);

export const LayerType = component(
  'LayerType',
  either('What a layer, or a part of it, becomes.', [ColliderType, TypeWithSides]),
);
export type LayerType = Static<typeof LayerType>;

export const ImportRequest = component('ImportRequest', {
  ...strictObject(
    'A Tiled map or an LDtk project, with the files that it refers to.',
    {
      file: text('The path, among `files`, of the map or project.'),
      files: dictionary(
        'Relative paths and their text: the map or project, its tilesets, templates and level files, and any `.tiled-project`. Paths resolve among these only.',
        {
          ...text('The text of a file.'),
          'x-hint': 'Send the text of the file as one string, as JSON.stringify(map) gives it.',
        },
      ),
      layers: Type.Optional(
        dictionary(
          'What to import, and as what; all else is left out. A key is a layer, by name or `group/name` path, and `*` ' +
            'stands for the rest. `Layer/Name` picks a part of a layer by Tiled class, IntGrid value or group, entity name or tag, ' +
            'or enum tag, and `Layer/property=value` by a property; there `*` may stand for the layer. If left out, ' +
            'what looks solid is solid and other objects are sensors.',
          LayerType,
        ),
      ),
      extraTypes: Type.Optional(
        Type.Array(Type.String({ description: 'The name of a type.', maxLength: MAX_ID_LENGTH }), {
          description: 'Types of your own for `layers`, after solid, pushable and sensor. The scenes carry them.',
          maxItems: TYPE_COUNT,
        }),
      ),
      world: Type.Optional(
        flag("Joins the levels of each LDtk world into one scene, in the world's coordinates.", false),
      ),
    },
    [{ file: 'room.tmx', files: { 'room.tmx': room } }],
  ),
  'x-hint':
    'To import a map, wrap its text, as in {"file": "map.tmj", "files": {"map.tmj": "…"}}, or run hitbox-server import map.tmj.',
});
export type ImportRequest = Static<typeof ImportRequest>;
export type ImportOptions = Pick<ImportRequest, 'layers' | 'extraTypes' | 'world'>;

const name = text('Its path without extension; for LDtk, `project/Level`.');
const hash = text('A digest of its content, for `name@hash`.');

export const LayerReport = component(
  'LayerReport',
  object('What became of a layer, or of those of its tiles or objects that got one type.', {
    path: text("The layer's name, after those of its groups. In a world, `Level/Layer`."),
    type: either('The type that they got, or null if they were left out.', [ColliderType, Type.Null()]),
    count: index('How many tiles or objects.'),
    reason: text('Why, in a few words.'),
  }),
);
export type LayerReport = Static<typeof LayerReport>;

export const ImportWarning = component('ImportWarning', object('A warning.', { message: text('What, and why.') }));

export const ImportedLevel = component(
  'ImportedLevel',
  object('One level as a scene.', {
    name: text(
      'Its path without extension. For LDtk, `project/Level`; with `world`, `project`, or `project/World` if there are several.',
    ),
    x: Type.Optional(number('Where its left edge lies in its LDtk world. A Tiled map has none.')),
    y: Type.Optional(number('Where its top edge lies in its LDtk world. A Tiled map has none.')),
    width: Type.Optional(number('Its width in pixels. An infinite map has none.')),
    height: Type.Optional(number('Its height in pixels. An infinite map has none.')),
    scene: described(Scene, "The scene, in the level's own pixels or, with `world`, in the world's."),
    layers: list("What became of each layer: a row for each layer and type, in the file's order.", LayerReport),
    warnings: list('What is doubtful or was approximated.', ImportWarning),
  }),
);
export type ImportedLevel = Static<typeof ImportedLevel>;

export const ImportAnswer = component(
  'ImportAnswer',
  object('What the file holds.', {
    levels: list('A map gives one level, a project one for each of its levels or worlds.', ImportedLevel),
  }),
);
export type ImportAnswer = Static<typeof ImportAnswer>;

export const LevelSummary = component(
  'LevelSummary',
  object('A named level.', { name, hash, objects: index('How many objects it has.') }),
);

export const LevelList = component(
  'LevelList',
  object('The named levels of this service.', {
    levels: list('Sorted by name.', LevelSummary),
  }),
);
export type LevelList = Static<typeof LevelList>;

export const NamedLevel = component(
  'NamedLevel',
  object('A named level, whole.', { name, hash, scene: described(Scene, 'Its scene, with types as indexes.') }),
);
export type NamedLevel = Static<typeof NamedLevel>;
