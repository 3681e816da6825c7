// Reads the files that are picked, or dropped on the page.
import { byId } from '../shell/dom.ts';

const READABLE = /\.(tmx|tmj|tsx|tsj|tx|tj|ldtk|ldtkl|tiled-project|json|xml)$/i;
/** A project's folder may hold a whole game. */
const MAX_FILES = 2_000;

/** Texts by path. */
export type Files = ReadonlyMap<string, string>;

export function onFiles(open: (reading: Promise<Files>) => void): void {
  const input = byId<HTMLInputElement>('files');
  byId('open-files').addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    open(readPicked([...(input.files ?? [])]));
    // So that the same file, saved again, can be opened again.
    input.value = '';
  });

  // A drop anywhere, on any scene: the browser would otherwise leave the page to show the file.
  const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => holdsFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !holdsFiles(event)) return;
    event.preventDefault();
    open(readDropped(event.dataTransfer));
  });
}

async function readPicked(picked: readonly File[]): Promise<Files> {
  const readable = picked.filter(({ name }) => READABLE.test(name));
  return new Map(await Promise.all(readable.map(async (file) => [file.name, await textOf(file)] as const)));
}

/** The entries must be taken from the event at once: it is emptied when its handlers return. */
function readDropped({ items, files }: DataTransfer): Promise<Files> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory) ? readTree(entries) : readPicked([...files]);
}

async function readTree(entries: FileSystemEntry[]): Promise<Files> {
  const files = new Map<string, string>();
  for (const entry of entries) {
    if (entry.isDirectory) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
      for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch())
        entries.push(...batch.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules'));
    } else if (READABLE.test(entry.name)) {
      const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      files.set(entry.fullPath.slice(1), await textOf(file));
      if (files.size > MAX_FILES) throw new Error(`That folder has over ${MAX_FILES} files. Drop a smaller one.`);
    }
  }
  return files;
}

/** Unlike `File.text`, a FileReader honours a byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result as string);
    reader.onerror = () => fail(new Error(`"${file.name}" cannot be read.`));
    reader.readAsText(file);
  });
}
