import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

export const DOCS = new URL('../../docs/', import.meta.url);

export const figure = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A target as a table shows it. A miss is shown as one, and fails the run. */
export function target(text: string, isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? text : `${text}: **missed**`;
}

export const atLeast = (ratio: number, min: number): string[] => [figure(ratio), target(`≥ ${min}`, ratio >= min)];
export const atMost = (ratio: number, max: number): string[] => [figure(ratio), target(`≤ ${max}`, ratio <= max)];

/** Targets are for whoever works on Hitbox. The page has only the figures. */
const withoutTargets = (table: string): string =>
  table.includes('| Target |\n') ? table.replaceAll(/ [^|\n]*\|$/gm, '') : table;

/** Prints tables, and puts them between their markers in docs/performance.md. A table's targets are its last column. */
export function publish(section: string, ...tables: string[]): void {
  const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
  console.log(`\n${tables.join('\n\n')}\n`);
  const text = [...tables.map(withoutTargets), `Measured on ${machine}.`].join('\n\n');
  const page = new URL('performance.md', DOCS);
  const [start, end] = [`<!-- ${section} -->`, `<!-- /${section} -->`];
  const old = readFileSync(page, 'utf8');
  writeFileSync(
    page,
    old.replace(new RegExp(`${start}.*${end}`, 's'), () => `${start}\n${text}\n${end}`),
  );
}
