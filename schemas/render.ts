import { type Static, Type } from 'typebox';
import { component, described, list, strictObject } from './building-blocks.ts';
import { layout } from './examples.ts';
import { Move } from './moves.ts';
import { touchingField } from './rects.ts';
import { Command } from './run.ts';
import { Scene } from './scene.ts';

export const RenderRequest = component(
  'RenderRequest',
  strictObject(
    'A scene to draw.',
    {
      scene: described(Scene, 'The scene.'),
      moves: Type.Optional(list('Moves to make first. The picture shows where things were and where they went.', Move)),
      commands: Type.Optional(
        list('In place of `moves`: the commands of a run. What they remove is shown too.', Command),
      ),
      touching: touchingField(false),
    },
    [{ scene: layout, moves: [{ action: 'sweep', object: 'clock', dy: 100 }] }],
  ),
);
export type RenderRequest = Static<typeof RenderRequest>;
