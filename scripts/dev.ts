// `npm run dev` has tsx run this again whenever a source changes. It builds first, since the workers and the playground
// are served from dist/.
import './build.ts';

await import(new URL('../dist/src/server/bin.js', import.meta.url).href);
