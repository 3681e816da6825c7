// Has the service import the maps among the opened files.
import type { ImportAnswer } from '../../schemas/levels.ts';
import { layOut } from '../shell/format.ts';
import { call, ServiceError } from '../shell/service.ts';
import type { Draft } from './drafts.ts';
import type { Files } from './files.ts';

/** The folders in a path by which one file names another. Tiled's built-in files start with a colon. */
const FOLDERS = /(\b(?:source|template|externalRelPath)"?\s*[=:]\s*")(?!:)[^"]*[/\\](?=[^"/\\]+")/g;
const NOTHING_TO_SHOW = 'There is no Tiled map, LDtk project or scene among these files. Open one, with its tilesets.';

/** What the user chose for one map. */
export interface ImportChoices {
  /** Further fields for the request, as typed. */
  readonly fields: string;
  readonly world: boolean;
}

interface OpenedFile {
  readonly path: string;
  readonly text: string;
  /** A part is what a map refers to, such as a tileset. */
  readonly kind: 'map' | 'scene' | 'part';
}

export class Importer {
  private files: OpenedFile[] = [];
  private readonly choices = new Map<string, ImportChoices>();

  /** Tilesets and the like that come without a map are for the one that was opened before, which lacked them. */
  open(opened: Files): void {
    const files = [...opened].map(([path, text]) => ({ path, text, kind: kindOf(path, text) }));
    const areParts = files.length > 0 && files.every(({ kind }) => kind === 'part');
    if (!areParts) this.choices.clear();
    const kept = areParts ? this.files.filter(({ path }) => !opened.has(path)) : [];
    this.files = [...kept, ...files].sort((a, b) => a.path.localeCompare(b.path));
  }

  /** Undefined for what cannot be imported again: the files themselves do not outlive a reload. */
  choicesFor(path: string | undefined): (ImportChoices & { isProject: boolean }) | undefined {
    const map = this.files.find((file) => file.path === path && file.kind === 'map');
    return map && { fields: '', world: false, ...this.choices.get(map.path), isProject: isLdtk(map) };
  }

  /** A draft for each level of each map, and for each scene or request. One broken map does not hide the others. */
  async importAll(): Promise<Draft[]> {
    const drafts: Draft[] = [];
    const failures: string[] = [];
    for (const { path, text, kind } of this.files) {
      if (kind === 'scene') drafts.push({ group: 'Opened files', name: path, text, file: path });
      if (kind !== 'map') continue;
      try {
        drafts.push(...(await this.importMap(path, this.choices.get(path) ?? { fields: '', world: false })));
      } catch (error) {
        if (!(error instanceof ServiceError) || error.problem?.code !== 'invalid_level') throw error;
        failures.push(error.message.replace(/Add (".*") to "files"/, 'Open or drop $1 too'));
      }
    }
    if (drafts.length === 0) throw new Error(failures[0] ?? NOTHING_TO_SHOW);
    const skipped = failures.map((failure) => ({ message: `A map was left out. ${failure}` }));
    return drafts.map((draft) => ({ ...draft, warnings: [...(draft.warnings ?? []), ...skipped] }));
  }

  /** The choices are remembered for this map alone, and only once they have worked. */
  async importMap(file: string, choices: ImportChoices): Promise<Draft[]> {
    // Files that come without their folders all lie side by side, so what refers to one of them must look there.
    const areLoose = !this.files.some(({ path }) => path.includes('/'));
    const files = this.files
      .filter(({ path, kind }) => path === file || kind === 'part')
      .map(({ path, text }) => [path, areLoose ? text.replace(FOLDERS, '$1') : text]);
    const options = { ...(choices.world && { world: true }), ...parseFields(choices.fields) };
    const request = { ...options, file, files: Object.fromEntries(files) };
    const { levels } = await call<ImportAnswer>('v1/levels/import', request);
    this.choices.set(file, choices);
    return levels.map(({ name, scene, layers, warnings }) => ({
      group: 'Opened files',
      // The level comes before its project, since a narrow list cuts off the end.
      name: levels.length === 1 ? file : name.split('/').reverse().join(' in '),
      text: layOut(scene),
      file,
      layers,
      warnings,
    }));
  }
}

/** The outer braces may be left out, as they are in the warnings. */
function parseFields(typed: string): object {
  try {
    return JSON.parse(typed.trimStart().startsWith('{') ? typed : `{${typed}}`);
  } catch {
    throw new Error(`The import's fields are not JSON. Write them like this: "layers": {"Walls": "solid"}`);
  }
}

const isLdtk = ({ path, text }: OpenedFile): boolean => /\.ldtk$/i.test(path) || text.includes('"defs"');

function kindOf(path: string, text: string): OpenedFile['kind'] {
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
