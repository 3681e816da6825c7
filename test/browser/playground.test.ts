import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SEEDS } from '../../bench/stress/seeds.ts';
import { object, serviceWith, useService } from '../support/service.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
let browser: Browser;

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', '--disable-gpu'] });
});
afterAll(() => browser.close());

/** A page that fails its test if it throws, or asks for anything from outside. */
async function open(path, origin = service.origin) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 760 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  await page.route(
    (url) => url.origin !== origin,
    (route) => faults.push(route.request().url()) && route.abort(),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(origin + path);
  return page;
}

const soon = (read) => expect.poll(read, { timeout: 20_000 });
const textOf = (page, selector) => soon(() => page.locator(selector).innerText());
const answerOf = (page) => soon(async () => JSON.parse(await page.inputValue('#answer')));

/** Set SCREENSHOTS to a folder to get them. */
const snap = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

async function drag(page, locator, dx, dy) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + 0.8 * width, y + 0.7 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width + dx, y + 0.7 * height + dy, { steps: 5 });
  await page.mouse.up();
}

test('a rectangle is dragged, resized and moved by keyboard, and the request can be copied as curl', async () => {
  const page = await open('/');
  const b = page.getByLabel('Rectangle b');
  await textOf(page, '#facts').toContain('overlapping');
  await snap(page, 'rectangles');
  await drag(page, b, 120, 0);
  await textOf(page, '#facts').toContain('disjoint');
  await drag(page, page.locator('.handle').last(), -90, -60);
  await drag(page, b, -250, -80);
  await soon(() => b.getAttribute('class')).toContain('contained');
  await snap(page, 'contained');

  await b.focus();
  for (let presses = 0; presses < 12; presses++) await page.keyboard.press('Shift+ArrowRight');
  await textOf(page, '#facts').toContain('overlapping');
  await page.getByText('Copy as curl').click();
  const curl = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse((await promisify(exec)(curl)).stdout).results[0].relation).toBe('overlapping');
});

test('the arrow keys push a row of crates, and the events are listed', async () => {
  const page = await open('/#crates');
  await textOf(page, '#crates-status').toContain('0 of 3');
  await page.keyboard.press('ArrowRight');
  await textOf(page, '#crates-events').toContain('crate1 push crate2');
  await answerOf(page).toMatchObject({ results: [{ x: 3, pushed: ['crate1', 'crate2'] }] });
  await snap(page, 'crates');
});

test('a block rotates, and a hard drop adds it to the stack', async () => {
  const page = await open('/#blocks');
  await textOf(page, '#blocks-status').toContain('Lines: 0');
  await page.keyboard.press('ArrowUp');
  await answerOf(page).toMatchObject({ changed: [{ colliders: [{ rows: ['.T.', '.TT', '.T.'] }] }] });
  await page.keyboard.press('Space');
  await soon(() => page.locator('.stack rect').count()).toBe(4);
  await textOf(page, '#blocks-events').toContain('piece blocked bottom wall');
  await snap(page, 'blocks');
});

test('a named level and a pasted scene load, errors are in words, and ids stay text', async () => {
  const page = await open('/#yours');
  await soon(() => page.inputValue('#mover')).toBe('player');
  await page.selectOption('#level', 'cave');
  await soon(() => page.inputValue('#mover')).toBe('1');
  await page.locator('#yours-controls').getByLabel('Right').click();
  await answerOf(page).toMatchObject({ results: [{ object: 1, dx: 16 }] });
  await snap(page, 'level');

  const load = async (text) => {
    await page.fill('#scene-text', text);
    await page.getByText('Load scene').click();
  };
  await load('{"objects": [{"id": 1, "x": 0, "y": 0, "widht": 1}]}');
  await textOf(page, '#error').toContain('Did you mean "width"?');
  await snap(page, 'error');
  const id = `<img src=x onerror="throw 1">'`;
  await load(JSON.stringify({ objects: [object(id, 0, 0)] }));
  await soon(() => page.inputValue('#mover')).toBe(id);
  await page.keyboard.press('ArrowDown');
  await textOf(page, '#yours-events').toBe(`${id} move 0, 16`);
});

test('it asks for an API key where one is needed', async () => {
  const page = await open('/', (await serviceWith({ HITBOX_API_KEYS: 'sesame' })).origin);
  await textOf(page, '#error').toContain('needs an API key');
  await page.fill('#key', 'sesame');
  await page.keyboard.press('Enter');
  await textOf(page, '#facts').toContain('overlapping');
});

test('Swagger UI runs the prefilled examples with a key, and shows the picture', async () => {
  const page = await open('/docs', (await serviceWith({ HITBOX_API_KEYS: 'sesame' })).origin);
  await page.getByRole('button', { name: 'Authorize' }).first().click();
  await page.locator('.modal-ux input').fill('sesame');
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.locator('.modal-ux .btn-done').click();
  await snap(page, 'swagger');

  const execute = async (operation) => {
    await page.locator(`#operations-Scenes-${operation} .opblock-summary-control`).click();
    await page.locator(`#operations-Scenes-${operation} .execute`).click();
    return page.locator(`#operations-Scenes-${operation} .live-responses-table`);
  };
  const moved = await execute('move');
  await soon(() => moved.innerText()).toContain('"barrel"');
  await moved.scrollIntoViewIfNeeded();
  await snap(page, 'swagger-move');
  const picture = (await execute('render')).locator('img');
  await soon(() => picture.evaluate((image) => image.naturalWidth)).toBe(880);
  await picture.scrollIntoViewIfNeeded();
  await snap(page, 'swagger-render');
});

test("the engine in the page gives the server's answers", async () => {
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "hitbox-server/engine"', resolveDir: '.' },
    bundle: true,
    write: false,
    globalName: 'engine',
  });
  const page = await open('/');
  await page.addScriptTag({ content: outputFiles[0].text });
  const levels = [(await service.get('/v1/levels/cave')).json];
  for (const { path, request } of SEEDS.filter(
    ({ path }) => path.startsWith('/v1/rects') || path.startsWith('/v1/scenes'),
  )) {
    const local = await page.evaluate(
      ([route, request, levels]) => globalThis.engine[route](request, { levels }),
      [path.split('/').pop(), request, levels],
    );
    expect(local).toEqual(await service.ask(path, request));
  }
});
