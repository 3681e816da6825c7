import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { expectProblem, object, rect, useService } from '../support/service.ts';

const service = useService();
const URL = '/v1/scenes/move';
const request = {
  scene: { objects: [object('Ünï', 0, 0, 1, 1, { data: null }), object('b', 1.5, 0)], colliderTypes: [['push']] },
  moves: [{ action: 'sweep', object: 'Ünï', dx: 2, response: 'slide' }],
};
const text = JSON.stringify(request);
const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
const encoded = (name) => ({ 'content-encoding': name });

test.each([
  ['a form content type', text, { 'content-type': 'application/x-www-form-urlencoded' }],
  ['a content type that is none', text, { 'content-type': 'json' }],
  ['a binary content type', text, { 'content-type': 'application/octet-stream' }],
  ['chunks', text, { 'transfer-encoding': 'chunked' }],
  ['a UTF-8 byte order mark', `\ufeff${text}`, {}],
  ['UTF-16 LE', utf16, {}],
  ['UTF-16 BE', Buffer.from(utf16).swap16(), {}],
  ['gzip', gzipSync(text), encoded('GZIP')],
  ['deflate', deflateSync(text), encoded('deflate')],
  ['brotli', brotliCompressSync(text), encoded('br')],
  ['fields in another case', text.replace(/"\w+":/g, (field) => field.toUpperCase()), {}],
  ['words in another case', text.replace(/push|sweep|slide/g, (word) => word.toUpperCase()), {}],
  ['decimals in strings', text.replace('1.5', '"1.5"').replace('"dx":2', '"dx":"2"'), {}],
  ['null for optional fields', text.replace('"dx"', '"dy":null,"dryRun":null,"dx"'), {}],
])('%s means the same as the clean request', async (_, body, headers) => {
  const clean = await service.post(URL, text);
  expect(clean.json.changed).toHaveLength(2);
  expect((await service.post(URL, body, headers)).text).toBe(clean.text);
});

const b = rect(0, 0, 1, 1);
test.each([
  [{ a: { ...b, x: null }, b }, '/a/x', 'a number, not null'],
  [{ a: { ...b, x: true }, b }, '/a/x', 'not true'],
  [{ a: { ...b, x: '1,5' }, b }, '/a/x', '"1,5"'],
  [{ a: { ...b, x: '1e3' }, b }, '/a/x', '"1e3"'],
  [{ A: { X: 0, Y: 0, Width: -1, Height: 1 }, b }, '/A/Width', 'at least 0'],
  [{ a: { x: 0, y: 0, widht: 1, height: 1 }, b }, '/a/widht', 'Did you mean "width"?'],
  [{ a: { x: 0, y: 0, w: 1, h: 1 }, b }, '/a/w', 'Did you mean "width"?'],
  [{ a: { ...b, X: 1 }, b }, '/a/X', 'twice'],
  [{ a: b, b, 'a/b~c': 1 }, '/a~1b~0c', 'the fields here are "a", "b", "touching"'],
  [{ a: b, b, touching: 'false' }, '/touching', 'true or false'],
  [{ a: { Left: 'west', top: 0, width: 1, height: 1 }, b }, '/a/Left', 'a number, not the string "west"'],
  [{ a: { left: 0, top: 2e9, width: 1, height: 1 }, b }, '/a/top', 'at most'],
  [{ a: { ...b, left: 5 }, b }, '/a/left', 'Must agree with x'],
  [{ a: { left: 0, top: 0, right: 1, bottom: 1 }, b }, '/a/right', 'beside "x" and "width"'],
  [{ a: b }, '/b', 'Add "b"'],
  [`{"a":${JSON.stringify(b)},"b":${JSON.stringify(b)},"__proto__":{}}`, '/__proto__', 'no field'],
  [[], '', 'must be an object'],
])('%j is refused at "%s"', async (body, pointer, words) => {
  expect(expectProblem(await service.post('/v1/rects/intersects', body), 'invalid_request', pointer)).toContain(words);
});

test('a wrong action is blamed on its move, with the likely word', async () => {
  const answer = await service.post(URL, text.replace('sweep', 'sweeep'));
  expect(expectProblem(answer, 'invalid_request', '/moves/0/action')).toContain('Did you mean "sweep"?');
});

test("the engine's own refusals point into the request as it was spelled", async () => {
  expectProblem(
    await service.post(URL, { Scene: { Objects: [] }, Moves: [{ Action: 'step', Object: 1 }] }),
    'unknown_object',
    '/Moves/0/Object',
  );
});

