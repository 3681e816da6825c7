import { type Static, Type } from 'typebox';
import { closed, component, described, dictionary, index, list, open, text } from './building-blocks.ts';
import { ColliderType, Scene } from './scene.ts';

const room = `<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="stone" tilewidth="16" tileheight="16"/>
  <layer name="Walls" width="4" height="3"><data encoding="csv">1,1,1,1, 1,0,0,1, 1,1,1,1</data></layer>
  <objectgroup name="Things"><object id="1" name="coin" x="20" y="20" width="8" height="8"/></objectgroup>
</map>`;

export const ImportRequest = component(
  'ImportRequest',
  closed(
    'A Tiled map or an LDtk project, with the files that it refers to.',
    {
      file: text('The path, among `files`, of the map or project.'),
      files: dictionary('Relative paths and their text. Paths resolve among these only.', text('The text of a file.')),
      layers: Type.Optional(
        dictionary(
          'A type for each layer to import, by name or `group/name` path; `*` stands for the rest. In LDtk, ' +
            '`Layer/value` and `Layer/Entity` pick part of a layer. If left out, what looks solid is solid and other objects are sensors.',
          ColliderType,
        ),
      ),
    },
    [{ file: 'room.tmx', files: { 'room.tmx': room } }],
  ),
);
export type ImportRequest = Static<typeof ImportRequest>;

const name = text('Its path without extension; for LDtk, `project/Level`.');
const hash = text('A digest of its content, for `name@hash`.');

export const ImportedLevel = component(
  'ImportedLevel',
  open('One level as a scene.', {
    name,
    scene: described(Scene, "The scene, in the level's own pixels."),
    warnings: list('What was left out or approximated.', open('A warning.', { message: text('What, and why.') })),
  }),
);
export type ImportedLevel = Static<typeof ImportedLevel>;

export const ImportAnswer = component(
  'ImportAnswer',
  open('What the file holds.', {
    levels: list('A map gives one level, a project one for each of its levels.', ImportedLevel),
  }),
);
export type ImportAnswer = Static<typeof ImportAnswer>;

export const LevelList = component(
  'LevelList',
  open('The named levels of this service.', {
    levels: list('Sorted by name.', open('A named level.', { name, hash, objects: index('How many objects it has.') })),
  }),
);
export type LevelList = Static<typeof LevelList>;

export const LevelPath = closed('Which level.', { name: text('The name of a level, with `%2F` for each slash.') });
export type LevelPath = Static<typeof LevelPath>;

export const NamedLevel = component(
  'NamedLevel',
  open('A named level, whole.', { name, hash, scene: described(Scene, 'Its scene, with types as indexes.') }),
);
export type NamedLevel = Static<typeof NamedLevel>;
