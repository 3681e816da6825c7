import { posix } from 'node:path';
import { parseJson } from '../api/input/read-json.ts';
import type { Budget } from '../engine/budget.ts';
import { didYouMean } from '../errors/did-you-mean.ts';
import { pointerTo, quote, Refusal } from '../errors/refusal.ts';
import { Fields, levelFault } from './fields.ts';
import { tiledXmlAsJson } from './tiled/xml-as-json.ts';

/** Where an import finds its files: in the request, or on disk. Paths are normalized. */
export interface Files {
  read(path: string): string | undefined;
  /** How to supply a file that `read` lacks. */
  hintFor(path: string): string;
  /** The Tiled projects that lie nearest to a map, sorted. */
  projectsNear(map: string): string[];
}

/** Windows writes backslashes. */
export const normalizePath = (path: string): string => posix.normalize(path.replaceAll('\\', '/'));

/** macOS writes accents apart from their letters. */
const canonicalPath = (path: string): string => normalizePath(path).normalize();

const isAbsolute = (path: string): boolean => /^(\/|[a-z]+:)/i.test(path);

/** The path of what the file at `from` refers to. */
export function resolvePath(from: string, reference: string): string {
  const path = normalizePath(reference);
  return isAbsolute(path) ? path : posix.join(posix.dirname(from), path);
}

export const withoutExtension = (path: string): string => path.slice(0, path.length - posix.extname(path).length);

export const isTiledProject = (path: string): boolean => /\.tiled-project$/i.test(path);

export function filesOfRequest(files: Readonly<Record<string, string>>, budget: Budget): Files {
  const texts = new Map<string, string>();
  for (const path of Object.keys(files)) {
    budget.charge(100);
    if ((texts.get(canonicalPath(path)) ?? files[path]) !== files[path]) {
      const reason = `Another of the files is ${quote(canonicalPath(path))} too. Keep one.`;
      throw new Refusal('invalid_level', reason, { pointer: `/files${pointerTo(path)}` });
    }
    texts.set(canonicalPath(path), files[path]);
  }
  return {
    read: (path) => texts.get(canonicalPath(path)),
    hintFor(path) {
      if (/^\s*[<{]/.test(path)) return 'That is a file\'s text. Put it in "files" under a name, and give that name.';
      if (isAbsolute(path)) return 'That path leads out of "files". Make it relative, and add the file.';
      if (path.startsWith('../'))
        return 'That path leads out of "files". Give all paths from a folder that holds every file.';
      return `Add ${quote(path)} to "files". ${didYouMean(path, texts.keys()) ?? ''}`.trim();
    },
    projectsNear(map) {
      // Those in the map's folder or the nearest above it. Failing that, any that the caller has sent.
      const folderOf = (project: string): string => project.slice(0, project.lastIndexOf('/') + 1);
      const mapPath = canonicalPath(map);
      const rankOf = (project: string): number =>
        mapPath.startsWith(folderOf(project)) ? folderOf(project).length : -1;
      const projects = [...texts.keys()].filter(isTiledProject).sort();
      const best = projects.reduce((rank, project) => Math.max(rank, rankOf(project)), -1);
      return projects.filter((project) => rankOf(project) === best);
    },
  };
}

/** Opens each file once, whether it is JSON or Tiled's XML. */
export class Documents {
  readonly budget: Budget;
  readonly files: Files;
  private readonly contents = new Map<string, unknown>();

  constructor(files: Files, budget: Budget) {
    this.files = files;
    this.budget = budget;
  }

  /** `kind` says what the file is, and `referrer` what refers to it. */
  open(path: string, kind: string, referrer?: Fields): Fields {
    return new Fields(this.read(path, kind, referrer), quote(path));
  }

  /** Like `open`, for a file that may hold any JSON. */
  read(path: string, kind: string, referrer?: Fields): unknown {
    this.budget.charge(100);
    if (this.contents.has(path)) return this.contents.get(path);
    const text = this.files.read(path);
    if (text === undefined) {
      const reason = `The ${kind} ${quote(path)} is missing. ${this.files.hintFor(path)}`;
      throw referrer?.fault(reason) ?? new Refusal('invalid_level', reason, { pointer: '/file' });
    }
    const content = inFile(path, () => this.parse(text.replace(/^\ufeff/, '')));
    this.contents.set(path, content);
    return content;
  }

  private parse(text: string): unknown {
    if (text.trim() === '') throw new Refusal('invalid_level', 'The file is empty. Save it again from its editor.');
    return text.trimStart().startsWith('<') ? tiledXmlAsJson(text, this.budget) : parseJson(text, this.budget);
  }
}

/** Does something with one file, and makes what is refused a fault of that file. A limit has yet to get its advice. */
export function inFile<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof Refusal && !error.limit ? faultOfFile(path, error) : error;
  }
}

/** A file that is only too large is not called invalid: it keeps the code, and the name of its limit. */
export function faultOfFile(path: string, { message, code, limit }: Refusal): Refusal {
  const { reason } = levelFault(quote(path), message.replace(/^\/scene\//, '/'));
  const isTooLarge = limit !== undefined || code === 'out_of_memory';
  return new Refusal(isTooLarge ? code : 'invalid_level', reason, { limit });
}
