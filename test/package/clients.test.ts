import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { operationsOf } from '../support/openapi.ts';
import { useService } from '../support/service.ts';
import { OUTSIDE_NPM, run, TSC } from './support.ts';

const service = useService({ HITBOX_LEVELS: 'examples/levels' });
const PAGE = readFileSync('docs/clients.md', 'utf8');

const blockWith = (words) =>
  [...PAGE.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code).find((code) => code.includes(words));

function shell(cwd, script) {
  const bin = `"${process.execPath}" "${resolve('dist/src/server/bin.js')}" `;
  for (const line of script.trim().split('\n'))
    execSync(line.replace(/^hitbox-server /, bin), { cwd, env: OUTSIDE_NPM, stdio: 'pipe' });
}

/** A call with the operation's example, which reads each field of its answer and of an error. */
function callOf({ path, method, exampleRequest, parameters, responses }) {
  const [[type, { example }]] = Object.entries(responses[200].content);
  const isJson = type === 'application/json';
  const options = {
    body: exampleRequest,
    params: path.includes('{name}') ? { path: { name: parameters[0].example } } : undefined,
    parseAs: isJson ? undefined : 'text',
  };
  const reads = (isJson ? Object.keys(example) : ['length']).map((field) => `data?.${field}`);
  return `{
    const { data, error } = await hitbox.${method.toUpperCase()}('${path}', ${JSON.stringify(options)});
    console.log('${path}', error?.code ?? ![${reads}].some((value) => value === undefined));
  }`;
}

test("the docs' typed client compiles and works, for every route", { timeout: 600_000 }, async () => {
  const folder = folderWith({ 'package.json': { type: 'module' } });
  shell(folder, blockWith('openapi-typescript'));
  const recipe = blockWith('createClient').replace('http://127.0.0.1:3000', service.origin);
  const operations = operationsOf(service.document);
  const wrongField = `// @ts-expect-error A step has no response.
    () => hitbox.POST('/v1/scenes/move', { body: { scene, moves: [{ action: 'step', object: 1, response: 'slide' }] } });`;
  writeFileSync(join(folder, 'client.ts'), [recipe, wrongField, ...operations.map(callOf)].join('\n'));

  await run(folder, TSC, '--strict', '--module', 'nodenext', '--target', 'es2022', 'client.ts');
  const promised = [...recipe.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, output]) => output);
  expect(promised).not.toEqual([]);
  expect((await run(folder, process.execPath, 'client.js')).trim().split('\n')).toEqual([
    ...promised,
    ...operations.map(({ path }) => `${path} true`),
  ]);
});
