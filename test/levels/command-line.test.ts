import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { csv, layer, map, objects, properties, tileset } from './tiled-files.ts';

const layers = layer(csv(1), 1, 1, 'Ledges') + objects(`<object id="1">${properties({ climb: true })}</object>`);

function run(attributes, ...flags) {
  const file = join(folderWith({ 'a.tmx': map(layers, tileset(), attributes) }), 'a.tmx');
  return spawnSync(process.execPath, ['dist/src/server/bin.js', 'import', file, ...flags], { encoding: 'utf8' });
}

test('flags give one-way layers, types of your own and bounds', () => {
  const picks = ['--layer', 'Ledges=solid:top,left', '--layer', '*/climb=true=ladder', '--type', 'ladder'];
  expect(JSON.parse(run('width="4" height="3"', ...picks, '--bounds').stdout)).toMatchObject({
    objects: [
      { id: 'Ledges', type: 'solid', sides: ['top', 'left'] },
      { id: 1, type: 'ladder' },
    ],
    extraTypes: ['ladder'],
    bounds: { left: 0, top: 0, right: 40, bottom: 30 },
  });
});

test.each([
  [['--layer', 'Ledges=solid:up'], 'Must be one of "top"'],
  [['--layer', 'Ledges=ladder'], 'No type is named "ladder"'],
  [['--bounds'], 'has no size'],
])('%j is refused with its cause', (flags, words) => {
  expect(run('infinite="1"', ...flags)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
