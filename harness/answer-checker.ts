import { Ajv, type ValidateFunction } from 'ajv';
import { SaxesParser } from 'saxes';

interface Schema {
  readonly $ref?: string;
  readonly examples?: readonly unknown[];
}

interface Body {
  readonly description?: string;
  readonly content: Record<string, { schema: Schema } | undefined>;
}

interface Operation {
  readonly requestBody?: Body;
  readonly responses: Record<string, Body | undefined>;
}

export interface OpenApi {
  readonly paths: Record<string, Record<string, Operation | undefined> | undefined>;
  readonly components: { readonly schemas: Record<string, Schema> };
}

export interface Received {
  readonly status: number;
  readonly type: string;
  readonly body: Buffer;
}

function xmlFault(text: string): string | undefined {
  try {
    new SaxesParser().write(text).close();
    return undefined;
  } catch (error) {
    return `The SVG is not well formed: ${error}`;
  }
}

/** Says how an answer departs from what the OpenAPI document promises for its route, if it does. */
export function answerChecker(
  document: OpenApi,
): (method: string, path: string, answer: Received) => string | undefined {
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, 'openapi');
  const pointer = (...steps: string[]): string =>
    steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
  return (method, path, { status, type: fullType, body }) => {
    const [type] = fullType.split(';');
    const key = String(status);
    const documented = document.paths[path]?.[method]?.responses[key];
    if (!documented?.content[type]) return `${status} ${type} is not documented: ${body}`;
    if (type === 'image/svg+xml') return xmlFault(String(body));
    if (type === 'application/octet-stream') return body.length % 8 === 0 ? undefined : 'The last pair is cut off';
    if (!type.endsWith('json')) return undefined;
    const json = JSON.parse(String(body));
    if (status !== 200 && !documented.description?.includes(`\`${json.code}\`:`))
      return `The code ${json.code} is not documented: ${body}`;
    const check = ajv.getSchema(
      `openapi#/${pointer('paths', path, method, 'responses', key, 'content', type, 'schema')}`,
    ) as ValidateFunction;
    return check(json) ? undefined : ajv.errorsText(check.errors);
  };
}
