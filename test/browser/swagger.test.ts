import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { serviceWith } from '../support/service.ts';
import { PHONE, snap, soon, underPrefix, useBrowser } from './support.ts';

const open = useBrowser();

async function unfold(page, operation) {
  const block = page.locator(`.opblock[id$="-${operation}"]`);
  await block.locator('.opblock-summary-control').click();
  await block.locator('.execute').waitFor();
  return block;
}

async function execute(block) {
  await block.locator('.execute').click();
  const answer = block.locator('.live-responses-table');
  await answer.scrollIntoViewIfNeeded();
  return answer;
}

const documented = (block, status) => block.locator(`.response[data-code="${status}"]`);

test('it runs the prefilled examples with a key, and shows the picture', async () => {
  const page = await open(`${(await serviceWith({ HITBOX_API_KEYS: 'sesame' })).origin}/docs`);
  await page.getByRole('button', { name: 'Authorize' }).first().click();
  expect(await page.locator('.modal-ux').innerText()).toContain('--api-keys');
  await page.locator('.modal-ux input').fill('sesame');
  await snap(page, 'swagger-key');
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.locator('.modal-ux .btn-done').click();
  await snap(page, 'swagger');

  const moved = await execute(await unfold(page, 'move'));
  await soon(() => moved.innerText()).toContain('"barrel"');
  await snap(page, 'swagger-move');
  const render = await unfold(page, 'render');
  const widthOf = (part) => soon(() => part.locator('img').evaluate((image) => image.naturalWidth));
  await widthOf(documented(render, 200)).toBeGreaterThan(100);
  await widthOf(await execute(render)).toBeGreaterThan(100);
  await snap(page, 'swagger-render');
});

test.each(['docs', 'docs/'])('under a prefix, a bad request from %s gets an error that is documented', async (path) => {
  const root = await underPrefix((await serviceWith({})).origin);
  const page = await open(root + path);
  const block = await unfold(page, 'union');
  const request = block.locator('textarea');
  await soon(() => request.inputValue()).toContain('"width"');
  await request.fill((await request.inputValue()).replace('width', 'widht'));
  const answer = await execute(block);
  await soon(() => answer.innerText()).toMatch(/400.*invalid_request/s);
  expect(await answer.innerText()).not.toContain('Undocumented');
  expect(await block.locator('.request-url pre').innerText()).toBe(`${root}v1/rects/union`);
  expect(await documented(block, 400).innerText()).toMatch(/invalid_request.*does not fit the schema/s);
  await documented(block, 400).scrollIntoViewIfNeeded();
  await snap(page, 'swagger-error');
  expect(await page.getByRole('link', { name: 'playground' }).evaluate((link) => link.href)).toBe(root);
});

test('a level in a folder is fetched by its name as listed', async () => {
  const { origin } = await serviceWith({ HITBOX_LEVELS: folderWith({ 'caves/first.json': { objects: [] } }) });
  const answer = await execute(await unfold(await open(`${origin}/docs`), 'getLevel'));
  await soon(() => answer.innerText()).toMatch(/200.*"caves\/first"/s);
});

test('the binary layouts and the names of the moves are shown', async () => {
  const { origin, document } = await serviceWith({});
  const page = await open(`${origin}/docs`);
  expect(await (await unfold(page, 'pairs')).innerText()).toMatch(/float64.*uint32/s);
  await snap(page, 'swagger-pairs');
  // Swagger UI renders only the schemas that are near the view.
  const scrollTowardMove = (schemas) => {
    const found = schemas.find((schema) => schema.querySelector('button').textContent === 'Move');
    (found ?? schemas.at(-1)).scrollIntoView();
    return found !== undefined;
  };
  await soon(() => page.locator('.models article').evaluateAll(scrollTowardMove)).toBe(true);
  const move = page.locator('.models article').filter({ has: page.getByRole('button', { name: 'Move', exact: true }) });
  // The list holds only the schemas that are near its window.
  const names = Object.keys(document.components.schemas);
  const share = names.indexOf('Move') / names.length;
  await page.locator('.models-scroll').evaluate((list, share) => list.scrollTo(0, share * list.scrollHeight), share);
  expect(await move.innerText()).toContain('Step | Sweep | Rotate');
});

test('it fits a phone', async () => {
  const page = await open(`${(await serviceWith({})).origin}/docs`, PHONE);
  const answer = await execute(await unfold(page, 'move'));
  await soon(() => answer.innerText()).toContain('"barrel"');
  await snap(page, 'swagger-phone');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('on a phone, no description in the deepest schemas is cut off', async () => {
  const page = await open(`${(await serviceWith({})).origin}/docs`, PHONE);
  const block = await unfold(page, 'move');
  for (const part of [block.locator('.opblock-section-request-body'), documented(block, 200)]) {
    await part.getByRole('tab', { name: 'Schema' }).click();
    await part.getByRole('button', { name: 'Expand all' }).first().click();
    const box = part.locator('.model-box');
    await soon(() => box.innerText()).toContain('A side of a rect.');
    const overhang = await box.evaluate((element) => {
      const edges = [...element.querySelectorAll('p')].map((text) => text.getBoundingClientRect().right);
      return Math.max(...edges) - Math.min(element.getBoundingClientRect().right, innerWidth);
    });
    expect(overhang).toBeLessThanOrEqual(0);
  }
});
