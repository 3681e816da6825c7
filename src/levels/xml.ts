import { randomUUID } from 'node:crypto';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { Budget } from '../engine/budget.ts';
import { pastLimit, Refusal } from '../engine/refusal.ts';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlElement[];
  readonly text: string;
}

/** With `preserveOrder`, a node has its name as its one key besides the attributes. */
type ParsedNode = Record<string, unknown>;
type Restore = (text: string) => string;
const ATTRIBUTES = ':@';
const TEXT = '#text';
const CDATA = '#cdata';
const LONGEST_CAUSE = 200;

const notXml = (cause: string): Refusal =>
  new Refusal('invalid_level', `This is not whole, well-formed XML (${cause.slice(0, LONGEST_CAUSE)}). Save it again.`);

/** The root element. */
export function parseXml(text: string, budget: Budget): XmlElement {
  if (text.includes('<!ENTITY')) {
    throw new Refusal('invalid_level', 'It declares XML entities, which can expand without end. Remove the DOCTYPE.');
  }
  requireFewValues(text, budget);
  // The parser alone would take a truncated file for a whole one.
  const verdict = XMLValidator.validate(text.trimStart());
  if (verdict !== true) throw notXml(`line ${verdict.err.line}: ${verdict.err.msg.replace(/\s+/g, ' ')}`);
  const { rest, restore } = withoutBulk(text);
  const [root] = toElement({ document: parseNodes(rest, budget) }, 0, restore, budget).children;
  if (!root) throw notXml('it has no element');
  return root;
}

function requireFewValues(text: string, budget: Budget): void {
  let values = 0;
  for (const elementOrAttribute = /<[^/]|=["']/g; elementOrAttribute.test(text); ) budget.require('values', ++values);
}

/** The parser builds text a character at a time, at thirty bytes each. So tile data is taken out for the while. */
function withoutBulk(text: string): { rest: string; restore: Restore } {
  const mark = randomUUID();
  const bulk: string[] = [];
  const rest = text.replace(
    />([\w\s,+/=]+)(?=<\/(?:data|chunk)>)/g,
    (_, data: string) => `>${mark}${bulk.push(data) - 1}`,
  );
  const marked = new RegExp(`${mark}(\\d+)`, 'g');
  return { rest, restore: (part) => part.replace(marked, (_, index: string) => bulk[Number(index)]) };
}

function parseNodes(text: string, budget: Budget): ParsedNode[] {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignoreDeclaration: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    processEntities: false,
    cdataPropName: CDATA,
    maxNestedTags: budget.limits.depth + 1,
  });
  try {
    return parser.parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw message.includes('nested') ? pastLimit('depth', budget.limits) : notXml(message);
  }
}

function toElement(node: ParsedNode, depth: number, restore: Restore, budget: Budget): XmlElement {
  budget.require('depth', depth);
  budget.charge(50);
  const name = Object.keys(node).find((key) => key !== ATTRIBUTES) as string;
  const children: XmlElement[] = [];
  let text = '';
  for (const child of Array.isArray(node[name]) ? (node[name] as ParsedNode[]) : []) {
    if (TEXT in child) text += withoutReferences(String(child[TEXT]));
    else if (CDATA in child) text += (child[CDATA] as ParsedNode[])[0]?.[TEXT] ?? '';
    else children.push(toElement(child, depth + 1, restore, budget));
  }
  const entries = Object.entries(node[ATTRIBUTES] ?? {}).map(([key, value]) => [key, withoutReferences(String(value))]);
  return { name, attributes: Object.fromEntries(entries), children, text: restore(text) };
}

const PREDEFINED: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function withoutReferences(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g,
    (whole, name?: string, digits?: string) => {
      if (name) return PREDEFINED[name];
      const code = Number(`0${digits}`);
      return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
    },
  );
}
