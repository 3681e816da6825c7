import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { Budget } from '../../engine/budget.ts';
import { quote, Refusal } from '../../errors/refusal.ts';

const GZIP_MAGIC = [0x1f, 0x8b];

/** A digit and its comma. */
const MIN_BYTES_PER_VALUE = 2;

/** The parser that finds a fault takes 32 bytes for each character of a run of spaces, and cannot be interrupted in one. */
const MAX_SEARCHED_LENGTH = 4 * 2 ** 20;

const encoder = new TextEncoder();
const decoders: Record<string, InstanceType<typeof TextDecoder>> = {};

/** UTF-8, or UTF-16 if a byte order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    decoders[encoding] ??= new TextDecoder(encoding, { fatal: true });
    return decoders[encoding].decode(bytes);
  } catch {
    const hint = GZIP_MAGIC.every((byte, at) => bytes[at] === byte)
      ? 'It looks like gzip: send "Content-Encoding: gzip" with it.'
      : 'Encode it as UTF-8.';
    throw new Refusal('malformed_body', `The text is not valid ${encoding.toUpperCase()}. ${hint}`);
  }
}

/** Parses JSON that is within the limits on `values` and `depth`. */
export function parseJson(text: string, budget: Budget): unknown {
  requireWithinLimits(encoder.encode(text), budget);
  return parse(text, budget);
}

/** Parses a request. One that is too short to hold too many values is held to the limits when it is validated. */
export function readJson(bytes: Uint8Array, budget: Budget, hint?: string): unknown {
  const text = decodeText(bytes);
  const mayHoldTooMany = text.length >= MIN_BYTES_PER_VALUE * budget.limits.values;
  if (mayHoldTooMany) requireWithinLimits(getBOMEncoding(bytes) ? encoder.encode(text) : bytes, budget);
  return parse(text, budget, hint);
}

function parse(text: string, budget: Budget, hint = 'Fix the syntax.'): unknown {
  budget.charge(text.length >> 1);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw new Refusal('malformed_body', 'There is nothing to read. Send a JSON object.');
    // The parser that finds the fault recurses.
    requireWithinLimits(encoder.encode(text), budget);
    const fault = (text.length <= MAX_SEARCHED_LENGTH && findFault(text, budget)) || (error as SyntaxError).message;
    throw new Refusal('malformed_body', `This is not JSON: ${fault}. ${hint}`);
  }
}

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN = 0x7b;
const CLOSE = 0x7d;
/** With this bit set, [ and ] read as { and }. */
const BRACE_BIT = 0x20;

/** JSON.parse cannot be interrupted, so what it would build is counted first. */
function requireWithinLimits(bytes: Uint8Array, budget: Budget): void {
  const { length } = bytes;
  let values = 1;
  let depth = 0;
  let deepest = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === COMMA) {
      values++;
    } else if ((byte | BRACE_BIT) === OPEN) {
      if (++depth > deepest) deepest = depth;
      // A list or object holds one value more than it has commas, unless it is empty.
      while (at + 1 < length && bytes[at + 1] <= SPACE) at++;
      if (at + 1 < length && (bytes[at + 1] | BRACE_BIT) !== CLOSE) values++;
    } else if ((byte | BRACE_BIT) === CLOSE) {
      depth--;
    }
  }
  budget.require('depth', deepest);
  budget.require('values', values);
}

/** The wording of JSON.parse differs between engines, and often lacks the place. A slower parser finds it. */
function findFault(text: string, budget: Budget): string | undefined {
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
  return fault;
}
