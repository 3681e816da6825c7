import type { LevelList } from '../../schemas/levels.ts';
import type { Command, Limits, NamedLevel, RunAnswer } from '../../src/api/engine.ts';
import { byId, html, mount } from '../shell/dom.ts';
import { formatCount } from '../shell/format.ts';
import { focusPicture } from '../shell/input.ts';
import { clearInspector } from '../shell/inspector.ts';
import { call } from '../shell/service.ts';
import { arrowKeys, type Shift, type Stage } from '../shell/stage.ts';
import { inTurn, inTurnOnce } from '../shell/turns.ts';
import markup from './debugger.html';
import { Drafts } from './drafts.ts';
import { type Files, onFiles } from './files.ts';
import { draftsOf, readFields, withOpened } from './importer.ts';
import { assumedRules } from './reach.ts';
import { readRequest, TextFault } from './read-request.ts';
import { Replay } from './replay.ts';
import { Viewer } from './viewer.ts';

const ZOOM_STEP = 1.5;

mount(markup);
const editor = byId<HTMLTextAreaElement>('scene-text');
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
    ...arrowKeys((shift) => inTurn(() => sweep(shift))),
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
    const { text, warnings } = drafts.current;
    showImport(warnings ?? [], warnings !== undefined && openedFiles.size > 0);
    const run = await readRequest(text, service.limits);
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
    // On a touch screen the focus would bring up the keyboard, over the error.
    if (error instanceof TextFault && !matchMedia('(pointer: coarse)').matches) {
      editor.setSelectionRange(error.start, error.end);
      editor.focus();
    }
    throw error;
  }
}

/** Goes on from the step that is shown. The text is left alone, so loading it again undoes this. */
async function sweep({ dx, dy }: Shift): Promise<void> {
  const { replay, step, chosenId } = viewer;
  const distance = byId<HTMLInputElement>('distance').valueAsNumber;
  if (!replay) throw new Error('There is no scene yet. Load one.');
  if (chosenId === '') throw new Error('No object is chosen. Click one in the picture.');
  if (Number.isNaN(distance)) throw new Error('The distance is not a number. Enter one.');
  const { scene, commands: old, stopped } = replay.run;
  const rules = assumedRules(replay.at(step).scene, chosenId);
  const move: Command = { action: 'sweep', object: chosenId, dx: dx * distance, dy: dy * distance, rules };
  const commands = [...old.slice(0, Math.min(step, stopped?.index ?? step)), move];
  await call<RunAnswer>('v1/scenes/run', { scene, commands });
  viewer.showEndOf(replay.withCommands(commands));
}

async function importFiles(): Promise<void> {
  const fields = readFields(byId<HTMLInputElement>('import-fields').value);
  clearInspector();
  // Until the import is through, the old picture and warnings would pass for those of these files.
  viewer.showEndOf(undefined);
  showImport([], true);
  drafts.setOpened(await draftsOf(openedFiles, fields));
  await load();
  focusPicture();
}

/** The files themselves do not outlive a reload, so then they cannot be imported again. */
function showImport(warnings: readonly string[], hasFiles: boolean): void {
  byId('warning-count').textContent = formatCount(warnings.length, 'warning');
  byId('warnings').replaceChildren(...warnings.map((warning) => html('li', {}, warning)));
  byId('import-form').hidden = !hasFiles;
  byId('import-card').hidden = !hasFiles && warnings.length === 0;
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
byId('import-form').addEventListener('submit', (event) => {
  event.preventDefault();
  inTurn(importFiles);
});
editor.addEventListener(
  'keydown',
  ({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && inTurn(loadTyped),
);
byId('save-picture').addEventListener('click', () => inTurn(savePicture));
onFiles((reading) => {
  const open = (): void =>
    inTurn(async () => {
      openedFiles = withOpened(openedFiles, await reading);
      await importFiles();
    });
  if (location.hash === '#yours') return open();
  addEventListener('hashchange', open, { once: true });
  location.hash = 'yours';
});
