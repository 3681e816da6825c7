// Reads dropped or picked files, and has the service import the maps among them.
import type { ImportAnswer } from '../../schemas/levels.ts';
import { layOut } from '../shell/format.ts';
import { call } from '../shell/service.ts';
import type { Draft } from './drafts.ts';

const READABLE = /\.(tmx|tmj|tsx|tsj|tx|tj|ldtk|ldtkl|json|xml)$/i;
const REFERENCE = /(\b(?:source|template|externalRelPath)"?\s*[=:]\s*")[^"]*[/\\]([^"/\\]+)"/g;
/** A project's folder may hold a whole game. */
const MOST_FILES = 2_000;

/** Texts by path. */
export type Files = ReadonlyMap<string, string>;

export async function readPicked(picked: readonly File[]): Promise<Files> {
  const readable = picked.filter(({ name }) => READABLE.test(name));
  return new Map(await Promise.all(readable.map(async (file) => [file.name, await textOf(file)] as const)));
}

/** The entries must be taken from the event at once: it is emptied when its handlers return. */
export function readDropped({ items, files }: DataTransfer): Promise<Files> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory) ? readTree(entries) : readPicked([...files]);
}

async function readTree(entries: FileSystemEntry[]): Promise<Files> {
  const files = new Map<string, string>();
  for (const entry of entries) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
      for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) entries.push(...batch);
    } else if (READABLE.test(entry.name)) {
      const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      files.set(entry.fullPath.slice(1), await textOf(file));
      if (files.size > MOST_FILES) throw new Error(`That folder has over ${MOST_FILES} files. Drop a smaller one.`);
    }
  }
  return files;
}

/** Unlike `File.text`, a FileReader heeds a byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result as string);
    reader.onerror = () => fail(new Error(`"${file.name}" cannot be read.`));
    reader.readAsText(file);
  });
}

/** A draft for each level of each map, and for each scene or request. `fields` go into every import's request. */
export async function draftsOf(files: Files, fields: object): Promise<Draft[]> {
  const all = [...withFlatReferences(files)].map(([path, text]) => ({ path, text, kind: kindOf(path, text) }));
  const parts = Object.fromEntries(all.filter(({ kind }) => kind === 'part').map(({ path, text }) => [path, text]));
  const drafts: Draft[] = [];
  const failures: Error[] = [];
  for (const { path, text, kind } of all) {
    if (kind === 'scene') drafts.push({ group: 'Opened files', name: path, text });
    if (kind !== 'map') continue;
    try {
      const { levels } = await call<ImportAnswer>('v1/levels/import', {
        ...fields,
        file: path,
        files: { [path]: text, ...parts },
      });
      for (const { name, scene, warnings } of levels)
        drafts.push({
          group: 'Opened files',
          name,
          text: layOut(scene),
          warnings: warnings.map(({ message }) => message),
        });
    } catch (error) {
      // One broken map among many must not hide the others.
      if ((error as { problem?: { code?: string } }).problem?.code !== 'invalid_level') throw error;
      failures.push(error as Error);
    }
  }
  if (drafts.length === 0)
    throw (
      failures[0] ??
      new Error('There is no Tiled map, LDtk project or scene among these files. Open one, together with its tilesets.')
    );
  const skipped = failures.map(({ message }) => `A map was left out. ${message}`);
  return drafts.map((draft) => ({ ...draft, warnings: [...(draft.warnings ?? []), ...skipped] }));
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

/** Files that come without their folders all lie side by side, so what refers to one of them must look there. */
function withFlatReferences(files: Files): Files {
  if ([...files.keys()].some((path) => path.includes('/'))) return files;
  const flatten = (whole: string, field: string, name: string): string =>
    files.has(name) ? `${field}${name}"` : whole;
  return new Map([...files].map(([path, text]) => [path, text.replace(REFERENCE, flatten)]));
}