test.each([
  ['', {}, 'nothing to read'],
  ['{"a": 1,\n "b": }', {}, 'line 2, column 7'],
  ['{"a":', {}, 'where the text ends'],
  [Buffer.from([0x22, 0xff, 0x22]), {}, 'not valid UTF-8'],
  [`{${' '.repeat(5_000_000)}?}`, {}, 'at position 5000001'],
  [gzipSync(text), {}, 'Content-Encoding: gzip'],
  [gzipSync(text).subarray(0, 30), encoded('gzip'), 'not valid gzip'],
])('malformed body %# says what is wrong', async (body, headers, words) => {
  expect(expectProblem(await service.post(URL, body, headers), 'malformed_body')).toContain(words);
});

test.each([
  ['an unknown field', (name) => ({ ...request, [name]: 1 })],
  ['a key of the rules', (name) => ({ ...request, scene: { rules: { [name]: 1 } } })],
])('a huge name as %s is cut in the error', async (_, withName) => {
  const answer = await service.post(URL, withName('a'.repeat(20_000)));
  expect(answer.json.errors[0].pointer).toMatch(/\/a{1024}…$/);
  expect(answer.text.length).toBeLessThan(4000);
});

test('an unknown encoding, path or method is a problem too', async () => {
  expectProblem(await service.post(URL, text, encoded('zstd')), 'unsupported_encoding');
  expect(expectProblem(await service.post('/v1/scene/move', text), 'not_found')).toContain('"/v1/scenes/move"');
  expectProblem(await service.get('/v1/%zz'), 'invalid_request');
  for (const method of ['GET', 'PUT']) {
    const answer = await service.send(method, URL, undefined, { 'content-type': 'json' });
    expectProblem(answer, 'method_not_allowed');
    expect(answer.headers.allow).toBe('POST');
  }
});

const run = { scene: request.scene, commands: request.moves };
test.each([
  ['/v1/rects/intersects?touching=false', { a: b, b }],
  ['/v1/rects/union?events=false', { a: b, b }],
  ['/v1/rects/match?above=0.9', { rects: [b] }],
  ['/v1/rects/suppress?trace=1&ATLEAST=0.9', { rects: [b] }],
  ['/v1/scenes/move?dryRun=true', request],
  ['/v1/scenes/run?response=slide', run],
  ['/v1/scenes/run?changed=false', run],
])('the option in %s is refused, not ignored', async (url, body) => {
  expect(expectProblem(await service.post(url, body), 'invalid_request')).toContain('Put options in the body');
});

test.each(['trace=1', 'above=0.9', 'dryRun=true', 'a=1'])('%s is no option of union, and is ignored', async (query) => {
  expect((await service.post(`/v1/rects/union?${query}`, { a: b, b })).json).toEqual({ union: b });
});

test('left and top stand for an x and a y that are not given', async () => {
  const a = { Left: 1, Top: '2', Width: 3, Height: 4, right: 4 };
  const answer = await service.post('/v1/rects/union', { a, b: { x: null, left: 2, y: 2, width: 1, height: 1 } });
  expect(answer.json).toEqual({ union: rect(1, 2, 3, 4) });
});

test.each([
  [URL, text.replace('"action"', '"acton"'), '/moves/0/acton', 'Did you mean "action"?'],
  [URL, text.replace('"action":"sweep",', ''), '/moves/0/action', 'Missing. Add "action".'],
  [
    '/v1/scenes/query',
    { scene: { objects: [] }, queries: [{ Knid: 'point' }] },
    '/queries/0/Knid',
    'Did you mean "kind"?',
  ],
  [URL, text.replace('"width":1', '"Width":null'), '/scene/objects/0/Width', 'Must be a number, not null.'],
  [
    URL,
    { scene: { objects: [{ id: 1, x: 0, y: 0, colliders: [{ width: 1, height: null }] }] }, moves: [] },
    '/scene/objects/0/colliders/0/height',
    'not null',
  ],
  ['/v1/levels/import', { file: 'a', files: { 'x/~': 1 } }, '/files/x~1~0', 'Must be a string, not 1.'],
])('what was sent is named, and not called missing (%#)', async (url, body, pointer, words) => {
  expect(expectProblem(await service.post(url, body), 'invalid_request', pointer)).toContain(words);
});
