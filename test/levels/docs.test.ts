import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WORDS } from '../../src/levels/words.ts';
import { main } from '../../src/server/cli/main.ts';
import { useService } from '../support/service.ts';

const service = useService();
const PAGE = readFileSync('docs/levels.md', 'utf8');

test('the page and the OpenAPI document describe the guess alike, with every word that it knows', async () => {
  const { description } = (await service.get('/openapi.json')).json.paths['/v1/levels/import'].post;
  const rules = description.slice(description.indexOf('Without `layers`'));
  const unformatted = (text) => text.replace(/\s+/g, ' ').replace(/-{3,}/g, '---');
  expect(unformatted(PAGE)).toContain(unformatted(rules));
  for (const word of Object.values(WORDS).flat()) expect(rules).toContain(`\`${word}\``);
});

const commands = [...PAGE.matchAll(/```sh\nhitbox-server ([^`]+)\n```\n\n```text\n([^`]+)\n```/g)];

test.each(commands.map(([, line, output]) => [line, output]))('%s prints what the page shows', async (line, output) => {
  const spies = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')];
  for (const spy of spies) spy.mockImplementation(() => {});
  onTestFinished(() => {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  });
  const [args, redirection] = line.split(' > ');
  await main(args.split(' '));
  expect(spies[redirection ? 1 : 0].mock.calls.join('\n')).toBe(output);
});
