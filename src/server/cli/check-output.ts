import { describe } from '../../check/faults.ts';
import type { Verdict } from '../../check/verdict.ts';
import { printable } from './import-flags.ts';

/** A level's verdict as the command gives it. */
export interface Result extends Verdict {
  readonly file: string;
  /** Its name within an LDtk project. */
  readonly level?: string;
  readonly passed: boolean;
  readonly picture?: string;
}

/** `--json` has them all. */
const MAX_SHOWN = 20;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function shortened(lines: readonly string[]): string[] {
  const more = lines.length - MAX_SHOWN;
  return more > 0 ? [...lines.slice(0, MAX_SHOWN), `… and ${more} more`] : [...lines];
}

/** One line for the level, and below it the faults. Those that the same flag may help stand together, above that hint. */
export function linesOf({ file, level, passed, player, reached, faults, warnings, picture }: Result): string[] {
  const title = level === undefined ? file : `${file}, ${level}`;
  const outcome =
    passed && player
      ? `${describe(player)} is enclosed, and can get to ${counted(reached.length, 'sensor')}`
      : counted(faults.length, 'fault');
  const details = [...new Set(faults.map(({ hint }) => hint))].flatMap((hint) => [
    ...shortened(faults.filter((fault) => fault.hint === hint).map(({ message }) => message)),
    ...(hint === undefined ? [] : [`  ${hint}`]),
  ]);
  const notes = [
    ...shortened(warnings.map((warning) => `warning: ${warning}`)),
    ...(picture ? [`See ${picture}`] : []),
  ];
  return [
    `${passed ? 'ok  ' : 'FAIL'}  ${title}: ${outcome}`,
    ...[...details, ...notes].map((line) => `      ${line}`),
  ].map(printable);
}

export const summaryOf = (results: readonly Result[]): string =>
  `${results.filter(({ passed }) => passed).length} of ${counted(results.length, 'level')} passed.`;
