import { SaxesParser } from 'saxes';
import type { Budget } from '../engine/budget.ts';
import { Refusal } from '../errors/refusal.ts';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
  /** What `digest` made of it, if anything. Its attributes, children and text are then gone. */
  readonly digested?: unknown;
}

/** The parser is fed this many characters at a time, so that the time limit can stop it. */
const CHUNK_LENGTH = 16_384;
const LONGEST_CAUSE = 200;

const NO_ATTRIBUTES = {};
const NO_CHILDREN: XmlElement[] = [];

/** The root element. `digest` sees each other one as it ends, so that a long list need not be kept as a tree. */
export function parseXml(text: string, budget: Budget, digest?: (element: XmlElement) => unknown): XmlElement {
  const parser = new SaxesParser();
  const document: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  let attributes: Record<string, string> = {};
  let values = 0;
  const addText = (part: string): void => {
    open[open.length - 1].text += part;
  };

  // The parser's own record of a tag's attributes has no prototype, which makes it large and slow to copy.
  parser.on('attribute', ({ name, value }) => {
    budget.require('values', ++values);
    attributes[name] = value;
  });
  parser.on('opentag', ({ name }) => {
    budget.require('values', ++values);
    budget.require('depth', open.length);
    open.push({ name, attributes, children: [], text: '', digested: undefined });
    attributes = {};
  });
  parser.on('closetag', ({ name }) => {
    const element = open.pop() as XmlElement;
    const digested = open.length > 1 ? digest?.(element) : undefined;
    open[open.length - 1].children.push(
      digested === undefined ? element : { name, attributes: NO_ATTRIBUTES, children: NO_CHILDREN, text: '', digested },
    );
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    throw new Refusal('invalid_level', 'It declares XML entities, which can expand without end. Remove the DOCTYPE.');
  });
  parser.on('error', ({ message }) => {
    const cause = `line ${parser.line}: ${message.replace(/^\d+:\d+: |\.$/g, '')}`.slice(0, LONGEST_CAUSE);
    throw new Refusal('invalid_level', `This is not whole, well-formed XML (${cause}). Save it again.`);
  });

  // XML allows nothing before its declaration, but a pasted file often has a blank line there.
  for (let start = text.length - text.trimStart().length; start < text.length; start += CHUNK_LENGTH) {
    budget.charge(Math.min(CHUNK_LENGTH, text.length - start) * 2);
    parser.write(text.slice(start, start + CHUNK_LENGTH));
  }
  parser.close();
  return document.children[0];
}
