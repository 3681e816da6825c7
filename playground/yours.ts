import { corridor } from '../schemas/examples.ts';
import type { LevelList } from '../schemas/levels.ts';
import type { Move, NamedLevel, Scene, SceneObject } from '../src/api/engine.ts';
import { call, move } from './api.ts';
import { byId, listEvents } from './dom.ts';
import { layOut } from './inspector.ts';
import { ARROWS, inTurn, type Stage, withChanges } from './stage.ts';

const MOST_SUGGESTIONS = 500;

const text = byId<HTMLTextAreaElement>('scene-text');
const levels = byId<HTMLSelectElement>('level');
const mover = byId<HTMLInputElement>('mover');
let scene: Scene | undefined;

text.value = layOut(corridor);
byId('scene-form').addEventListener('submit', (event) => {
  event.preventDefault();
  inTurn(load);
});
levels.addEventListener('change', () => {
  if (levels.value === '') return;
  text.value = layOut({ level: levels.value });
  inTurn(load);
});

export const yours: Stage = {
  async show() {
    if (levels.length === 0) await listLevels();
    await (scene ? draw(scene) : load());
  },
  actionFor(key) {
    const arrow = ARROWS[key];
    return arrow && (() => slide(arrow));
  },
};

async function listLevels(): Promise<void> {
  const names = (await call<LevelList>('v1/levels')).levels.map(({ name }) => new Option(name, name));
  levels.replaceChildren(new Option(names.length > 0 ? 'choose…' : 'none; start with --levels DIR', ''), ...names);
}

async function load(): Promise<void> {
  const pasted = parse(text.value);
  await draw(pasted);
  const name = pasted.level?.replace(/@[\da-f]{16}$/, '');
  const level = name === undefined ? undefined : await call<NamedLevel>(`v1/levels/${encodeURIComponent(name)}`);
  suggestMovers([...(pasted.objects ?? []), ...(level?.scene.objects ?? [])]);
  listEvents(byId('yours-events'));
  scene = pasted;
}

/** Takes a scene, or a whole request that holds one. */
function parse(json: string): Scene {
  try {
    const value = JSON.parse(json);
    return value?.scene ?? value;
  } catch (error) {
    throw new Error(`The scene is not JSON: ${(error as Error).message}`);
  }
}

function suggestMovers(objects: readonly SceneObject[]): void {
  byId('movers').replaceChildren(...objects.slice(0, MOST_SUGGESTIONS).map(({ id }) => new Option(String(id))));
  const likely = objects.find(
    ({ colliders, type }) => !colliders && (type === undefined || type === 0 || type === 'solid'),
  );
  mover.value = String((likely ?? objects[0])?.id ?? '');
}

async function draw(shown: Scene, moves: Move[] = []): Promise<void> {
  const picture = byId<HTMLImageElement>('picture');
  picture.src = `data:image/svg+xml,${encodeURIComponent(await call<string>('v1/scenes/render', { scene: shown, moves }))}`;
  picture.hidden = false;
}

async function slide({ dx, dy }: { dx: number; dy: number }): Promise<void> {
  if (!scene) throw new Error('There is no scene yet. Load one.');
  const distance = byId<HTMLInputElement>('distance').valueAsNumber;
  if (Number.isNaN(distance)) throw new Error('The distance is not a number. Enter one.');
  const moves: Move[] = [
    { action: 'sweep', object: mover.value, dx: dx * distance, dy: dy * distance, response: 'slide' },
  ];
  await draw(scene, moves);
  const { results, changed } = await move({ scene, moves });
  scene = { ...scene, objects: withChanges(scene.objects ?? [], changed) };
  listEvents(byId('yours-events'), results[0].events);
}
