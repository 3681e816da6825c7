import { generate } from './generate/generate.ts';

await generate();
