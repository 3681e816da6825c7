import { parseArgs } from 'node:util';
import { didYouMean } from '../../engine/did-you-mean.ts';

/** A fault of the command line or the environment. It is shown as one line, without a stack. */
export class UsageError extends Error {}

export interface CommandLine {
  /** Every value of each flag, by its name with the dashes. A switch without a value has "true". */
  readonly flags: ReadonlyMap<string, readonly string[]>;
  readonly operands: readonly string[];
}

/** `known` says of each flag whether it takes a value. */
export function readCommandLine(args: readonly string[], known: ReadonlyMap<string, boolean>): CommandLine {
  const options = Object.fromEntries(
    [...known].map(([flag, takesValue]) => [flag.slice(2), { type: takesValue ? 'string' : 'boolean' } as const]),
  );
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const flags = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value, inlineValue } = token;
    if (!known.has(rawName)) {
      throw new UsageError(`There is no flag ${rawName}. ${didYouMean(rawName, known.keys()) ?? 'See --help.'}`);
    }
    const lacksValue = value === undefined || (!inlineValue && value.startsWith('--'));
    if (known.get(rawName) && lacksValue) throw new UsageError(`${rawName} needs a value. See --help.`);
    flags.set(rawName, [...(flags.get(rawName) ?? []), value ?? 'true']);
  }
  return { flags, operands: positionals };
}
