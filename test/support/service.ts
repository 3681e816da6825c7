import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { answerChecker } from '../../harness/answer-checker.ts';
import * as client from '../../harness/client.ts';
import { loadLevels } from '../../src/levels/named-levels.ts';
import { buildApp } from '../../src/server/app.ts';
import { settingsFrom } from './settings.ts';

/** The app as the bin builds it, from environment variables. Every answer of a documented route is checked against its schema. */
async function open(environment) {
  const settings = settingsFrom({ HITBOX_LOG_LEVEL: 'silent', HITBOX_WORKERS: '1', ...environment });
  const app = await buildApp(settings, settings.levels ? loadLevels(settings.levels, settings.limits) : []);
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const document = app.swagger();
  const check = answerChecker(document);

  async function send(method, url, payload, headers = {}) {
    const response = await client.send(method, origin + url, payload, headers);
    const { status, type, body } = response;
    const path = url.split('?')[0].replace(/^\/v1\/levels\/(?!import$).+/, '/v1/levels/{name}');
    const isPlain = !response.headers['content-encoding'];
    if (isPlain && document.paths[path]?.[method.toLowerCase()]) {
      expect(check(method.toLowerCase(), path, { status, type, body })).toBeUndefined();
    }
    const json = isPlain && type.includes('json') ? JSON.parse(String(body)) : undefined;
    return { status, type, body, json, text: String(body), headers: response.headers };
  }
  const post = (url, request, headers?) =>
    send(
      'POST',
      url,
      typeof request === 'string' || Buffer.isBuffer(request) ? request : JSON.stringify(request),
      headers,
    );
  async function ask(url, request) {
    const { status, json, text } = await post(url, request);
    expect(status, text).toBe(200);
    return json ?? text;
  }
  return {
    app,
    document,
    send,
    post,
    ask,
    get: (url, headers?) => send('GET', url, undefined, headers),
    move: (scene, ...moves) => ask('/v1/scenes/move', { scene, moves }),
    origin,
  };
}

type Service = Awaited<ReturnType<typeof open>>;

/** One service for all tests of a file. */
export function useService(environment = {}) {
  const service = {} as Service;
  beforeAll(async () => void Object.assign(service, await open(environment)));
  afterAll(() => service.app.drain(0));
  return service;
}

/** A service for the running test. */
export async function serviceWith(environment) {
  const service = await open(environment);
  onTestFinished(() => service.app.drain(0));
  return service;
}

/** Expects a problem, and returns its detail. */
export function expectProblem({ status, type, json }, code, pointer?) {
  expect(type).toContain('application/problem+json');
  expect(json).toMatchObject({ code, status, ...(pointer !== undefined && { errors: [{ pointer }] }) });
  return json.detail;
}

export const rect = (x, y, width, height) => ({ x, y, width, height });

export const TWO_RECTS = { a: rect(0, 0, 10, 10), b: rect(6, 4, 8, 8) };

/** Longer than 64 KiB, it goes to a worker. */
export const padded = (request, length = 100_000) => JSON.stringify(request).padEnd(length);

/** More than a connection's buffers hold. */
export const LARGE_LEVEL = { objects: [{ id: 0, ...rect(0, 0, 1, 1), data: 'x'.repeat(32e6) }] };

export const object = (id, x, y, width = 1, height = 1, rest = {}) => ({ id, x, y, width, height, ...rest });

export const crate = (id, x, y, width = 1, height = 1) => object(id, x, y, width, height, { type: 'pushable' });

export const bitmap = (id, x, y, rows, rest = {}) => ({ id, x, y, colliders: [{ rows, ...rest }] });

/** Events in short: "object type other". */
export const told = ({ events }) =>
  events.map((event) => [event.object, event.type, event.other ?? event.side ?? ''].join(' ').trim());

export const withChanges = (scene, changed) => ({
  ...scene,
  objects: scene.objects.map((old) => changed.find(({ id }) => id === old.id) ?? old),
});
