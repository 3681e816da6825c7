// Has the service import the maps among the opened files.
import type { ImportAnswer } from '../../schemas/levels.ts';
import { layOut } from '../shell/format.ts';
import { call, ServiceError } from '../shell/service.ts';
import type { Draft } from './drafts.ts';
import type { Files } from './files.ts';

/** The folders in a path by which one file names another. Tiled's built-in files start with a colon. */
const FOLDERS = /(\b(?:source|template|externalRelPath)"?\s*[=:]\s*")(?!:)[^"]*[/\\](?=[^"/\\]+")/g;
const NOTHING_TO_SHOW = 'There is no Tiled map, LDtk project or scene among these files. Open one, with its tilesets.';

/** Tilesets and the like that come without a map are for the one that was opened before, which lacked them. */
export const withOpened = (before: Files, opened: Files): Files =>
  opened.size > 0 && [...opened].every(([path, text]) => kindOf(path, text) === 'part')
    ? new Map([...before, ...opened])
    : opened;

/** A draft for each level of each map, and for each scene or request. `fields` go into every import's request. */
export async function draftsOf(files: Files, fields: object): Promise<Draft[]> {
  // Files that come without their folders all lie side by side, so what refers to one of them must look there.
  const areLoose = ![...files.keys()].some((path) => path.includes('/'));
  const all = [...files]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([path, text]) => {
      const kind = kindOf(path, text);
      return { path, kind, text: areLoose && kind !== 'scene' ? text.replace(FOLDERS, '$1') : text };
    });
  const parts = Object.fromEntries(all.filter(({ kind }) => kind === 'part').map(({ path, text }) => [path, text]));
  const drafts: Draft[] = [];
  const failures: string[] = [];
  for (const { path, text, kind } of all) {
    if (kind === 'scene') drafts.push({ group: 'Opened files', name: path, text });
    if (kind !== 'map') continue;
    try {
      const request = { ...fields, file: path, files: { [path]: text, ...parts } };
      const { levels } = await call<ImportAnswer>('v1/levels/import', request);
      for (const { name, scene, warnings } of levels)
        drafts.push({
          group: 'Opened files',
          name: levels.length === 1 ? path : name,
          text: layOut(scene),
          warnings: warnings.map(({ message }) => message),
        });
    } catch (error) {
      // One broken map among many must not hide the others.
      if (!(error instanceof ServiceError) || error.problem?.code !== 'invalid_level') throw error;
      failures.push(error.message.replace(/Add (".*") to "files"/, 'Open or drop $1 too'));
    }
  }
  if (drafts.length === 0) throw new Error(failures[0] ?? NOTHING_TO_SHOW);
  const skipped = failures.map((failure) => `A map was left out. ${failure}`);
  return drafts.map((draft) => ({ ...draft, warnings: [...(draft.warnings ?? []), ...skipped] }));
}

/** Further fields for the request, as typed. The outer braces may be left out, as they are in the warnings. */
export function readFields(typed: string): object {
  try {
    return JSON.parse(typed.trimStart().startsWith('{') ? typed : `{${typed}}`);
  } catch {
    throw new Error(`The import's fields are not JSON. Write them like this: "layers": {"Walls": "solid"}`);
  }
}

function kindOf(path: string, text: string): 'map' | 'scene' | 'part' {
  if (/\.(tmx|tmj|ldtk)$/i.test(path) || (/\.xml$/i.test(path) && /<map\s/.test(text))) return 'map';
  if (!/\.json$/i.test(path)) return 'part';
  try {
    const fields = Object.keys(JSON.parse(text)).map((field) => field.toLowerCase());
    if (fields.includes('orientation') || fields.includes('defs')) return 'map';
    return ['scene', 'objects', 'level'].some((field) => fields.includes(field)) ? 'scene' : 'part';
  } catch {
    // Loading it will say where it is broken.
    return 'scene';
  }
}
