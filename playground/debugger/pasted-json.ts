// Finds the JSON in what was pasted, which may be a whole curl command from the docs or from "Copy as curl".
import { findNodeAtLocation, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { lineAt, type Span } from './text-editor.ts';

/** The line that opens or closes a code block in Markdown. */
const FENCE = /^[ \t]*```.*/gm;
/** The command, after any comment or prompt. */
const CURL = /^(?:\s*#.*\n)*\s*(?:\$\s*)?curl\b/;
const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1.*\n(?<body>[\s\S]*?)\n\2\s*$/dm;
const DATA_ARGUMENT = /\s(?:-d|--data(?:-raw|-binary)?|--json)\s*(?<body>'[^']*'(?:\\''[^']*')*|"(?:\\.|[^"\\])*")/ds;

/** What usually keeps pasted text from being JSON, by how the text goes on from the fault. */
const CAUSES: readonly [RegExp, string][] = [
  [/^['‘’“”„]/, 'only straight double quotes are allowed'],
  [/^\/[/*]/, 'comments are not allowed'],
  [/^[^ -~\n\t\p{L}\p{N}\p{P}\p{S}]/u, 'there is an invisible character, such as a no-break space'],
  [/^[\w$]+\s*:/, 'field names need double quotes'],
];

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');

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
  const text = pasted.replace(/^\ufeff/, ' ').replace(FENCE, blanked);
  if (text.trim() === '') throw new Error('The text is empty. Paste a scene, or a request that has one.');
  if (text.trimStart().startsWith('<')) throw new Error('This is XML. To import a Tiled map, use "Open files".');
  if (!CURL.test(text)) return text;
  const route = /\/v1\/(?!scenes\/)[\w/]+/.exec(text)?.[0];
  if (route) throw new Error(`A request to ${route} has no scene to draw. Paste one to a route under /v1/scenes.`);
  const [start, end] = (HERE_DOCUMENT.exec(text) ?? DATA_ARGUMENT.exec(text))?.indices?.groups?.body ?? [];
  if (start === undefined) throw new Error('This curl command does not hold its body. Paste the JSON that it sends.');
  return blanked(text.slice(0, start)) + unquoted(text.slice(start, end));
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
    throw new TextError(`This is not JSON: ${causeOf(errors[0], json)}.`, json, errors[0]);
  }
}

function causeOf({ error, offset }: ParseError, json: string): string {
  const [before, rest] = [json.slice(0, offset).trimEnd(), json.slice(offset)];
  if (before.endsWith(',') && /^[\]}]/.test(rest)) return 'there is a comma after the last item';
  const parserCode = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  return CAUSES.find(([pattern]) => pattern.test(rest))?.[1] ?? parserCode.toLowerCase();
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
