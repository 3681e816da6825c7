const LINE_WIDTH = 60;
const FLAT_LINE_WIDTH = 100;

export const formatCount = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const formatBytes = (bytes: number): string =>
  bytes < 1e3 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export const formatMilliseconds = (milliseconds: number): string => `${Math.max(1, Math.round(milliseconds))} ms`;

export function formatList(items: readonly (string | number)[], maxListed = 12): string {
  const more = items.length - maxListed;
  return items.slice(0, maxListed).join(', ') + (more > 0 ? ` and ${more.toLocaleString('en')} more` : '');
}

export const formatBlocked = (blockers: string, sides: readonly string[] = []): string =>
  `by ${blockers}${sides.length > 0 ? `, at its ${sides.join(' and ')}` : ''}`;

/** JSON in which whatever is short or flat stays on one line. */
export function layOut(value: unknown, indent = ''): string {
  const compact = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || compact.length <= LINE_WIDTH) return compact;
  const isList = Array.isArray(value);
  const isFlat = !isList && compact.length <= FLAT_LINE_WIDTH && !compact.includes('{', 1);
  if (isFlat) return compact;
  const lines = Object.entries(value).map(
    ([name, inner]) => `${indent}  ${isList ? '' : `${JSON.stringify(name)}: `}${layOut(inner, `${indent}  `)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
