import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { components } from '../../schemas/building-blocks.ts';
import { checksSource } from './checks.ts';
import { schemaNamed } from './json-schema.ts';
import { shapeSource } from './shapes.ts';

const SCHEMAS = new URL('../../schemas/', import.meta.url);
const GENERATED = new URL('generated/', SCHEMAS);

/** Writes schemas/generated/: a validator and a typed name for each component that a file in schemas/ exports. */
export async function generate(): Promise<void> {
  const files = readdirSync(SCHEMAS).filter((name) => name.endsWith('.ts'));
  const exported = await findExported(files);
  // A component is made after those that it refers to, so this order defines each constant before its use.
  const names = [...components.keys()];
  const imports = "import type { Static } from 'typebox';\nimport type { Typed, Validator } from '../compiled.ts';";
  write('checks.ts', ['// @ts-nocheck', checksSource(names)]);
  write('validators.ts', [
    '// @ts-nocheck',
    imports,
    "import * as checks from './checks.ts';",
    ...names.map((name) => `const shapeOf${name} = ${shapeSource(schemaNamed(name))};`),
    ...exported.map(
      ({ name, type }) =>
        `export const ${name}: Validator<${type}> & Typed<${type}> = { $ref: '${name}', check: checks.check${name}, shape: shapeOf${name} };`,
    ),
  ]);
  // Importing this makes `components` whole, as the OpenAPI document needs it.
  write(
    'all.ts',
    files.map((file) => `import '../${file}';`),
  );
  write('names.ts', [
    imports.replace(', Validator', ''),
    ...exported.map(({ name, type }) => `export const ${name}: Typed<${type}> = { $ref: '${name}' };`),
  ]);
}

/** Loads every schema, and tells for each exported component how TypeScript can name its type. */
async function findExported(files: readonly string[]): Promise<{ name: string; type: string }[]> {
  const types = new Map<string, string>();
  for (const file of files) {
    const exports: Record<string, { $ref?: string }> = await import(new URL(file, SCHEMAS).href);
    for (const [name, value] of Object.entries(exports)) {
      if (value.$ref === name) types.set(name, `Static<typeof import('../${file}').${name}>`);
    }
  }
  return Array.from(types, ([name, type]) => ({ name, type }));
}

/** A file that would not change is left alone, so that nothing that watches it starts again. */
function write(name: string, lines: readonly string[]): void {
  const file = new URL(name, GENERATED);
  const text = ['// Written by `npm run generate` from the schemas. Do not edit.', ...lines, ''].join('\n');
  mkdirSync(GENERATED, { recursive: true });
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}
