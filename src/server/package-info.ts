import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

// By the package's own name, because this file lies at another depth once it is built.
const require = createRequire(import.meta.url);
const MANIFEST = 'hitbox-server/package.json';

export const VERSION: string = require(MANIFEST).version;
export const PLAYGROUND_DIRECTORY = new URL('dist/playground/', pathToFileURL(require.resolve(MANIFEST)));
