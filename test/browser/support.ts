import { existsSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Tests wait for states, so this only ends one that fails. It must outlast any stall of a busy machine. */
const TIMEOUT_MILLISECONDS = 60_000;

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

/** One Chromium for all tests of a file. Gives a function that opens a page, which fails its test if it throws or asks another origin for anything. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', '--disable-gpu'] });
  });
  afterAll(() => browser.close());

  return async (url, device = DESKTOP) => {
    const context = await browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
    context.setDefaultTimeout(TIMEOUT_MILLISECONDS);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await page.route(
      ({ origin }) => origin !== new URL(url).origin,
      (route) => faults.push(route.request().url()) && route.abort(),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** A proxy for the running test that serves `origin` under /collide/ only, and adds `headers` to each answer. Gives its address, with the last slash. */
export async function underPrefix(origin, headers = {}) {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/collide/')) return void outgoing.writeHead(404).end();
    const options = { method: incoming.method, headers: incoming.headers, agent: false };
    const forwarded = request(origin + incoming.url.slice('/collide'.length), options, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, { ...answer.headers, ...headers })),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/collide/`;
}

export const soon = (read) => expect.poll(read, { timeout: TIMEOUT_MILLISECONDS });

/** Set SCREENSHOTS to a folder to get them. */
export const snap = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
