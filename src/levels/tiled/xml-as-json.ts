// Rewrites Tiled's XML in the shape of its JSON, so that one reader serves both. Numbers stay text.
import type { Budget } from '../../engine/budget.ts';
import { parseXml, type XmlElement } from '../xml.ts';

type Json = Record<string, unknown>;

const all = ({ children }: XmlElement, name: string): XmlElement[] => children.filter((child) => child.name === name);
const first = ({ children }: XmlElement, name: string): XmlElement | undefined =>
  children.find((child) => child.name === name);

function optional(element: XmlElement, name: string, convert: (child: XmlElement) => unknown): Json {
  const child = first(element, name);
  return child ? { [name]: convert(child) } : {};
}

export function tiledXmlAsJson(text: string, budget: Budget): Json {
  const root = parseXml(text, budget, (element) => (element.name === 'object' ? object(element) : undefined));
  const convert = root.name === 'map' ? map : root.name === 'template' ? template : tileset;
  return { ...convert(root), type: root.name };
}

const map = (element: XmlElement): Json => ({ ...withLayers(element), tilesets: all(element, 'tileset').map(tileset) });

const template = (element: XmlElement): Json => ({
  ...optional(element, 'tileset', tileset),
  ...optional(element, 'object', ({ digested }) => digested),
});

/** Spreading would give every object a hidden class of its own, which makes each later read of a field slow. */
const common = (element: XmlElement): Json =>
  Object.assign({}, element.attributes, optional(element, 'properties', properties));

function properties(element: XmlElement): Json {
  return Object.fromEntries(
    all(element, 'property').map((property) => [property.attributes.name, propertyValue(property)]),
  );
}

function propertyValue(property: XmlElement): unknown {
  const { type, value = property.text } = property.attributes;
  if (type === 'class') return properties(first(property, 'properties') ?? property);
  if (type === 'list') return all(property, 'item').map(propertyValue);
  if (type === 'bool') return value === 'true';
  return ['int', 'float', 'object'].includes(type) && Number.isFinite(Number(value)) ? Number(value) : value;
}

function tileset(element: XmlElement): Json {
  const tiles = all(element, 'tile').map((tile) => {
    const image = first(tile, 'image')?.attributes;
    return {
      ...common(tile),
      imagewidth: image?.width,
      imageheight: image?.height,
      ...optional(tile, 'objectgroup', objectGroup),
    };
  });
  return { ...common(element), tiles, ...optional(element, 'tileoffset', common) };
}

function withLayers(element: XmlElement): Json {
  const layers = element.children.flatMap((child): Json[] => {
    if (child.name === 'layer') return [{ ...tileLayer(child), type: 'tilelayer' }];
    if (child.name === 'objectgroup') return [{ ...objectGroup(child), type: child.name }];
    return child.name === 'group' || child.name === 'imagelayer' ? [{ ...withLayers(child), type: child.name }] : [];
  });
  return { ...common(element), layers };
}

function tileLayer(element: XmlElement): Json {
  const data = first(element, 'data');
  if (!data) return common(element);
  const cellsOf = (holder: XmlElement): unknown =>
    data.attributes.encoding ? holder.text : all(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }));
  return { ...common(element), ...data.attributes, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data) }) };
}

const objectGroup = (element: XmlElement): Json => ({
  ...common(element),
  objects: all(element, 'object').map(({ digested }) => digested),
});

function object(element: XmlElement): Json {
  const json = common(element);
  for (const { name, attributes } of element.children) {
    if (name === 'polygon' || name === 'polyline') json[name] = pointsOf(attributes.points ?? '');
    else if (['ellipse', 'capsule', 'point', 'text'].includes(name)) json[name] = true;
  }
  return json;
}

function pointsOf(text: string): Json[] {
  return (text.match(/\S+/g) ?? []).map((point) => {
    const [x, y] = point.split(',');
    return { x, y };
  });
}
