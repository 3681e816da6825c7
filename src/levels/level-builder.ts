import type { ImportedLevel } from '../../schemas/levels.ts';
import type { Collider, Id, SceneObject } from '../../schemas/scene.ts';
import type { Budget } from '../engine/budget.ts';
import { type Box, hasArea, roundedBox, shifted, toRect, union } from '../engine/geometry/box.ts';
import { inRange, toMillionths } from '../engine/geometry/millionths.ts';
import { quote } from '../errors/refusal.ts';
import { type Fields, levelFault } from './fields.ts';
import type { Documents } from './files.ts';
import { isSolid, type Kind, type Properties, type Selection } from './selection.ts';
import { Tally } from './tally.ts';
import { makeIdsUnique } from './unique-ids.ts';

/** One import: of the map or project at `path`. */
export interface Import {
  readonly path: string;
  readonly documents: Documents;
  readonly selection: Selection;
  readonly extraTypes: string[] | undefined;
  readonly budget: Budget;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A layer of either editor, with what it has from its groups. */
export interface Layer {
  readonly fields: Fields;
  readonly path: string;
  readonly offset: Point;
  readonly selection: Selection;
}

export interface EditorData {
  readonly layer: string;
  readonly name: string;
  readonly class: string;
  readonly properties: Properties;
}

/** A collider of a tile layer, from the layer's offset. */
export interface Part {
  readonly kind: Kind;
  readonly box: Box;
  readonly bitmap?: Required<Pick<Collider, 'rows' | 'cellWidth' | 'cellHeight'>>;
}

/** Collects the objects and warnings of one level, whichever editor it comes from. Every route accepts its scene. */
export class LevelBuilder {
  readonly budget: Budget;
  readonly tally: Tally;
  private readonly source: Import;
  private readonly objects: SceneObject[] = [];
  /** The objects whose ids are an editor's. Where ids clash, they keep theirs. */
  private readonly withEditorIds: SceneObject[] = [];
  private readonly unfinishedLayers: (() => void)[] = [];
  private readonly warnings = new Set<string>();
  private readonly layersRead = new Set<string>();
  private readonly layersLeftOut = new Set<string>();
  private hasSolid = false;

  constructor(source: Import) {
    this.source = source;
    this.budget = source.budget;
    this.tally = new Tally(source.budget);
  }

  /**
   * Adds a layer if it, or any of its tiles, is picked. Its parts are asked for last, since their form depends on how
   * many colliders the whole level has.
   */
  addTileLayer(
    { path: id, offset, selection }: Layer,
    tileKinds: readonly (Kind | undefined)[],
    parts: () => Part[],
  ): void {
    if (tileKinds.includes(undefined) && selection.isGuessed) this.layersLeftOut.add(id);
    const kinds = new Set(tileKinds.filter((kind) => kind !== undefined));
    const [firstKind = selection.kind] = kinds;
    if (!firstKind) return;
    const origin = roundedBox(offset.x, offset.y, 0, 0);
    const { x, y } = toRect(origin);
    const isMixed = kinds.size > 1;
    const object = this.add({ id, x, y, ...(!isMixed && firstKind) });
    this.unfinishedLayers.push(() => {
      this.requireInRange(id, origin);
      object.colliders = parts().map(({ kind, box, bitmap }) => {
        const rect = toRect(box);
        this.account(kind, box);
        this.requireInRange(id, box, origin, bitmap && toMillionths(Math.max(bitmap.cellWidth, bitmap.cellHeight)));
        const collider = bitmap ? { x: rect.x, y: rect.y, ...bitmap } : rect;
        return isMixed ? { ...kind, ...collider } : collider;
      });
    });
  }

  /** An object of at least one rect. Its position is the top-left corner of the box around them. */
  addObject(editorId: Id | undefined, boxes: readonly Box[], kind: Kind, data: EditorData): void {
    const id = editorId ?? `${data.layer}#${this.objects.length}`;
    this.tally.addData(data);
    this.tally.addRects(boxes.length);
    for (const box of boxes) this.account(kind, box);
    const whole = boxes.reduce(union);
    this.requireInRange(id, whole);
    const { x, y, width, height } = toRect(whole);
    const relative = (box: Box): Collider => toRect(shifted(box, -whole.left, -whole.top));
    const object = this.add(
      boxes.length === 1
        ? { id, x, y, width, height, ...kind, data }
        : { id, x, y, ...kind, colliders: boxes.map(relative), data },
    );
    if (editorId !== undefined) this.withEditorIds.push(object);
  }

  warn(message: string): void {
    this.budget.charge(message.length);
    this.warnings.add(message);
  }

  warnOfImageSize(tileset: string, layer: string): void {
    const tiles = `Tiles of the tileset ${quote(tileset)} in ${quote(layer)}`;
    this.warn(`${tiles} are not drawn as their cells, but each blocks just its cell.`);
  }

  noteLayer(layer: string): void {
    this.layersRead.add(layer);
  }

  finish(name: string, size: Pick<ImportedLevel, 'width' | 'height'>): ImportedLevel {
    const { objects, source } = this;
    for (const finishLayer of this.unfinishedLayers) finishLayer();
    makeIdsUnique(new Set([...this.withEditorIds, ...objects]), (message) => this.warn(message));
    if (this.layersLeftOut.size > 0) {
      const layers = quoteAll(this.layersLeftOut);
      this.warn(`Tiles that do not look solid are left out, in: ${layers}. To import a layer, give it a type.`);
    }
    if (source.selection.isGuessed && !this.hasSolid) this.warnOfNothingSolid();
    this.budget.addResults(1 + this.warnings.size + (source.extraTypes?.length ?? 0));
    const scene = { objects, ...(source.extraTypes && { extraTypes: source.extraTypes }) };
    return { name, ...size, scene, layers: [], warnings: [...this.warnings].map((message) => ({ message })) };
  }

  private warnOfNothingSolid(): void {
    const [example = 'Walls'] = [...this.layersLeftOut, ...this.layersRead];
    this.warn(
      `Nothing in this level is solid. Its layers are: ${quoteAll(this.layersRead) || 'none'}. Say which are solid, ` +
        `as in "layers": {${quote(example)}: "solid", "*": "sensor"}, or with --layer on the command line.`,
    );
  }

  private add(object: SceneObject): SceneObject {
    this.budget.require('objects', this.objects.push(object));
    return object;
  }

  private account(kind: Kind, box: Box): void {
    this.budget.addResults(1);
    this.hasSolid ||= isSolid(kind) && hasArea(box);
  }

  private requireInRange(id: Id, box: Box, origin?: Box, size?: number): void {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const { left, top, right, bottom } = origin ? shifted(box, origin.left, origin.top) : box;
    const lengths = [box.left, box.top, left, top, right, bottom, size ?? Math.max(width, height)];
    if (width >= 0 && height >= 0 && lengths.every(inRange)) return;
    const reason = `The object ${quote(id)} reaches beyond ±1e9, or has no valid size. Move it toward 0, 0, or correct its size.`;
    throw levelFault(quote(this.source.path), reason);
  }
}

const quoteAll = (names: Iterable<string>): string => [...names].map(quote).join(', ');
