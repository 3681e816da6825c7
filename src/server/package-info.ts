import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

// By the package's own name, because this file lies at another depth once it is built.
const require = createRequire(import.meta.url);
const MANIFEST = 'hitbox-server/package.json';

export const VERSION: string = require(MANIFEST).version;

// Both are the built ones even when tests run the rest from source.
const BUILT = new URL('dist/', pathToFileURL(require.resolve(MANIFEST)));
export const PLAYGROUND_DIRECTORY = new URL('playground/', BUILT);
export const WORKER_FILE = new URL('src/server/jobs/worker.js', BUILT);
