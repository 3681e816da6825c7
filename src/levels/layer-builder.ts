import type { LayerReport } from '../../schemas/levels.ts';
import type { Collider, Id, SceneObject } from '../../schemas/scene.ts';
import type { Budget } from '../engine/budget.ts';
import { type Box, hasArea, roundedBox, shifted, toRect, union } from '../engine/geometry/box.ts';
import { inRange, toMillionths } from '../engine/geometry/millionths.ts';
import { quote } from '../errors/refusal.ts';
import type { EditorLayer } from './context.ts';
import { LayerCounts } from './layer-report.ts';
import { isSolid, type Kind, type Properties } from './selection.ts';
import type { Tally } from './tally.ts';

/** What the editor knows of an object besides its shape. */
export interface EditorData {
  readonly name: string;
  readonly class: string;
  readonly properties: Properties;
}

/** A collider to be. */
export interface Part {
  readonly kind: Kind;
  readonly box: Box;
  readonly bitmap?: Required<Pick<Collider, 'rows' | 'cellWidth' | 'cellHeight'>>;
}

/** Where an object's id comes from. An editor's object has none in a map from before Tiled 0.11. */
export type IdSource = 'editor' | 'layer' | 'none';

/** Collects the objects of one layer, whichever editor it comes from. Every route accepts them. */
export class LayerBuilder {
  readonly layer: EditorLayer;
  readonly budget: Budget;
  readonly tally: Tally;
  readonly warn: (message: string) => void;
  readonly counts = new LayerCounts();
  readonly objects: { readonly object: SceneObject; readonly idSource: IdSource }[] = [];
  /** The layer's path, after its level's name in a world. */
  readonly id: string;
  hasSolid = false;
  /** No choice of `layers` can import it. */
  isDecoration = false;

  constructor(layer: EditorLayer, tally: Tally, warn: (message: string) => void) {
    this.layer = layer;
    this.budget = tally.budget;
    this.tally = tally;
    this.warn = warn;
    this.id = layer.inWorld ? `${layer.inWorld.level}/${layer.path}` : layer.path;
  }

  /** All tiles of the layer are one object, if the layer or any of them is picked. `parts` lie from its offset. */
  addTiles(parts: readonly Part[]): void {
    const { id, layer } = this;
    const kind = parts[0]?.kind ?? layer.selection.kind;
    if (!kind) return;
    const origin = roundedBox(layer.offset.x, layer.offset.y, 0, 0);
    this.requireInRange(id, { box: origin });
    for (const part of parts) this.requireInRange(id, part, origin);
    const { x, y } = toRect(origin);
    this.noteParts(parts);
    this.add({ id, x, y, ...collidersOf(parts, kind) }, 'layer');
  }

  /** An object of at least one rect. Its position is the top-left corner of the box around them. */
  addObject(editorId: Id | undefined, parts: readonly Part[], editorData: EditorData): void {
    const { path, inWorld } = this.layer;
    const id = editorId ?? this.id;
    const data = inWorld ? { level: inWorld.level, layer: path, ...editorData } : { layer: path, ...editorData };
    this.tally.addData(data);
    this.tally.addRects(parts.length);
    this.noteParts(parts);
    const whole = parts.map(({ box }) => box).reduce(union);
    this.requireInRange(id, { box: whole });
    const { x, y, width, height } = toRect(whole);
    const relative = ({ kind, box }: Part): Part => ({ kind, box: shifted(box, -whole.left, -whole.top) });
    const [{ kind }] = parts;
    this.add(
      parts.length === 1
        ? { id, x, y, width, height, ...kind, data }
        : { id, x, y, ...collidersOf(parts.map(relative), kind), data },
      editorId === undefined ? 'none' : 'editor',
    );
  }

  skipDecoration(reason: string, count: number): void {
    this.isDecoration = true;
    this.counts.add([{ kind: undefined, reason }], count);
  }

  warnOfImageSize(tileset: string): void {
    const tiles = `Tiles of the tileset ${quote(tileset)} in ${quote(this.id)}`;
    this.warn(`${tiles} are not drawn as their cells, but each blocks just its cell.`);
  }

  report(): LayerReport[] {
    return this.counts.rows(this.id, this.layer.selection);
  }

  private add(object: SceneObject, idSource: IdSource): void {
    this.tally.addObject();
    const depth = this.layer.inWorld?.depth;
    this.objects.push({ object: depth ? { ...object, layer: depth } : object, idSource });
  }

  private noteParts(parts: readonly Part[]): void {
    this.budget.addResults(parts.length);
    this.hasSolid ||= parts.some(({ kind, box }) => isSolid(kind) && hasArea(box));
  }

  /** A scene states a part's place from `origin` and its size, or that of its cells. Those must be in range, and its edges. */
  private requireInRange(id: Id, { box, bitmap }: Omit<Part, 'kind'>, origin?: Box): void {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const { left, top, right, bottom } = origin ? shifted(box, origin.left, origin.top) : box;
    const size = bitmap ? toMillionths(Math.max(bitmap.cellWidth, bitmap.cellHeight)) : Math.max(width, height);
    const lengths = [box.left, box.top, left, top, right, bottom, size];
    if (width >= 0 && height >= 0 && lengths.every(inRange)) return;
    throw this.layer.fields.fault(
      `The object ${quote(id)} reaches beyond ±1e9, or has no valid size. Move it toward 0, 0, or correct its size.`,
    );
  }
}

/** If all parts are of the `usual` kind, the object states it once for them. */
function collidersOf(parts: readonly Part[], usual: Kind): Pick<SceneObject, 'type' | 'sides' | 'colliders'> {
  const isMixed = parts.some(({ kind }) => kind !== usual);
  const colliders = parts.map(({ kind, box, bitmap }) => {
    const rect = toRect(box);
    const collider = bitmap ? { x: rect.x, y: rect.y, ...bitmap } : rect;
    return isMixed ? { ...kind, ...collider } : collider;
  });
  return isMixed ? { colliders } : { ...usual, colliders };
}
