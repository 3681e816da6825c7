import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { object, useService } from '../support/service.ts';
import { button, factsOf, jsonOf, load, textOf } from './playground.ts';
import { DESKTOP, PHONE, snap, soon, underPrefix, useBrowser } from './support.ts';

const service = useService();
const locked = useService({ HITBOX_API_KEYS: 'sesame' });
const open = useBrowser();

/** For each scene, something that is there once it works. */
const SIGNS = {
  platformer: ['#platformer-status', 'coins'],
  rectangles: ['#finding', 'overlapping'],
  crates: ['#answer', '"player"'],
  blocks: ['#answer', '"piece"'],
  yours: ['#reach-facts', 'green box'],
};

describe.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('on a %s', (name, device) => {
  test('every scene works under a path prefix and a strict policy, and fits the screen', async () => {
    const policy = { 'content-security-policy': "default-src 'self'; img-src 'self' data:" };
    const page = await open(await underPrefix(service.origin, policy), device);
    const complaints = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    for (const [scene, [selector, sign]] of Object.entries(SIGNS)) {
      await page.click(`nav [href="#${scene}"]`);
      await textOf(page, selector).toContain(sign);
      await snap(page, `${scene}-${name}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
      const { y, height } = await page.locator(`section[data-scene=${scene}] > .stage + .toolbar`).boundingBox();
      expect(y + height).toBeLessThan(device.viewport.height);
    }
    expect((await page.locator('header').boundingBox()).height).toBeLessThan(device.viewport.height / 8);
    expect(complaints).toEqual([]);
  });
});

test('a request that hangs says so, and can be cancelled and tried again', async () => {
  const page = await open(`${service.origin}/#crates`);
  await textOf(page, '#answer-line').toContain('200');
  await page.route('**/v1/**', () => {});
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.getByText('Waiting for the service').waitFor();
  await snap(page, 'waiting');
  await button(page, 'Cancel').click();
  await textOf(page, '#error').toContain('cancelled');
  await page.unroute('**/v1/**');
  await button(page, 'Try again').click();
  await jsonOf(page, '#answer').toMatchObject({ results: [{ x: 3 }] });
  expect(await page.locator('.notice:visible').count()).toBe(0);
});

test('a request that hangs does not hold up the next scene', async () => {
  const page = await open(`${service.origin}/#crates`);
  await page.route('**/v1/scenes/move', () => {});
  await page.keyboard.press('ArrowRight');
  await page.getByText('Waiting for the service').waitFor();
  await page.click('nav [href="#rectangles"]');
  await factsOf(page, '#finding').toMatchObject({ 'a and b': 'overlapping' });
});

test.each(Object.entries({ ...SIGNS, platformer: ['#verdict', 'Accepted'] }))(
  'under a path prefix, %s asks for the API key and then goes on',
  async (scene, [selector, sign]) => {
    const page = await open(`${await underPrefix(locked.origin)}#${scene}`);
    if (scene === 'platformer') await button(page, 'Check my run').click();
    await textOf(page, '#error').toContain('needs an API key');
    await page.keyboard.type('wrong\n');
    await textOf(page, '#error').toContain('not valid');
    await page.keyboard.type('sesame\n');
    await textOf(page, selector).toContain(sign);
    await soon(() => page.locator('#failure').isVisible()).toBe(false);
  },
);

test.each([
  [200, 'text/html', '<!doctype html><h1>Please sign in</h1>'],
  [502, 'text/html', '<h1>Bad Gateway</h1>'],
  [503, 'application/json', 'null'],
  [200, 'application/json', ''],
])("a proxy's own answer, %i in %s, is named as such and can be tried again", async (status, contentType, body) => {
  const page = await open(`${service.origin}/#rectangles`);
  await textOf(page, '#finding').toContain('overlapping');
  await page.route('**/v1/**', (route) => route.fulfill({ status, contentType, body }));
  await page.keyboard.press('ArrowRight');
  await textOf(page, '#error').toContain(`status ${status}, is not from Hitbox`);
  await page.unroute('**/v1/**');
  await button(page, 'Try again').click();
  await textOf(page, '#finding').toContain('overlapping');
});

async function inShell(script) {
  const shell = spawn('sh', { env: { PATH: process.env.PATH } });
  shell.stdin.on('error', () => {}).end(script);
  const [output, errors] = await Promise.all([text(shell.stdout), text(shell.stderr), once(shell, 'close')]);
  return { output, errors };
}

test('with a key, the copied curl explains its variable and carries a large scene', async () => {
  const page = await open(`${locked.origin}/#yours`);
  await page.fill('#key', 'sesame');
  await page.keyboard.press('Enter');
  await textOf(page, '#reach-facts').toContain('enclosed');

  const id = `it's $HOME \`id\` \\`;
  const scene = { objects: [object(id, 0, 0), object('big', 9, 9, 1, 1, { data: 'x'.repeat(300_000) })] };
  await load(page, { scene, moves: [{ action: 'step', object: id, dx: 1 }] });
  await textOf(page, '#step-number').toBe('1 of 1');
  await button(page, 'Copy as curl').click();
  await textOf(page, '#copy-note').toContain('API_KEY=');
  const curl = await page.evaluate(() => navigator.clipboard.readText());
  expect(curl).not.toContain('sesame');
  expect((await inShell(curl)).errors).toContain('API_KEY: set it to your key');
  expect(JSON.parse((await inShell(`API_KEY=sesame\n${curl}`)).output).results).toMatchObject([{ object: id, x: 1 }]);
});

test('on a phone, an error is in view wherever the page is scrolled to, and the old picture is gone', async () => {
  const page = await open(`${service.origin}/#yours`, PHONE);
  await soon(() => page.locator('#labels span').count()).toBeGreaterThan(3);
  await soon(async () => (await page.locator('#labels span').first().boundingBox())?.height).toBeGreaterThan(14);
  await load(page, '{"objects": [\n{"id": 1, "x": 0, "y": 0, "widht": 1}]}');
  await textOf(page, '#error').toMatch(/^Line 2: .*Did you mean "width"\?/);
  const { y, height } = await page.locator('#error').boundingBox();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await soon(() => page.locator('#labels span').count()).toBe(0);
  await snap(page, 'error-phone');
});
