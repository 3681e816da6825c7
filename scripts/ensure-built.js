// Runs before start, test and the benchmarks. It is plain JavaScript because on a fresh clone nothing is installed yet.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['schemas', 'src', 'routes', 'playground', 'examples/platformer', 'scripts/generate'];

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string) => string[]} */
const pathsUnder = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));

/** @type {(command: string) => void} */
const run = (command) => void execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

const isInstalled = changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
const isStale = SOURCES.flatMap(pathsUnder).some((path) => changedAt(path) > changedAt('dist/playground/main.js'));
const lacksTools = changedAt('node_modules/typescript') === 0;

if (!isInstalled || (isStale && lacksTools)) run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
if (isStale) run('npm run --silent build');
