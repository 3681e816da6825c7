import type { LevelList } from '../../schemas/levels.ts';
import type { Command, Limits, NamedLevel, RunAnswer } from '../../src/api/engine.ts';
import { byId, html, mount } from '../shell/dom.ts';
import { focusPicture } from '../shell/input.ts';
import { clearInspector } from '../shell/inspector.ts';
import { call } from '../shell/service.ts';
import { arrowKeys, type Shift, type Stage } from '../shell/stage.ts';
import { inTurn, inTurnOnce } from '../shell/turns.ts';
import markup from './debugger.html';
import { Drafts } from './drafts.ts';
import { draftsOf, type Files, readDropped, readPicked } from './files.ts';
import { readRequest, TextFault } from './read-request.ts';
import { Replay } from './replay.ts';
import { Viewer } from './viewer.ts';

const ZOOM_STEP = 1.5;

mount(markup);
const editor = byId<HTMLTextAreaElement>('scene-text');
const fileInput = byId<HTMLInputElement>('files');
const drafts = new Drafts(() => inTurn(loadAfresh));
const update = async (): Promise<void> => viewer.update();
const viewer: Viewer = new Viewer(() => inTurnOnce(update));
const { camera } = viewer.picture;
let service: (LevelList & { limits: Limits }) | undefined;
let openedFiles: Files = new Map();

export const yours: Stage = {
  show: () => (viewer.replay ? update() : load()),
  hide: () => viewer.stopAsking(),
  keys: {
    ...arrowKeys((shift) => inTurn(() => slide(shift))),
    ',': () => viewer.stepBy(-1),
    '.': () => viewer.stepBy(1),
    '+': () => camera.zoomBy(ZOOM_STEP),
    '-': () => camera.zoomBy(1 / ZOOM_STEP),
    '0': () => camera.fit(),
  },
};

async function askAboutService(): Promise<LevelList & { limits: Limits }> {
  const { levels } = await call<LevelList>('v1/levels', undefined, { tab: 'none' });
  drafts.setLevels(levels.map(({ name }) => name));
  return { levels, limits: await call<Limits>('v1/limits', undefined, { tab: 'none' }) };
}

async function load(): Promise<void> {
  try {
    service ??= await askAboutService();
    const run = await readRequest(drafts.current.text);
    const listed = service.levels.find(({ name, hash }) => [name, `${name}@${hash}`].includes(run.scene.level ?? ''));
    const name = listed?.name ?? run.scene.level;
    const level =
      name === undefined
        ? undefined
        : await call<NamedLevel>(`v1/levels/${encodeURIComponent(name)}`, undefined, { tab: 'none' });
    viewer.open(new Replay(run, level, service.limits));
  } catch (error) {
    // The old picture is not of this text.
    viewer.showEndOf(undefined);
    throw error;
  }
}

function loadAfresh(): Promise<void> {
  clearInspector();
  return load();
}

/** Shows the picture, or else the place in the text that is wrong. */
async function loadTyped(): Promise<void> {
  try {
    await loadAfresh();
    focusPicture();
    byId('yours-stage').scrollIntoView({ block: 'nearest' });
  } catch (error) {
    if (error instanceof TextFault) {
      editor.setSelectionRange(error.start, error.end);
      editor.focus();
    }
    throw error;
  }
}

/** Goes on from the step that is shown. The text is left alone, so loading it again undoes this. */
async function slide({ dx, dy }: Shift): Promise<void> {
  const { replay, step, chosenId } = viewer;
  const distance = byId<HTMLInputElement>('distance').valueAsNumber;
  if (!replay) throw new Error('There is no scene yet. Load one.');
  if (chosenId === '') throw new Error('No object is chosen. Click one in the picture.');
  if (Number.isNaN(distance)) throw new Error('The distance is not a number. Enter one.');
  const { scene, commands: old, stopped } = replay.run;
  const move: Command = { action: 'sweep', object: chosenId, dx: dx * distance, dy: dy * distance, response: 'slide' };
  const commands = [...old.slice(0, Math.min(step, stopped?.index ?? step)), move];
  await call<RunAnswer>('v1/scenes/run', { scene, commands });
  viewer.showEndOf(replay.withCommands(commands));
}

async function importFiles(): Promise<void> {
  byId('import-options').hidden = false;
  clearInspector();
  drafts.setOpened(await draftsOf(openedFiles, importFields()));
  await load();
  focusPicture();
}

function importFields(): object {
  const { value, placeholder } = byId<HTMLInputElement>('import-fields');
  try {
    return value.trim() === '' ? {} : JSON.parse(value);
  } catch {
    throw new Error(`"Import with" is not JSON. It takes fields of the import's request, such as ${placeholder}.`);
  }
}

function open(reading: Promise<Files>): void {
  inTurn(async () => {
    openedFiles = await reading;
    await importFiles();
  });
}

async function savePicture(): Promise<void> {
  const picture = await call<string>('v1/scenes/render', { scene: viewer.replay?.at(viewer.step).scene });
  const href = URL.createObjectURL(new Blob([picture], { type: 'image/svg+xml' }));
  html('a', { href, download: 'scene.svg' }).click();
  URL.revokeObjectURL(href);
}

byId('scene-form').addEventListener('submit', (event) => {
  event.preventDefault();
  inTurn(document.activeElement === byId('import-fields') ? importFiles : loadTyped);
});
editor.addEventListener(
  'keydown',
  ({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && inTurn(loadTyped),
);
byId('save-picture').addEventListener('click', () => inTurn(savePicture));
byId('open-files').addEventListener('click', () => fileInput.click());
fileInput.addEventListener('change', () => {
  open(readPicked([...(fileInput.files ?? [])]));
  // So that the same file, saved again, can be opened again.
  fileInput.value = '';
});

// A drop anywhere, on any scene: the browser would otherwise leave the page to show the file.
const holdsFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
addEventListener('dragover', (event) => holdsFiles(event) && event.preventDefault());
addEventListener('drop', (event) => {
  if (!event.dataTransfer || !holdsFiles(event)) return;
  event.preventDefault();
  const reading = readDropped(event.dataTransfer);
  if (location.hash === '#yours') return open(reading);
  addEventListener('hashchange', () => open(reading), { once: true });
  location.hash = 'yours';
});
