// Finds the JSON in what was pasted, which may be a whole curl command from the docs or from "Copy as curl".
import { findNodeAtLocation, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { lineAt, type Span } from './text-editor.ts';

/** The command, after any prompt, comment or Markdown fence. */
const CURL = /^(?:\s*(?:#|```).*\n)*\s*(?:\$\s*)?curl\b/;
const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1.*\n(?<body>[\s\S]*?)\n\2\s*$/dm;
const DATA_ARGUMENT = /\s(?:-d|--data(?:-raw|-binary)?|--json)\s*(?<body>'[^']*'(?:\\''[^']*')*|"(?:\\.|[^"\\])*")/ds;

/** Something is wrong at a known place in the text. */
export class TextError extends Error {
  readonly span: Span;

  constructor(message: string, json: string, { offset, length }: { offset: number; length: number }) {
    super(`Line ${lineAt(json, offset)}: ${message}`);
    this.span = { start: offset, end: offset + length };
  }
}

/** All that comes before the JSON is turned to spaces, so that a place in the result is that place in the text. */
export function jsonIn(pasted: string): string {
  const text = pasted.replace(/^\ufeff/, ' ');
  if (text.trim() === '') throw new Error('The text is empty. Paste a scene, or a request that has one.');
  if (text.trimStart().startsWith('<')) throw new Error('This is XML. To import a Tiled map, use "Open files".');
  if (!CURL.test(text)) return text;
  const route = /\/v1\/(?!scenes\/)[\w/]+/.exec(text)?.[0];
  if (route) throw new Error(`A request to ${route} has no scene to draw. Paste one to a route under /v1/scenes.`);
  const [start, end] = (HERE_DOCUMENT.exec(text) ?? DATA_ARGUMENT.exec(text))?.indices?.groups?.body ?? [];
  if (start === undefined) throw new Error('This curl command does not hold its body. Paste the JSON that it sends.');
  return text.slice(0, start).replace(/[^\n]/g, ' ') + unquoted(text.slice(start, end));
}

function unquoted(word: string): string {
  if (word.startsWith("'")) return ` ${word.slice(1, -1).replaceAll("'\\''", "'")}`;
  return word.startsWith('"') ? ` ${word.slice(1, -1).replace(/\\(["\\$`])/g, '$1')}` : word;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // Browsers do not all say where.
    const errors: ParseError[] = [];
    parseTree(json, errors, { disallowComments: true });
    const reason = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new TextError(`This is not JSON: ${reason}.`, json, errors[0]);
  }
}

/** Follows a JSON Pointer into the text, as far as the text has it. */
export function errorAt(pointer: string, message: string, json: string): Error {
  let node = parseTree(json);
  if (!node) return new Error(message);
  for (const step of pointer.split('/').slice(1)) {
    const key = node.type === 'array' ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~');
    const inner = findNodeAtLocation(node, [key]);
    if (!inner) break;
    node = inner;
  }
  return new TextError(message, json, node.parent?.type === 'property' ? node.parent : node);
}
