// Turns what was pasted into a run, once the service has accepted it as it stands.
import { findNodeAtLocation, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import * as validators from '../../schemas/generated/validators.ts';
import type { Limits, RunAnswer, RunRequest } from '../../src/api/engine.ts';
import { validate } from '../../src/api/input/validate.ts';
import { Budget } from '../../src/engine/budget.ts';
import { call, ServiceError } from '../shell/service.ts';

export interface Run extends Pick<RunRequest, 'scene' | 'commands'>, Pick<RunAnswer, 'stopped'> {}

/** Something is wrong at a known place in the text. */
export class TextFault extends Error {
  readonly start: number;
  readonly end: number;

  constructor(message: string, text: string, { offset, length }: { offset: number; length: number }) {
    super(`Line ${text.slice(0, offset).split('\n').length}: ${message}`);
    this.start = offset;
    this.end = offset + length;
  }
}

export async function readRequest(text: string, limits: Limits): Promise<Run> {
  const value = parseJson(text);
  // The service takes field names in any letter case.
  const fields = Object.keys(value ?? {}).map((field) => field.toLowerCase());
  const has = (...names: string[]): boolean => names.some((name) => fields.includes(name));
  const isRequest = has('scene', 'moves', 'commands', 'queries');
  const route = has('commands') ? 'run' : has('queries') ? 'query' : 'move';
  const request = {
    ...(isRequest ? (value as object) : { scene: value }),
    ...(!has('moves', 'commands', 'queries') && { moves: [] }),
  };
  const { stopped } = await call<Pick<RunAnswer, 'stopped'>>(`v1/scenes/${route}`, request).catch((error: unknown) => {
    throw located(error, text, isRequest);
  });
  return { ...asRun(route, request, new Budget(limits)), stopped };
}

/** The page works on the clean copy, in which "Objects" is `objects` and "12" is 12. */
function asRun(route: 'run' | 'query' | 'move', request: object, budget: Budget): Run {
  if (route === 'run') return validate(validators.RunRequest, request, budget);
  if (route === 'move') {
    const { scene, moves } = validate(validators.MoveRequest, request, budget);
    return { scene, commands: moves };
  }
  const { scene, queries } = validate(validators.QueryRequest, request, budget);
  return { scene, commands: queries.map((query) => ({ action: 'query', query })) };
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('The text is empty. Paste a scene, or a move or run request.');
  if (text.trimStart().startsWith('<')) throw new Error('This is XML. To import a Tiled map, use "Open files".');
  try {
    return JSON.parse(text);
  } catch {
    // Browsers do not all say where.
    const errors: ParseError[] = [];
    parseTree(text, errors, { disallowComments: true });
    const reason = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new TextFault(`This is not JSON: ${reason}.`, text, errors[0]);
  }
}

/** Follows a refusal's pointer into the text, as far as the text has it. */
function located(error: unknown, text: string, isRequest: boolean): unknown {
  const pointer = error instanceof ServiceError ? error.problem?.errors?.[0]?.pointer : undefined;
  let node = pointer ? parseTree(text) : undefined;
  if (!pointer || !node) return error;
  for (const step of pointer.split('/').slice(isRequest ? 1 : 2)) {
    const key = node.type === 'array' ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~');
    const inner = findNodeAtLocation(node, [key]);
    if (!inner) break;
    node = inner;
  }
  return new TextFault((error as Error).message, text, node.parent?.type === 'property' ? node.parent : node);
}
