import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { Budget } from '../../engine/budget.ts';
import { quote, Refusal } from '../../engine/refusal.ts';

// Each of these drops a byte order mark of its own kind.
const UTF_8 = new TextDecoder('utf-8', { fatal: true });
const UTF_16_LE = new TextDecoder('utf-16le', { fatal: true });
const UTF_16_BE = new TextDecoder('utf-16be', { fatal: true });

/** UTF-8, or UTF-16 if a byte order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const decoder = mark === 0xfffe ? UTF_16_LE : mark === 0xfeff ? UTF_16_BE : UTF_8;
  try {
    return decoder.decode(bytes);
  } catch {
    const mend = mark === 0x1f8b ? 'It looks like gzip: send "Content-Encoding: gzip" with it.' : 'Encode it as UTF-8.';
    throw new Refusal('malformed_body', `The text is not valid ${decoder.encoding.toUpperCase()}. ${mend}`);
  }
}

/** Parses JSON that is within the limits on `values` and `depth`. */
export function parseJson(text: string, budget: Budget): unknown {
  requireWithinLimits(text, budget);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('malformed_body', whyNotJson(text, budget));
  }
}

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
// With this bit set, [ and ] read as { and }.
const BRACE_BIT = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;

/** JSON.parse cannot be interrupted, so what it would build is counted first. */
function requireWithinLimits(text: string, budget: Budget): void {
  const { limits } = budget;
  let values = 1;
  let depth = 0;
  let justOpened = false;
  for (let at = 0; at < text.length && depth <= limits.depth; at++) {
    const code = text.charCodeAt(at);
    if (code <= 0x20) continue;
    const brace = code | BRACE_BIT;
    // A list or object holds one value more than it has commas, unless it is empty.
    if (code === COMMA || (justOpened && brace !== CLOSE)) values++;
    justOpened = brace === OPEN;
    if (justOpened) depth++;
    else if (brace === CLOSE) depth--;
    else if (code === QUOTE) {
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) if (text.charCodeAt(at) === BACKSLASH) at++;
    }
  }
  budget.require('depth', depth);
  budget.require('values', values);
  budget.charge(text.length >> 1);
}

/** The wording of JSON.parse differs between engines, and often lacks the place. A slower parser finds it. */
function whyNotJson(text: string, budget: Budget): string {
  if (text.trim() === '') return 'There is nothing to read. Send a JSON object.';
  let fault: string | undefined;
  const charge = (): void => budget.charge(30);
  const onError = (code: ParseErrorCode, offset: number, _length: number, line: number, column: number): never => {
    const what = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const where = offset < text.length ? `before ${quote(text.slice(offset, offset + 20))}` : 'where the text ends';
    fault = `${what} at line ${line + 1}, column ${column + 1}, ${where}`;
    throw new SyntaxError(fault);
  };
  try {
    visit(text, { onError, onSeparator: charge }, { disallowComments: true });
  } catch (error) {
    if (fault === undefined) throw error;
  }
  return `This is not JSON${fault ? `: ${fault}` : ''}. Mend the syntax.`;
}
