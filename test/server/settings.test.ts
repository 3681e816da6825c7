import { expect, test } from 'vitest';
import { capacityOf } from '../../src/server/capacity.ts';
import { defaultWorkers, usableCores } from '../../src/server/cluster/cores.ts';
import { folderWith } from '../support/folders.ts';
import { settingsFrom } from '../support/settings.ts';

test('it listens on loopback by default, and a flag beats HITBOX_PORT, which beats PORT', () => {
  expect(settingsFrom({})).toMatchObject({ host: '127.0.0.1', port: 3000 });
  expect(settingsFrom({ PORT: '1', HITBOX_PORT: '' }).port).toBe(1);
  expect(settingsFrom({ PORT: '1', HITBOX_PORT: '2' }).port).toBe(2);
  expect(settingsFrom({ HITBOX_PORT: '2' }, '--port', '3').port).toBe(3);
});

test('a switch may be turned off, and a list may be given in parts', () => {
  expect(settingsFrom({ HITBOX_COMPRESS: 'false' }).compress).toBe(false);
  expect(settingsFrom({ HITBOX_COMPRESS: 'true' }, '--compress=false').compress).toBe(false);
  expect(settingsFrom({}, '--compress', '--port', '1')).toMatchObject({ compress: true, port: 1 });
  expect(settingsFrom({}, '--api-keys', 'a,b', '--api-keys', '-c').apiKeys).toEqual(['a', 'b', '-c']);
});

test.each([
  ['--max-body-bytes', '500000001'],
  ['--max-response-bytes', '500000001'],
  ['--max-depth', '1001'],
  ['--drain-delay', String(2 ** 31)],
])('%s %s is too high for Node, and is refused', (flag, value) => {
  expect(() => settingsFrom({}, flag, value)).toThrow(`${flag} must be a whole number from`);
});

test.each([
  [{ 'cpu.max': '50000 100000\n' }, 1],
  [{ 'cpu.max': '250000 100000\n' }, 3],
  [{ 'cpu.max': '9000000 100000\n' }, 64],
  [{ 'cpu.max': 'max 100000\n' }, 64],
  [{ 'cpu/cpu.cfs_quota_us': '200000\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 2],
  [{ 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 64],
  [{}, 64],
])('of 64 cores, the cgroup %j allows %d', (files, cores) => {
  expect(usableCores(folderWith(files), 64)).toBe(cores);
});

test('by default there is a process for each usable core, up to 8', () => {
  expect([3, 8, 64].map((cores) => defaultWorkers(cores))).toEqual([3, 8, 8]);
  expect(settingsFrom({}).workers).toBe(defaultWorkers(usableCores()));
});

test('the processes divide the bounds among them, and each keeps room for the largest body', () => {
  const partsOf = (...flags) =>
    [0, 1, 2].map((index) => capacityOf(settingsFrom({}, '--workers', '3', ...flags), index));
  expect(partsOf('--queue', '4').map(({ longJobs }) => longJobs)).toEqual([1, 1, 2]);
  expect(partsOf('--queue', '9000')[0].shortJobs).toBe(3000);
  expect(partsOf('--in-flight-bytes', '900', '--max-body-bytes', '200')[0].inFlightBytes).toBe(300);
  expect(partsOf('--in-flight-bytes', '900', '--max-body-bytes', '500')[0].inFlightBytes).toBe(500);
});
