import type { LevelList } from '../../schemas/levels.ts';
import { type Limits, type NamedLevel, type Scene, World } from '../../src/api/engine.ts';
import { byId, html, mount } from '../shell/dom.ts';
import { focusPicture, isHeld } from '../shell/input.ts';
import { clearInspector } from '../shell/inspector.ts';
import { call } from '../shell/service.ts';
import { arrowKeys, type Shift, type Stage } from '../shell/stage.ts';
import { inTurn } from '../shell/turns.ts';
import markup from './debugger.html';
import { Drafts } from './drafts.ts';
import { onFiles } from './files.ts';
import { readChoices, showImport } from './import-card.ts';
import { Importer } from './importer.ts';
import { TextError } from './pasted-json.ts';
import { readRequest } from './read-request.ts';
import { Replay, type WholeScene } from './replay.ts';
import { Sweeps } from './sweeps.ts';
import { TextEditor } from './text-editor.ts';
import { Viewer } from './viewer.ts';

const ZOOM_STEP = 1.5;

mount(markup);
const editor = new TextEditor(() => inTurn(loadTyped));
const drafts = new Drafts(editor, () => inTurn(reload));
const importer = new Importer();
const viewer = new Viewer();
const sweeps = new Sweeps(viewer);
const sweep = (shift: Shift): void => inTurn(() => sweeps.add(shift));
let serviceLimits: Limits | undefined;

export const yours: Stage = {
  show: async () => (viewer.replay ? viewer.update() : load()),
  hide: () => viewer.explorer.stop(),
  recover: async () => viewer.update(),
  keys: {
    ...arrowKeys((shift) => (isHeld('Shift') ? sweep(shift) : viewer.stepBy(shift.dx))),
    Shift: () => {},
    SweepLeft: () => sweep({ dx: -1, dy: 0 }),
    SweepRight: () => sweep({ dx: 1, dy: 0 }),
    SweepUp: () => sweep({ dx: 0, dy: -1 }),
    SweepDown: () => sweep({ dx: 0, dy: 1 }),
    ',': () => viewer.stepBy(-1),
    '.': () => viewer.stepBy(1),
    '+': () => viewer.picture.camera.zoomBy(ZOOM_STEP),
    '-': () => viewer.picture.camera.zoomBy(1 / ZOOM_STEP),
    '0': () => viewer.fit(),
  },
};

const get = <Answer>(path: string): Promise<Answer> => call(path, undefined, { tab: 'none' });

/** Lists its levels, and gives its limits, so that the page accepts what the service does. */
async function askAboutService(): Promise<Limits> {
  const { levels } = await get<LevelList>('v1/levels');
  drafts.setLevels(levels.map(({ name }) => name));
  return get('v1/limits');
}

async function load(): Promise<void> {
  sweeps.forget();
  try {
    serviceLimits ??= await askAboutService();
    showImport(drafts.current, importer);
    const run = await readRequest(editor.text, serviceLimits);
    viewer.open(new Replay(run, await wholeScene(run.scene, serviceLimits), serviceLimits));
  } catch (error) {
    // The old picture is not of this text.
    viewer.show(undefined);
    if (error instanceof TextError) editor.pointTo(error.span);
    throw error;
  }
}

/** With the objects and rules of any level that it names. */
async function wholeScene(scene: Scene, limits: Limits): Promise<WholeScene> {
  const levels =
    scene.level === undefined ? [] : [await get<NamedLevel>(`v1/levels/${encodeURIComponent(scene.level)}`)];
  return new World(scene, { levels, limits }).scene() as WholeScene;
}

/** Loads the text in place of whatever was sent before. */
function reload(): Promise<void> {
  clearInspector();
  return load();
}

async function loadTyped(): Promise<void> {
  await reload();
  focusPicture();
  byId('yours-stage').scrollIntoView({ block: 'nearest' });
}

async function importAll(): Promise<void> {
  clearInspector();
  // Until the import is through, the old picture and report would pass for those of these files.
  viewer.show(undefined);
  showImport({}, importer);
  drafts.setOpened(await importer.importAll());
  await load();
  focusPicture();
}

async function importAgain(file: string): Promise<void> {
  clearInspector();
  drafts.setOpened(await importer.importMap(file, readChoices()), file);
  await load();
}

async function savePicture(): Promise<void> {
  const picture = await call<string>('v1/scenes/render', { scene: viewer.replay?.at(viewer.step).scene });
  const href = URL.createObjectURL(new Blob([picture], { type: 'image/svg+xml' }));
  html('a', { href, download: 'scene.svg' }).click();
  URL.revokeObjectURL(href);
}

byId('scene-form').addEventListener('submit', (event) => {
  event.preventDefault();
  inTurn(loadTyped);
});
const importForm = byId<HTMLFormElement>('import-form');
importForm.addEventListener('submit', (event) => {
  event.preventDefault();
  const { file = '' } = importForm.dataset;
  inTurn(() => importAgain(file));
});
byId('import-world').addEventListener('change', () => importForm.requestSubmit());
byId('undo-sweeps').addEventListener('click', () => inTurn(async () => sweeps.undo()));
byId('save-picture').addEventListener('click', () => inTurn(savePicture));
onFiles((reading) => {
  const open = (): void =>
    inTurn(async () => {
      importer.open(await reading);
      await importAll();
    });
  if (location.hash === '#yours') return open();
  addEventListener('hashchange', open, { once: true });
  location.hash = 'yours';
});
