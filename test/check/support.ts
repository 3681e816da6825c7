import { join } from 'node:path';
import { vi } from 'vitest';
import { main } from '../../src/server/cli/main.ts';
import { csv, layer, map, objects, tileset } from '../levels/tiled-files.ts';
import { folderWith } from '../support/folders.ts';

const NAMES = { P: 'Player', c: 'coin', k: 'key', K: 'lever', D: 'door', G: 'gate' };

/** A Tiled map with cells of 10. "#" is a wall, and a letter is an object that fills its cell. Ids count from 1. */
export function drawn(rows, more = '') {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x: 10 * x, y: 10 * y })));
  const things = cells
    .filter(({ mark }) => NAMES[mark])
    .map(
      ({ mark, x, y }, at) => `<object id="${at + 1}" name="${NAMES[mark]}" x="${x}" y="${y}" width="10" height="10"/>`,
    );
  const [width, height] = [rows[0].length, rows.length];
  const walls = layer(csv(...cells.map(({ mark }) => Number(mark === '#'))), width, height);
  return map(walls + objects(things.join('') + more), tileset(), `width="${width}" height="${height}"`);
}

/** Runs the command in this process, in a folder with these files. "@" in an argument stands for that folder. */
export async function check(files, args = '') {
  const folder = folderWith(files);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    const words = (args.startsWith('@') ? args : `@ ${args}`).trim().split(' ');
    await main(['check', ...words.map((word) => word.replace('@', folder))]);
    const text = log.mock.calls.join('\n').replaceAll(join(folder, '/'), '');
    return { folder, text, lines: text.split('\n').map((line) => line.trim()), status: process.exitCode ?? 0 };
  } finally {
    log.mockRestore();
    process.exitCode = undefined;
  }
}

/** The verdict on one map, or on one scene. */
export async function verdictOn(level, args = '') {
  const { text } = await check({ [typeof level === 'string' ? 'a.tmx' : 'a.json']: level }, `--json ${args}`);
  return JSON.parse(text).levels[0];
}

export const messagesOf = ({ faults }) => faults.map(({ message }) => message);
