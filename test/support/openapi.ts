import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';

/** Every operation of an OpenAPI document, with its path, its method and the example of its JSON body. */
export const operationsOf = ({ paths, components }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const name = operation.requestBody?.content['application/json'].schema.$ref.split('/').pop();
      return { path, method, exampleRequest: components.schemas[name]?.examples[0], ...operation };
    }),
  );

/** By redocly's lint, without a warning. */
export function expectValidOpenApi(file) {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const args = ['node_modules/@redocly/cli/bin/cli.js', 'lint', '--format=json', file];
  const { problems } = JSON.parse(spawnSync(process.execPath, args, { env, encoding: 'utf8' }).stdout);
  expect(problems.map(({ message, location }) => `${location[0].pointer}: ${message}`)).toEqual([]);
}
