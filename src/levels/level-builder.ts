import type { ImportedLevel } from '../../schemas/levels.ts';
import type { Rect } from '../../schemas/rects.ts';
import {
  type Collider,
  type ColliderType,
  type Id,
  MAX_ID_LENGTH,
  Scene,
  type SceneObject,
} from '../../schemas/scene.ts';
import { validate } from '../api/input/validate.ts';
import type { Budget } from '../engine/budget.ts';
import { roundedBox, toRect } from '../engine/geometry/box.ts';
import { quote } from '../engine/refusal.ts';
import { loadBase } from '../engine/scene/load-scene.ts';
import { Rules } from '../engine/scene/rules.ts';
import { type Documents, inFile } from './files.ts';
import type { LayerTypes, Properties } from './layer-types.ts';

/** One import: of the map or project at `path`. */
export interface Import {
  readonly path: string;
  readonly documents: Documents;
  readonly types: LayerTypes;
  readonly budget: Budget;
}

export interface EditorData {
  readonly layer: string;
  readonly name: string;
  readonly class: string;
  readonly properties: Properties;
}

const [EMPTY, FILLED] = Buffer.from('.#');
const ROOM_FOR_SUFFIX = 10;

/** Collects the objects and warnings of one level, whichever editor it comes from. */
export class LevelBuilder {
  readonly budget: Budget;
  private readonly path: string;
  private readonly objects: SceneObject[] = [];
  /** The objects whose ids are an editor's. Where ids clash, they keep theirs. */
  private readonly editorsOwn = new Set<SceneObject>();
  private readonly warnings = new Set<string>();
  private readonly leftOut = new Set<string>();
  private colliders = 0;
  private cells = 0;
  private dataLength = 0;

  constructor(path: string, budget: Budget) {
    this.path = path;
    this.budget = budget;
  }

  /** Cells for `bitmap`, all empty. */
  newGrid(columns: number, rows: number): Uint8Array {
    this.budget.require('cells', rows * Math.max(1, columns));
    this.budget.charge(100 + columns * rows);
    return new Uint8Array(columns * rows);
  }

  /** One collider, or none if no cell is filled. `first` is the top-left cell. */
  bitmap(cells: Uint8Array, columns: number, first: Rect): Collider[] {
    if (!cells.includes(1)) return [];
    this.cells += cells.length;
    this.budget.require('cells', this.cells);
    const text = Buffer.from(cells.map((cell) => (cell ? FILLED : EMPTY)).buffer);
    const rows = Array.from({ length: cells.length / columns }, (_, row) =>
      text.toString('latin1', row * columns, (row + 1) * columns),
    );
    const { x, y } = this.rect(first);
    return [{ x, y, rows, cellWidth: first.width, cellHeight: first.height }];
  }

  /** A rect as a collider: counted, and rounded as the engine will round it. */
  rect({ x, y, width, height }: Rect): Rect {
    this.budget.require('colliders', ++this.colliders);
    this.budget.addResults(1);
    return toRect(roundedBox(x, y, width, height));
  }

  addLayer(id: string, offset: Pick<Rect, 'x' | 'y'>, colliders: Collider[], type?: ColliderType): void {
    const { x, y } = toRect(roundedBox(offset.x, offset.y, 0, 0));
    this.add({ id, x, y, ...(type !== undefined && { type }), colliders });
  }

  addObject(id: Id | undefined, box: Rect, type: ColliderType, data: EditorData): void {
    // Every instance of a template repeats its properties, so a small file can make a huge scene.
    const { length } = JSON.stringify(data);
    this.dataLength += length;
    this.budget.require('responseBytes', this.dataLength);
    this.budget.charge(length);
    const object = { id: id ?? `${data.layer}#${this.objects.length}`, ...this.rect(box), type, data };
    this.add(object);
    if (id !== undefined) this.editorsOwn.add(object);
  }

  warn(message: string): void {
    this.warnings.add(message);
  }

  warnOfBox(what: string, really: string): void {
    this.warn(`${what} is ${really}; its bounding box stands for it.`);
  }

  leaveOut(layer: string): void {
    this.leftOut.add(layer);
  }

  /** The scene is one that every route accepts. */
  finish(name: string): ImportedLevel {
    this.makeIdsUnique();
    const scene = { objects: this.objects };
    inFile(this.path, () => loadBase(validate(Scene, scene, this.budget), new Rules(scene), this.budget));
    if (this.leftOut.size > 0) {
      const layers = [...this.leftOut].map(quote).join(', ');
      this.warn(`Tiles that do not look solid are left out, in: ${layers}. To import a layer, give it a type.`);
    }
    this.budget.addResults(1 + this.warnings.size);
    return { name, scene, warnings: [...this.warnings].map((message) => ({ message })) };
  }

  private add(object: SceneObject): void {
    this.budget.require('objects', this.objects.push(object));
  }

  private makeIdsUnique(): void {
    const taken = new Set<string>();
    const suffixes = new Map<string, number>();
    for (const object of new Set([...this.editorsOwn, ...this.objects])) {
      const wanted = String(object.id);
      if (taken.has(wanted) || wanted.length > MAX_ID_LENGTH) {
        const stem = wanted.slice(0, MAX_ID_LENGTH - ROOM_FOR_SUFFIX);
        let suffix = (suffixes.get(stem) ?? 1) + 1;
        while (taken.has(`${stem}#${suffix}`)) suffix++;
        suffixes.set(stem, suffix);
        object.id = `${stem}#${suffix}`;
        this.warn(`The id ${quote(wanted)} is taken or too long, so an object is called ${quote(object.id)}.`);
      }
      taken.add(String(object.id));
    }
  }
}
